#include "referee/isolation/file_guard.h"

#include <utility>

#include "base/temporary_folder.h"
#include "referee/host/real_path.h"
#include "referee/isolation/copying.h"
#include "referee/isolation/family.h"
#include "referee/isolation/manifest.h"
#include "referee/isolation/runtime_caches.h"

namespace isolation {
namespace {

constexpr std::size_t kMostChanges = 1000;

bool contains(const std::string& text, std::string_view part) {
  return text.find(part) != text.npos;
}

// Its command line may hold the seed.
bool is_of_other_process(const std::string& path) {
  const auto process =
      static_cast<pid_t>(path.starts_with("/proc/") ? number_after(path, "/proc/") : 0);
  return process > 0 && process != getpid() && !is_of_family(process);
}

// Another shard has the same seed, and copies of the same rivals.
bool is_of_another_run(const fs::path& file) {
  const bool is_record = file.extension() == ".json" || file.extension() == ".jsonl";
  const std::size_t store = file.native().find("/" + std::string(kStorePrefix));
  return (store != std::string::npos &&
          is_there(file.native().substr(0, store + 1) + std::string(kRunMark))) ||
         (is_record && (is_there(file.parent_path() / kRunMark) ||
                        is_there(file.parent_path().parent_path() / kRunMark)));
}

bool is_file_or_link(const fs::path& path) {
  std::error_code missing;
  const fs::file_status status = fs::symlink_status(path, missing);
  return is_regular_file(status) || is_symlink(status);
}

}  // namespace

FileGuard::Spot FileGuard::locate(const fs::path& real) const {
  if (view_.method == Method::Mirror) {
    const bool is_inside = is_within(real.native(), view_.root);
    return {real.native().substr(is_inside ? view_.root.size() : 0), is_inside};
  }
  const auto place = around(view_.places, real.native());
  return {real, place != view_.places.end() && place->second.is_private()};
}

bool FileGuard::is_of_kind(const Spot& spot, Place::Kind kind) const {
  const auto place = around(view_.places, spot.path);
  return place != view_.places.end() && place->second.kind == kind;
}

bool FileGuard::is_hidden(const Spot& spot) const {
  if (spot.is_private &&
      (view_.method == Method::Mirror || is_of_kind(spot, Place::Kind::Copied))) {
    return false;
  }
  return is_of_kind(spot, Place::Kind::Hidden) || is_of_another_run(spot.path);
}

int FileGuard::judge_reading(const host::FileUse& use, pid_t caller, Report& report) {
  const std::string& name = use.read.native();
  if (name.empty() || (is_of_system(name) && !name.starts_with("/proc") && !contains(name, ".."))) {
    return 0;
  }
  bool is_foreign = false;
  const fs::path real =
      host::real_path(is_python_cache(name) ? source_of_bytecode(use.read) : use.read, caller,
                      [&](const fs::path& link) {
                        is_foreign |= is_of_other_process(link);
                        note_reading(locate(link), report);
                      });
  if (is_foreign || is_of_other_process(real)) return EACCES;
  const Spot spot = locate(real);
  if (!is_hidden(spot)) {
    note_reading(spot, report);
    return 0;
  }
  if (report.hidden_file.empty()) report.hidden_file = spot.path;
  return EACCES;
}

void FileGuard::note_reading(const Spot& spot, Report& report) {
  if (spot.is_private && copies_read_.contains(spot.path)) return;
  if (view_.method == Method::InPlace || is_of_system(spot.path) || is_java_cache(spot.path) ||
      is_of_kind(spot, Place::Kind::Shared) || is_of_kind(spot, Place::Kind::Hidden) ||
      around(changed_, spot.path) != changed_.end()) {
    return;
  }
  const bool has_copy = is_file_or_link(copy_of(view_.places, spot.path));
  if (spot.is_private && has_copy) {
    report.copies_read.push_back(*copies_read_.insert(spot.path).first);
    return;
  }
  const bool shows_original = !spot.is_private || (view_.method == Method::Mounts &&
                                                   is_of_kind(spot, Place::Kind::Layered));
  if (shows_original && (has_copy || is_file_or_link(spot.path)) &&
      originals_read_.insert(spot.path).second) {
    report.originals_read.push_back(spot.path);
  }
}

int FileGuard::judge_writing(const host::FileUse& use, Report& report) {
  if (use.written.empty() && use.created.empty() && use.removed.empty()) return 0;
  const bool is_rename = !use.created.empty() && !use.removed.empty();
  int error = 0;
  for (const fs::path& path : {use.written, is_rename || !is_there(use.created) ? use.created : "",
                               is_there(use.removed) ? use.removed : ""}) {
    if (error == 0 && !path.empty()) error = judge_change(path, report);
  }
  return error;
}

int FileGuard::judge_change(const fs::path& real, Report& report) {
  const Spot spot = locate(real);
  if (is_hidden(spot)) {
    if (report.hidden_file.empty()) report.hidden_file = spot.path;
    return EACCES;
  }
  std::error_code missing;
  // Python's cache may stay from game to game, or it would compile its modules at every start.
  if (view_.method == Method::InPlace || is_python_cache(real.native()) ||
      (!spot.is_private && (is_of_kind(spot, Place::Kind::Shared) || fs::is_fifo(real, missing)))) {
    return 0;
  }
  if (spot.is_private) {
    if (around(changed_, spot.path) != changed_.end()) return 0;
    // An original cannot be put back, and nor can a folder that holds other places.
    const auto inner = view_.places.lower_bound(spot.path + "/");
    can_restore_ &= changed_.size() < kMostChanges && !view_.places.contains(spot.path) &&
                    (inner == view_.places.end() || !is_within(inner->first, spot.path)) &&
                    (!is_there(real) || is_of_kind(spot, Place::Kind::Copied) ||
                     is_file_or_link(copy_of(view_.places, spot.path)));
    changed_.insert(spot.path);
    return 0;
  }
  // Named semaphores, as Python's multiprocessing makes, have random names and can be nowhere else.
  if (view_.method == Method::Mirror && spot.path.starts_with("/dev/shm/sem.")) return 0;
  // If it would fail outside a sandbox too, it is the player's own affair.
  const bool is_permitted =
      access((is_there(real) ? real : real.parent_path()).c_str(), W_OK) == 0 ||
      (errno == EROFS && view_.method == Method::Mounts);
  if (!is_permitted) return 0;
  const bool is_curable = view_.method == Method::Mounts && real.parent_path() == "/tmp";
  if (!is_java_cache(spot.path) && (!is_stranger_ || is_curable)) report.refused_write = spot.path;
  return EACCES;
}

bool FileGuard::restore() {
  originals_read_.clear();
  if (!can_restore_) return false;
  try {
    for (const std::string& path : std::exchange(changed_, {})) {
      const fs::path changed = view_.root + path;
      // The player may have put a link in the place of a folder.
      const fs::path folder = changed.parent_path();
      if (!is_there(folder)) continue;
      if (fs::canonical(folder) != folder) return false;
      base::remove_tree(changed);
      if (is_there(changed)) return false;
      if (const fs::path copy = copy_of(view_.places, path); !copy.empty())
        copy_tree(copy, changed);
    }
  } catch (const fs::filesystem_error&) {
    return false;
  }
  return true;
}

}  // namespace isolation
