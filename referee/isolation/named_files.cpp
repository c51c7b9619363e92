#include "referee/isolation/named_files.h"

#include <algorithm>
#include <boost/algorithm/string/split.hpp>

#include "referee/host/command.h"

namespace isolation {
namespace {

constexpr std::string_view kBetweenWords = " \t\r\n;&|<>()`";
constexpr std::string_view kWithinWords = "=:,";  // As in --weights=FILE, and in a class path.

bool is_among(char c, std::string_view characters) {
  return characters.find(c) != std::string_view::npos;
}

// Follows a shell's quotes. Returns whether `c` was one that opens or closes.
bool pass_quote(char c, char& open_quote) {
  if (c != open_quote && (open_quote != 0 || !is_among(c, "'\""))) return false;
  open_quote = open_quote == 0 ? c : '\0';
  return true;
}

std::vector<std::string> words_of(std::string_view command) {
  std::vector<std::string> words(1);
  char quote = 0;
  for (std::size_t i = 0; i < command.size(); ++i) {
    if (command[i] == '\\' && quote == 0 && i + 1 < command.size()) {
      words.back() += command[++i];
    } else if (quote == 0 && is_among(command[i], kBetweenWords)) {
      words.emplace_back();
    } else if (!pass_quote(command[i], quote)) {
      words.back() += command[i];
    }
  }
  return words;
}

// Whether `name` led to a file or a folder.
bool add_named(std::vector<fs::path>& files, std::string name) {
  if (const char* home = std::getenv("HOME"); home != nullptr && name.starts_with("~/")) {
    name.replace(0, 1, home);
  }
  std::error_code error;
  const fs::path real = fs::canonical(name, error);
  if (error || !(fs::is_regular_file(real, error) || fs::is_directory(real, error))) return false;
  if (fs::is_symlink(name, error) && !fs::is_directory(real, error)) {
    const fs::path link = fs::absolute(name);
    files.push_back(fs::canonical(link.parent_path()) / link.filename());
  }
  files.push_back(real);
  return true;
}

}  // namespace

std::vector<fs::path> files_named_by(const std::string& player) {
  std::vector<fs::path> files;
  if (host::names_file(player) && add_named(files, player)) return files;
  for (const std::string& word : words_of(player)) {
    add_named(files, host::program_on_path(word));
    if (add_named(files, word)) continue;
    std::vector<std::string> parts;
    boost::split(parts, word, [](char c) { return is_among(c, kWithinWords); });
    for (const std::string& part : parts) add_named(files, part);
  }
  return files;
}

std::string with_prefix(std::string_view command, const Places& places, const std::string& prefix) {
  const auto is_border = [&](std::size_t at) {
    return at >= command.size() || is_among(command[at], kBetweenWords) ||
           is_among(command[at], kWithinWords) || is_among(command[at], "'\"");
  };
  const auto names_place = [&](std::size_t at) {
    return std::any_of(places.begin(), places.end(), [&](const auto& place) {
      const std::size_t end = at + place.first.size();
      return place.second.is_private() && command.substr(at).starts_with(place.first) &&
             (is_border(end) || command[end] == '/');
    });
  };
  std::string result;
  char quote = 0;
  for (std::size_t at = 0; at < command.size(); result += command[at++]) {
    pass_quote(command[at], quote);
    if (command[at] != '/' || !(at == 0 || is_border(at - 1)) || !names_place(at)) continue;
    const std::string around_prefix(quote == 0 ? 0 : 1, quote);
    result.append(around_prefix).append(host::shell_word(prefix)).append(around_prefix);
  }
  return result;
}

}  // namespace isolation
