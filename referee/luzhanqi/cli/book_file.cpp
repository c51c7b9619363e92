#include "referee/luzhanqi/cli/book_file.h"

#include <fmt/core.h>
#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <set>
#include <sstream>

#include "base/files.h"
#include "player/luzhanqi/given_setup.h"
#include "sim/luzhanqi/dialects/dialects.h"
#include "sim/luzhanqi/message_reader.h"

namespace cli {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kLargestBookFile = std::size_t{8} << 20;

bool has_extension(const fs::path& file, const char* extension) {
  return boost::iequals(file.extension().string(), extension);
}

// A set-up message of any dialect.
std::variant<luzhanqi::Setup, luzhanqi::SetupFault> setup_in(const std::string& text) {
  for (const luzhanqi::Dialect* dialect : luzhanqi::all_dialects()) {
    const auto received = luzhanqi::first_received(text + '\n', *dialect);
    if (!received || !received->message || received->bytes.size() < text.size()) continue;
    if (const auto* message = std::get_if<luzhanqi::SetupMessage>(&*received->message)) {
      return make_setup(message->placements, dialect->notation());
    }
  }
  return luzhanqi::parse_setup(text);
}

class BookReader {
 public:
  // `label` names the file's set-ups, where they have no names of their own.
  void read(const fs::path& file, const std::string& label) {
    if (has_extension(file, ".jql")) return add(label, luzhanqi::load_setup(file));
    std::string text = base::read_file(file, kLargestBookFile);
    if (text.find('\0') != std::string::npos) {
      throw std::invalid_argument(file.string() + " is neither UTF-8 text nor named NAME.jql");
    }
    boost::replace_all(text, "\r\n", "\n");
    std::ranges::replace(text, '\r', '\n');
    std::istringstream lines(text);
    std::string entry;
    std::int64_t open = 0;  // Brackets, which carry an entry on to the next line.
    int number = 0;
    int first = 0;
    for (std::string line; std::getline(lines, line);) {
      ++number;
      line = boost::trim_copy(line.substr(0, line.find('#')));
      if (line.empty()) continue;
      if (entry.empty()) first = number;
      entry += line + ' ';
      open += std::ranges::count(line, '(') - std::ranges::count(line, ')');
      if (open > 0 || line.ends_with('=')) continue;
      add_entry(std::exchange(entry, {}), file, label, first);
    }
    if (!entry.empty()) add_entry(entry, file, label, first);
  }

  [[nodiscard]] std::vector<NamedSetup> take() { return std::move(setups_); }

 private:
  void add_entry(const std::string& entry, const fs::path& file, const std::string& label,
                 int line) {
    const std::size_t equals = entry.rfind('=');
    const bool is_named = equals != std::string::npos;
    const auto setup = setup_in(boost::trim_copy(is_named ? entry.substr(equals + 1) : entry));
    if (const auto* fault = std::get_if<luzhanqi::SetupFault>(&setup)) {
      throw std::invalid_argument(
          fmt::format("{}, line {}, is no set-up: {}", file.string(), line, fault->rule));
    }
    const std::string name = is_named ? boost::trim_copy(entry.substr(0, equals)) : "";
    const std::string place = fmt::format("{}:{}", label, line);
    add(name.empty()            ? place
        : names_.contains(name) ? fmt::format("{} ({})", name, place)
                                : name,
        std::get<luzhanqi::Setup>(setup));
  }

  void add(const std::string& name, const luzhanqi::Setup& setup) {
    if (setups_.size() == kMostSetups) {
      throw std::invalid_argument(fmt::format("a book holds at most {} set-ups", kMostSetups));
    }
    names_.insert(name);
    setups_.push_back({name, setup});
  }

  std::vector<NamedSetup> setups_;
  std::set<std::string> names_;
};

// Without hidden ones, such as those that macOS leaves beside each file.
std::set<fs::path> book_files_under(const fs::path& folder) {
  std::set<fs::path> files;
  for (fs::recursive_directory_iterator entry(folder); entry != end(entry); ++entry) {
    const fs::path& path = entry->path();
    if (path.filename().native().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if ((has_extension(path, ".jql") || has_extension(path, ".txt")) &&
               entry->is_regular_file()) {
      files.insert(path);
    }
  }
  return files;
}

}  // namespace

std::vector<NamedSetup> read_book(const fs::path& path) {
  BookReader reader;
  if (is_directory(path)) {
    for (const fs::path& file : book_files_under(path)) {
      reader.read(file, file.lexically_relative(path));
    }
  } else {
    reader.read(path, path.filename());
  }
  std::vector<NamedSetup> setups = reader.take();
  if (!setups.empty()) return setups;
  throw std::invalid_argument(path.string() + " holds no set-up" +
                              (is_directory(path) ? " in a .txt or .jql file" : ""));
}

}  // namespace cli
