#include "referee/project/sources.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>

#include "base/files.h"
#include "referee/arena/run.h"
#include "referee/isolation/places.h"

namespace project {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostSourceFiles = 100'000;
constexpr std::uintmax_t kMostSourceBytes = std::uintmax_t{2} << 30;

// Whether a folder between `top` and its `file` holds all of the `marks`.
bool lies_under(const fs::path& top, const fs::path& file,
                std::initializer_list<std::string_view> marks) {
  for (fs::path folder = file.parent_path(); !folder.empty(); folder = folder.parent_path()) {
    const auto is_there = [&](std::string_view mark) { return exists(top / folder / mark); };
    if (std::ranges::all_of(marks, is_there)) return true;
  }
  return false;
}

bool is_object_file(const fs::path& file) {
  return file.extension() == ".o" || file.extension() == ".class" || file.extension() == ".pyc";
}

bool is_native_code(const fs::path& file) { return base::first_bytes(file, 4) == "\177ELF"; }

// CMake's folder is the worst of them: a copy of it goes on building from the original sources.
bool is_left_by_build(const fs::path& top, const fs::path& file) {
  return is_object_file(file) || file.filename() == "CMakeCache.txt" ||
         lies_under(top, file, {"CMakeCache.txt"}) || lies_under(top, file, {"CACHEDIR.TAG"});
}

}  // namespace

bool is_of_run(const fs::path& folder, const fs::path& file) {
  return file.string().starts_with("runs/") ||
         lies_under(folder, file, {arena::kPlanFile, arena::kJournalFile});
}

std::vector<ListedFile> source_files(const fs::path& top, const fs::path& folder,
                                     std::string_view built) {
  std::vector<ListedFile> files = list_files(top);
  std::erase_if(files, [&](const ListedFile& file) {
    const fs::path path = top / file.path;
    return !file.is_tracked &&
           (is_of_run(folder, path.lexically_relative(folder)) ||
            is_left_by_build(top, file.path) || (path == folder / built && is_native_code(path)));
  });
  std::uintmax_t bytes = 0;
  for (const ListedFile& file : files) {
    if (!is_symlink(top / file.path)) bytes += file_size(top / file.path);
  }
  if (files.size() <= kMostSourceFiles && bytes <= kMostSourceBytes) return files;
  throw std::runtime_error(top.string() +
                           " holds over 100,000 files or 2 GiB. Name in .gitignore what the "
                           "player does not need");
}

void require_apart_from(const Recipe& recipe, const fs::path& top) {
  const std::string commands = ' ' + recipe.build + ' ' + recipe.run + ' ';
  for (const char next : {'/', ' ', '\'', '"'}) {
    for (const char before : {' ', '\'', '"', '=', ':'}) {
      if (commands.find(before + top.string() + next) == std::string::npos) continue;
      throw std::invalid_argument("with the path " + top.string() +
                                  " in a command, a copy would use the working tree's files. Give "
                                  "paths from the player's folder");
    }
  }
}

void copy_files(const fs::path& top, const std::vector<ListedFile>& files, const fs::path& copy) {
  for (const ListedFile& file : files) {
    const fs::path from = top / file.path;
    const fs::path to = copy / file.path;
    create_directories(to.parent_path());
    std::error_code error;
    if (fs::copy(from, to, fs::copy_options::copy_symlinks, error); error) {
      base::cannot("copy", from, error.value());
    }
    if (!is_symlink(to)) last_write_time(to, last_write_time(from));
  }
}

std::vector<fs::path> redirect_links(const fs::path& top, const fs::path& copy) {
  std::vector<fs::path> outward;
  for (const fs::directory_entry& entry : entries_below(copy)) {
    if (!entry.is_symlink()) continue;
    const fs::path name = entry.path().lexically_relative(copy);
    const fs::path from = (top / name).parent_path();
    fs::path target = (from / read_symlink(entry)).lexically_normal();
    if (isolation::is_within(target.native(), top.native())) {
      target = target.lexically_relative(from);
    } else {
      outward.push_back(name);
    }
    remove(entry);
    create_symlink(target, entry);
  }
  return outward;
}

void outdate_built_files(const fs::path& copy, std::string_view program) {
  for (const fs::directory_entry& entry : entries_below(copy)) {
    const fs::path& file = entry.path();
    if (!is_regular_file(entry.symlink_status())) continue;
    if (file.filename() == program || is_object_file(file) || file.extension() == ".jar" ||
        file.extension() == ".a" || is_native_code(file)) {
      date_long_ago(file);
    }
  }
}

std::vector<fs::directory_entry> entries_below(const fs::path& folder) {
  std::vector<fs::directory_entry> entries(
      fs::recursive_directory_iterator(folder, fs::directory_options::skip_permission_denied), {});
  std::ranges::sort(entries);
  return entries;
}

void date_long_ago(const fs::path& path, int days) {
  constexpr time_t kYear2000 = 946'684'800;
  const timespec time{kYear2000 + days * 86'400, 0};
  if (utimensat(AT_FDCWD, path.c_str(), std::array{time, time}.data(), AT_SYMLINK_NOFOLLOW) != 0) {
    base::cannot("date", path);
  }
}

}  // namespace project
