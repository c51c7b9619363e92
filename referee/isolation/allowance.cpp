#include "referee/isolation/allowance.h"

#include <sys/statvfs.h>

#include <fstream>
#include <sstream>

#include "referee/isolation/family.h"

namespace isolation {
namespace {

constexpr std::chrono::milliseconds kBetweenCounts{100};
// A task must end in the end, however crowded the machine is and however it hides its time.
constexpr int kLongestStretch = 30;
constexpr std::int64_t kLeastRoomTaken = 4096;
constexpr std::size_t kLongestPathKept = 2048;

// Returns whether `room` was enough. The task may still be changing the folder.
bool take_room(const fs::path& folder, std::int64_t& room, bool tidies) {
  std::error_code error;
  const fs::perms mode = fs::status(folder, error).permissions();
  if ((mode & fs::perms::owner_all) != fs::perms::owner_all) {
    fs::permissions(folder, fs::perms::owner_all, fs::perm_options::add, error);
  }
  for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
    const fs::file_status status = entry->symlink_status(error);
    const std::uintmax_t size = is_regular_file(status) ? entry->file_size(error) : 0;
    room -= std::max(static_cast<std::int64_t>(size), kLeastRoomTaken);
    if (room < 0 || entry->path().native().size() > kLongestPathKept) return false;
    if (is_directory(status)) {
      if (!take_room(*entry, room, tidies)) return false;
    } else if (tidies && is_regular_file(status)) {
      fs::permissions(*entry, (status.permissions() & fs::perms(0755)) | fs::perms::owner_read);
    } else if (tidies && !is_symlink(status)) {
      fs::remove(*entry);
    }
  }
  return true;
}

}  // namespace

std::string Allowance::overrun() {
  const Clock::time_point now = Clock::now();
  if (now - last_look_ < kBetweenCounts) return {};
  const auto [on_cores, wants_a_core] = core_use(brief_.limits.processes);
  // A long gap between two looks is the machine's doing.
  const Clock::duration idle =
      wants_a_core ? Clock::duration()
                   : std::min<Clock::duration>(now - last_look_, 2 * kBetweenCounts);
  charged_ += std::max(on_cores - on_cores_, idle);
  on_cores_ = std::max(on_cores, on_cores_);
  last_look_ = now;

  const std::chrono::nanoseconds allowed(brief_.task_ns);
  if (charged_ > allowed || (now - start_) / kLongestStretch > allowed) {
    return (std::ostringstream() << std::chrono::duration<double>(allowed).count() << " s").str();
  }
  return has_filled_its_room() ? disk_overrun(brief_.disk_mib) : "";
}

bool Allowance::has_filled_its_room() const {
  if (brief_.method == Method::Mounts) {
    struct statvfs disk {};
    return statvfs(brief_.directory.c_str(), &disk) == 0 &&
           (disk.f_bavail == 0 || disk.f_favail == 0);
  }
  std::int64_t room = (std::int64_t{brief_.disk_mib} << 20) - 1;
  return brief_.method == Method::Fence &&
         !(take_room(brief_.directory, room, false) && take_room(brief_.workplace, room, false));
}

void stand_first_in_line() { std::ofstream("/proc/self/oom_score_adj") << 1000; }

std::string disk_overrun(int mib) { return std::to_string(mib) + " MiB of files"; }

bool tidy_within(const fs::path& folder, int mib) {
  std::int64_t room = std::int64_t{mib} << 20;
  return take_room(folder, room, true);
}

}  // namespace isolation
