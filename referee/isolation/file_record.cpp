#include "referee/isolation/file_record.h"

#include <sys/stat.h>

#include <algorithm>

#include "base/temporary_folder.h"
#include "referee/host/launcher.h"

namespace isolation {
namespace {

constexpr std::int64_t kRoomForLaterCopies = 256 << 20;
constexpr std::int64_t kLeastCharge = 256 << 10;  // So there are at most 1,024.

enum StampPart { kNode, kSize, kChangeTime };

std::string change_of(const std::string& file) {
  return is_there(file) ? changed_text(shown(file))
                        : "cannot start a player as the run began: " + shown(file) + " is missing.";
}

// A library outside the players' folders is only watched: there may be thousands of its files.
bool is_worth_a_copy(const Manifest& manifest, const std::string& file) {
  const auto holds = [&](const std::string& folder) { return is_within(file, folder); };
  return std::any_of(manifest.players.begin(), manifest.players.end(),
                     [&](const auto& player) {
                       return std::any_of(player.second.folders.begin(),
                                          player.second.folders.end(), holds);
                     }) ||
         (file.find("/lib/") == file.npos && file.find("/lib64/") == file.npos &&
          file.find("/.") == file.npos);
}

}  // namespace

FileRecord::FileRecord(Manifest manifest)
    : manifest_(std::move(manifest)), room_for_copies_(kRoomForLaterCopies) {}

FileRecord::~FileRecord() {
  if (!manifest_.is_saved && !manifest_.store.empty()) base::remove_tree(manifest_.store);
}

void FileRecord::require_as_recorded() {
  const std::lock_guard lock(mutex_);
  for (auto& [file, digest] : manifest_.used) {
    const fs::path copy = copy_of(manifest_.places, file);
    if (copy.empty()) watched_[file] = {stamp_of(file), false};
    const std::string now = file_digest(copy.empty() ? fs::path(file) : copy);
    if (digest.empty()) digest = now;
    if (now != digest) throw std::runtime_error(change_of(file));
  }
}

void FileRecord::save_in(const fs::path& run_folder) {
  const std::lock_guard lock(mutex_);
  run_folder_ = run_folder;
  save_manifest();
  manifest_.is_saved = true;
}

int FileRecord::edition() const {
  const std::lock_guard lock(mutex_);
  return edition_;
}

Manifest FileRecord::manifest() const {
  const std::lock_guard lock(mutex_);
  return manifest_;
}

fs::path FileRecord::copy_for(const std::string& name) const {
  const std::lock_guard lock(mutex_);
  const auto file = manifest_.files.find(name);
  return file == manifest_.files.end() ? fs::path() : copy_of(manifest_.places, file->second);
}

void FileRecord::note(const std::vector<std::string>& copies,
                      const std::vector<std::string>& originals) {
  if (copies.empty() && originals.empty()) return;
  const std::lock_guard lock(mutex_);
  const std::size_t known = manifest_.used.size();
  for (const std::string& file : copies) {
    if (manifest_.used.contains(file)) continue;
    std::string digest = file_digest(copy_of(manifest_.places, file));
    if (!digest.empty()) manifest_.used[file] = std::move(digest);
  }
  for (const std::string& file : originals) {
    if (!watched_.contains(file)) watch(file);
  }
  if (manifest_.used.size() > known) save_manifest();
}

void FileRecord::watch(const std::string& file) {
  if (const fs::path copy = copy_of(manifest_.places, file); !copy.empty()) {
    const Stamp stamp = stamp_of(file);
    const std::string& digest = manifest_.used.emplace(file, file_digest(copy)).first->second;
    if (file_digest(file) != digest) throw host::MachineFault(change_of(file));
    watched_[file] = {stamp, true};
    return;
  }
  const Stamp stamp = stamp_of(file);
  const bool has_copy = stamp[kChangeTime] <= manifest_.taken &&
                        std::max(stamp[kSize], kLeastCharge) <= room_for_copies_ &&
                        is_worth_a_copy(manifest_, file) && add_copy(manifest_, file);
  const std::string digest = file_digest(file);
  if (stamp[kChangeTime] > manifest_.taken || digest.empty() || stamp_of(file) != stamp) {
    if (has_copy) fs::remove(copy_of(manifest_.places, file));
    throw host::MachineFault(change_of(file));
  }
  manifest_.used[file] = digest;
  watched_[file] = {stamp, has_copy};
  if (!has_copy) return;
  room_for_copies_ -= std::max(stamp[kSize], kLeastCharge);
  ++edition_;
}

bool FileRecord::make_private(const std::string& path) {
  const std::lock_guard lock(mutex_);
  if (manifest_.used.contains(path) && file_digest(path) != manifest_.used[path]) return false;
  if (!isolation::make_private(manifest_, path)) return false;
  if (const auto file = watched_.find(path); file != watched_.end()) file->second.has_copy = true;
  ++edition_;
  save_manifest();
  return true;
}

int FileRecord::disturbances() const {
  const std::lock_guard lock(mutex_);
  return disturbances_;
}

void FileRecord::require_unchanged(const std::set<std::string>& originals,
                                   int disturbances_before) {
  const std::lock_guard lock(mutex_);
  for (auto& [file, watched] : watched_) {
    if (watched.has_copy && !originals.contains(file)) continue;
    const Stamp stamp = stamp_of(file);
    if (stamp == watched.stamp) continue;
    ++disturbances_;
    disturbed_ = file;
    if (file_digest(file) != manifest_.used[file]) throw host::MachineFault(change_of(file));
    watched.stamp = stamp;
  }
  if (disturbances_ != disturbances_before) {
    throw host::MachineFault(shown(disturbed_) + " was moved or written during a game");
  }
}

FileRecord::Stamp FileRecord::stamp_of(const std::string& file) {
  struct stat status {};
  if (lstat(file.c_str(), &status) != 0) return {};
  return {static_cast<std::int64_t>(status.st_ino), status.st_size,
          status.st_ctim.tv_sec * 1'000'000'000 + status.st_ctim.tv_nsec};
}

void FileRecord::save_manifest() const {
  if (!run_folder_.empty()) save(manifest_, run_folder_);
}

}  // namespace isolation
