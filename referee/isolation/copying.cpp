#include "referee/isolation/copying.h"

#include <unistd.h>

#include <algorithm>

namespace isolation {
namespace {

constexpr std::size_t kMostLeft = 64;  // Each costs every sandbox a mount.

// One entry of a folder, with all that is in it.
struct Branch {
  fs::path top;
  std::vector<fs::path> entries{};
  std::int64_t bytes = 0;
  bool can_be_copied = true;

  [[nodiscard]] bool fits(Room room) const {
    return can_be_copied && bytes <= room.bytes && std::ssize(entries) <= room.entries;
  }
};

void measure(const fs::directory_entry& entry, Room room,
             const std::function<bool(const fs::path&)>& is_apart, Branch& branch) {
  std::error_code error;
  const fs::path& path = entry.path();
  const fs::file_status status = entry.symlink_status(error);
  if (is_directory(status) && (is_apart(path) || is_there(path / kRunMark))) return;
  branch.entries.push_back(path);
  if (is_symlink(status)) return;
  if (is_regular_file(status)) {
    branch.bytes += static_cast<std::int64_t>(entry.file_size(error));
  } else if (is_directory(status) && path.filename() != ".git") {
    for (fs::directory_iterator inner(path, error), end; inner != end && branch.fits(room);
         inner.increment(error)) {
      measure(*inner, room, is_apart, branch);
    }
  } else {
    branch.can_be_copied = false;
  }
  if (error || access(path.c_str(), R_OK) != 0) branch.can_be_copied = false;
}

}  // namespace

void copy_entry(const fs::path& from, const fs::path& to) {
  const fs::file_status status = fs::symlink_status(from);
  if (is_symlink(status)) return fs::copy_symlink(from, to);
  if (is_directory(status)) {
    fs::create_directory(to);
    return fs::permissions(to, status.permissions() | fs::perms::owner_all);
  }
  fs::copy_file(from, to);
  fs::last_write_time(to, fs::last_write_time(from));
}

void copy_tree(const fs::path& from, const fs::path& to) {
  copy_entry(from, to);
  if (!is_directory(fs::symlink_status(from))) return;
  for (const fs::path& entry : fs::directory_iterator(from)) {
    copy_tree(entry, to / entry.filename());
  }
}

std::optional<Selection> select_within(const fs::path& folder, Room room,
                                       const std::function<bool(const fs::path&)>& is_apart) {
  std::vector<Branch> branches;
  std::size_t too_large = 0;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
    measure(*entry, room, is_apart, branches.emplace_back(Branch{*entry}));
    too_large += branches.back().fits(room) ? 0 : 1;
    if (std::ssize(branches) > room.entries || too_large > kMostLeft) return std::nullopt;
  }
  if (error) return std::nullopt;

  const auto share = [&](const Branch& branch) {
    return std::max(branch.bytes * room.entries, std::ssize(branch.entries) * room.bytes);
  };
  std::sort(branches.begin(), branches.end(), [&](const Branch& one, const Branch& other) {
    return std::pair(share(one), one.top) < std::pair(share(other), other.top);
  });
  Selection selection{{}, {}, room};
  for (const Branch& branch : branches) {
    if (!branch.fits(selection.room)) {
      selection.left.push_back(branch.top);
      continue;
    }
    selection.taken.insert(selection.taken.end(), branch.entries.begin(), branch.entries.end());
    selection.room.bytes -= branch.bytes;
    selection.room.entries -= std::ssize(branch.entries);
  }
  if (selection.left.size() > kMostLeft) return std::nullopt;
  return selection;
}

}  // namespace isolation
