#include "referee/check/undo_log.h"

#include <fcntl.h>
#include <spdlog/spdlog.h>
#include <unistd.h>

#include <array>
#include <tuple>

#include "base/text.h"

namespace check {
namespace {

namespace fs = std::filesystem;

constexpr off_t kLargestCopy = off_t{1} << 30;

std::optional<struct stat> status_of(const fs::path& path) {
  struct stat status {};
  return lstat(path.c_str(), &status) == 0 ? std::optional(status) : std::nullopt;
}

bool is_same_file(const struct stat& before, const struct stat& now) {
  return before.st_ino == now.st_ino && before.st_mode == now.st_mode;
}

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): only a lack of memory can get out.
UndoLog::~UndoLog() {
  bool is_complete = true;
  for (; !order_.empty(); order_.pop_back()) {
    const auto& [path, before] = *order_.back();
    try {
      put_back(path, before);
    } catch (const fs::filesystem_error& error) {
      is_complete = false;
      spdlog::warn("cannot undo what the player did to {}: {}{}", base::printable(path.native()),
                   error.code().message(),
                   before.copy.empty() ? "" : "; it was as " + before.copy.string() + " is");
    }
  }
  for (const auto& [name, object] : objects_) object.remove();
  if (!is_complete && copies_) copies_->keep();
}

void UndoLog::note_creation(const fs::path& path) {
  if (!notes_.contains(path) && !status_of(path) && errno == ENOENT) add(path, {});
}

void UndoLog::note_creation(const host::KernelObject& object) {
  if (object.is_missing()) objects_.emplace(object.describe(), object);
}

bool UndoLog::note_change(const fs::path& path) {
  Before before{status_of(path)};
  if (notes_.contains(path) || !before.status) return true;
  const mode_t mode = before.status->st_mode;
  if (!S_ISDIR(mode)) {
    if (!(S_ISREG(mode) || S_ISLNK(mode)) || before.status->st_size > kLargestCopy) return false;
    if (!copies_) copies_.emplace("referee-undo-");
    before.copy = *copies_ / std::to_string(order_.size());
    std::error_code error;
    fs::copy(path, before.copy,
             fs::copy_options::copy_symlinks | fs::copy_options::overwrite_existing, error);
    if (error) return false;
  }
  add(path, std::move(before));
  return true;
}

bool UndoLog::note_rename(const fs::path& from, const fs::path& to) {
  const auto is_old_folder = [&](const fs::path& path) {
    const auto status = status_of(path);
    const auto note = notes_.find(path);
    return status && S_ISDIR(status->st_mode) && (note == notes_.end() || note->second.status);
  };
  if (is_old_folder(from) || is_old_folder(to) || !note_change(from) || !note_change(to)) {
    return false;
  }
  note_creation(to);
  // All that is in a new folder is new, and moves with it.
  std::error_code error;
  if (!fs::is_directory(fs::symlink_status(from, error))) return true;
  for (fs::recursive_directory_iterator entry(from, error), end; !error && entry != end;
       entry.increment(error)) {
    note_creation(to / entry->path().lexically_relative(from));
  }
  return true;
}

void UndoLog::add(const fs::path& path, Before before) {
  order_.emplace_back(notes_.emplace(path, std::move(before)).first);
}

void UndoLog::put_back(const fs::path& path, const Before& before) {
  const auto now = status_of(path);
  if (!before.status) {
    // If a link has taken the place of its folder, the path now leads to somebody else's file.
    if (now && fs::canonical(path.parent_path()) == path.parent_path()) fs::remove(path);
    return;
  }
  const struct stat& old = *before.status;
  const bool is_same = now && is_same_file(old, *now);
  if (is_same && (S_ISDIR(old.st_mode) ||
                  (old.st_ctim.tv_sec == now->st_ctim.tv_sec &&
                   old.st_ctim.tv_nsec == now->st_ctim.tv_nsec && old.st_size == now->st_size))) {
    return;
  }
  if (!is_same || S_ISLNK(old.st_mode)) fs::remove(path);
  if (S_ISDIR(old.st_mode)) {
    fs::create_directory(path);
    fs::permissions(path, static_cast<fs::perms>(old.st_mode) & fs::perms::mask);
  } else {
    fs::copy(before.copy, path,
             fs::copy_options::copy_symlinks | fs::copy_options::overwrite_existing);
  }
  // Only root can give a file back to another user, and only an owner can set its times.
  std::ignore = lchown(path.c_str(), old.st_uid, old.st_gid);
  const std::array times{old.st_atim, old.st_mtim};
  utimensat(AT_FDCWD, path.c_str(), times.data(), AT_SYMLINK_NOFOLLOW);
}

}  // namespace check
