#include "referee/grade/submission.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <fstream>
#include <map>
#include <set>

#include "base/files.h"
#include "base/gbk.h"
#include "base/temporary_folder.h"
#include "base/text.h"
#include "referee/project/archive.h"
#include "referee/project/project.h"

namespace grade {
namespace {

namespace fs = std::filesystem;

constexpr int kMostWrappings = 3;
constexpr std::size_t kMostNamed = 5;
constexpr std::size_t kLargestText = std::size_t{4} << 20;
constexpr std::string_view kElfMark = "\177ELF";
constexpr std::string_view kMachOMark = "\xCF\xFA\xED\xFE";

// With the links to files, which all stay inside. The shallowest come first, and the order does
// not depend on the disk.
std::vector<fs::path> files_under(const fs::path& folder) {
  std::vector<std::pair<int, fs::path>> found;
  for (fs::recursive_directory_iterator entry(folder), end; entry != end; ++entry) {
    if (entry->path().filename().native().starts_with('.')) entry.disable_recursion_pending();
    if (std::error_code broken; entry->is_regular_file(broken)) {
      found.emplace_back(entry.depth(), *entry);
    }
  }
  std::ranges::sort(found);
  std::vector<fs::path> files;
  files.reserve(found.size());
  for (auto& [depth, file] : found) files.push_back(std::move(file));
  return files;
}

bool is_makefile(const fs::path& file) {
  return boost::iends_with(file.filename().native(), "makefile") || file.extension() == ".mk";
}

class Opener {
 public:
  Opener(const fs::path& folder, const std::string& program) : folder_(folder), program_(program) {}

  Submission open(const fs::path& archive) && {
    unpack(archive);
    for (int wrappings = 1; top_.empty() && unwrap(wrappings); ++wrappings) continue;
    if (top_.empty()) top_ = end_of_lone_folders();
    for (const fs::path& file : files_) repair(file);

    Submission submission{top_.lexically_relative(folder_), {}, readme_fault()};
    for (auto& [fault, names] : repairs_) {
      const std::size_t count = names.size();
      names.resize(std::min(count, kMostNamed));
      if (count > kMostNamed) names.push_back(fmt::format("and {} more", count - kMostNamed));
      submission.repairs.push_back(fmt::format("{}: {}", fault, fmt::join(names, ", ")));
    }
    return submission;
  }

 private:
  void note(const std::string& fault, const fs::path& file) {
    repairs_[fault].push_back(base::printable(file.lexically_relative(folder_).native()));
  }

  void unpack(const fs::path& archive) {
    const project::Unpacked unpacked = project::unpack(archive, folder_);
    if (!unpacked.is_tar_gz) note("not a gzipped tar file", folder_ / archive.filename());
    for (const std::string& name : unpacked.left_out) {
      note("left out, as a device, a pipe or a link out of the folder", folder_ / name);
    }
    files_ = files_under(folder_);
    if (files_.empty()) throw project::BadArchive("holds no files");
    top_ = find_top();
  }

  // The shallowest folder with a project; empty if there is none. A makefile that leads to no
  // player, as a manual's does, counts only if nothing else does.
  [[nodiscard]] fs::path find_top() const {
    std::vector<fs::path> projects;
    std::set<fs::path> seen;
    std::set<fs::path> with_player;
    for (const fs::path& file : files_) {
      const fs::path folder = file.parent_path();
      if (!seen.insert(folder).second) continue;
      const bool is_sure = gives_player(folder);
      if (is_sure || !project::makefile_in(folder).empty()) projects.push_back(folder);
      for (fs::path above = folder; is_sure && with_player.insert(above).second;) {
        above = above.parent_path();
      }
    }
    const auto found = std::ranges::find_if(
        projects, [&](const fs::path& folder) { return with_player.contains(folder); });
    if (found != projects.end()) return *found;
    return projects.empty() ? fs::path() : projects.front();
  }

  [[nodiscard]] bool gives_player(const fs::path& folder) const {
    if (is_regular_file(folder / program_) || exists(folder / project::kSettingsFile)) return true;
    const fs::path makefile = project::makefile_in(folder);
    return !makefile.empty() && file_size(makefile) <= kLargestText &&
           base::read_file(makefile).find(program_) != std::string::npos;
  }

  // Returns whether there was an archive within, which has now taken the outer one's place.
  bool unwrap(int wrappings) {
    std::vector<fs::path> inner;
    std::ranges::copy_if(files_, std::back_inserter(inner), [](const fs::path& file) {
      return project::has_archive_name(file) && !is_symlink(file);
    });
    if (inner.empty()) return false;
    if (inner.size() > 1) {
      throw project::BadArchive(
          fmt::format("holds {} archives, and no makefile or {}", inner.size(), program_));
    }
    if (wrappings > kMostWrappings) {
      throw project::BadArchive(fmt::format("holds archives more than {} deep", kMostWrappings));
    }
    note("an archive within the archive", inner.front());
    const base::TemporaryFolder aside("inner-", folder_.parent_path());
    const fs::path archive = aside / inner.front().filename();
    fs::rename(inner.front(), archive);
    base::remove_tree(folder_);
    unpack(archive);
    return true;
  }

  [[nodiscard]] fs::path end_of_lone_folders() const {
    fs::path top = files_.front().parent_path();
    const auto lies_outside = [&](const fs::path& file) {
      return !file.native().starts_with(top.native() + '/');
    };
    while (std::ranges::any_of(files_, lies_outside)) top = top.parent_path();
    return top;
  }

  void repair(const fs::path& file) {
    if (!exists(file)) return;  // A link to a file that has been removed.
    const std::string start = base::first_bytes(file, 8);
    if (start.starts_with(kMachOMark) && !project::makefile_in(top_).empty()) {
      if (is_symlink(file)) return;  // It will lead to what make builds.
      fs::remove(file);
      return note("built on macOS, and removed so that make builds it again", file);
    }
    const bool is_script = start.starts_with("#!") || file.extension() == ".sh" ||
                           start.starts_with(std::string(base::kByteOrderMark) + "#!");
    const bool is_program = file.filename() == program_;
    // A module may have a #! line and never be run by it, so that is no fault of the packing.
    const bool is_run = is_program || file.extension() == ".sh";
    if ((is_script || is_program || is_makefile(file)) && give_plain_lines(file) &&
        (is_run || is_makefile(file))) {
      note("CR LF line ends or a byte-order mark", file);
    }
    if (!is_script && !is_program && !start.starts_with(kElfMark)) return;
    if ((fs::status(file).permissions() & fs::perms::owner_exec) != fs::perms::none) return;
    fs::permissions(file, fs::perms(0755));
    if (is_program) note("no run bit", file);
  }

  // Returns whether that has changed it.
  static bool give_plain_lines(const fs::path& file) {
    if (file_size(file) > kLargestText) return false;
    const std::string text = boost::replace_all_copy(base::read_file(file), "\r\n", "\n");
    if (text.size() == file_size(file) || text.find('\0') != std::string::npos) return false;
    const fs::file_time_type time = last_write_time(file);
    if (!(std::ofstream(file) << text << std::flush)) base::cannot("write", file);
    last_write_time(file, time);
    return true;
  }

  // It may be beside the project or above it.
  [[nodiscard]] std::string readme_fault() const {
    std::string fault = "there is no README";
    for (const fs::path& file : files_) {
      const std::string name = file.filename();
      if (!(top_ / "").native().starts_with((file.parent_path() / "").native()) ||
          !boost::istarts_with(name, "README") || !exists(file)) {
        continue;
      }
      if (name != "README") {
        fault = "there is " + base::excerpt(name) + ", but the name must be README";
        continue;
      }
      if (file_size(file) > kLargestText) return "README is larger than 4 MiB";
      const std::string text = base::read_file(file);
      if (text.find_first_not_of(" \t\r\n") == std::string::npos) return "README is empty";
      const bool is_plain = base::is_utf8(text) && text.find('\0') == std::string::npos;
      return is_plain ? "" : "README is not UTF-8 plain text";
    }
    return fault;
  }

  const fs::path& folder_;
  const std::string& program_;
  std::vector<fs::path> files_;
  fs::path top_;
  std::map<std::string, std::vector<std::string>> repairs_;  // The files that had each fault.
};

}  // namespace

Submission open_submission(const fs::path& archive, const fs::path& folder,
                           const std::string& program) {
  return Opener(folder, program).open(archive);
}

}  // namespace grade
