// A view made of namespaces: all is read-only but for overlays, which keep their changes in memory.
#include <net/if.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/mount.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <algorithm>
#include <fstream>

#include "referee/host/seeds.h"
#include "referee/isolation/copying.h"
#include "referee/isolation/view.h"

namespace isolation {
namespace {

using host::checked;
using Kind = Place::Kind;

bool write_setting(const char* file, const std::string& text) {
  return static_cast<bool>(std::ofstream(file) << text << std::flush);
}

// Returns whether that took a user namespace, as it does for all but root.
bool enter_namespaces() {
  constexpr int kSpaces = CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWIPC;
  const bool as_user = unshare(kSpaces) != 0;
  if (as_user) {
    const auto itself = [](unsigned id) {
      return std::to_string(id) + " " + std::to_string(id) + " 1";
    };
    const std::string user = itself(geteuid());
    const std::string group = itself(getegid());
    checked(unshare(kSpaces | CLONE_NEWUSER), "unshare");
    const bool is_mapped = write_setting("/proc/self/setgroups", "deny") &&
                           write_setting("/proc/self/uid_map", user) &&
                           write_setting("/proc/self/gid_map", group);
    checked(is_mapped ? 0 : -1, "mapping the user");
  }
  if (const pid_t first = checked(fork(), "fork"); first != 0) {
    closefrom(0);
    waitpid(first, nullptr, 0);
    _exit(0);
  }
  checked(mount(nullptr, "/", nullptr, MS_REC | MS_SLAVE, nullptr), "mounting /");
  checked(mount("proc", "/proc", "proc", MS_NOSUID | MS_NODEV | MS_NOEXEC, nullptr),
          "mounting /proc");
  // Players that seed their randomness with their process number must not all have the same.
  write_setting("/proc/sys/kernel/ns_last_pid", std::to_string(300 + host::fresh_seed() % 30'000));
  return as_user;
}

// Some tools of a build talk to themselves over the loopback.
void leave_the_network() {
  checked(unshare(CLONE_NEWNET), "unshare");
  const host::Descriptor control(socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0));
  ifreq loopback{};
  std::ranges::copy("lo", loopback.ifr_name);
  loopback.ifr_flags = IFF_UP;
  ioctl(control.number(), SIOCSIFFLAGS, &loopback);
}

// No filter holds up a task's births, so forks could outrun the meter. The kernel counts them for
// each user namespace.
void cap_processes(const Limits& limits) {
  const rlim_t most = 4 * static_cast<rlim_t>(limits.processes);
  const rlimit cap{most, most};
  setrlimit(RLIMIT_NPROC, &cap);
}

void set_read_only(const std::string& folder, bool read_only) {
  mount_attr change{};
  (read_only ? change.attr_set : change.attr_clr) = MOUNT_ATTR_RDONLY;
  checked(syscall(SYS_mount_setattr, AT_FDCWD, folder.c_str(), read_only ? AT_RECURSIVE : 0,
                  &change, sizeof change),
          "mount_setattr");
}

class Mounter {
 public:
  Mounter(const Brief& brief, bool as_user)
      : view_{Method::Mounts, brief.places}, as_user_(as_user) {
    set_read_only("/", true);
    const std::int64_t mib = brief.is_task() ? brief.disk_mib : brief.limits.memory_mib;
    const std::string size =
        "mode=700,size=" + std::to_string(mib) + "m,nr_inodes=" + std::to_string(mib * 256);
    checked(mount("tmpfs", brief.workplace.c_str(), "tmpfs", 0, size.c_str()), "mounting tmpfs");
    memory_ = hold(brief.workplace);
  }

  View mount_all() && {
    std::map<std::string, std::string> originals;
    for (auto& [path, place] : view_.places) {
      if (place.kind == Kind::Scratch) {
        originals[path] = new_folder();
        if (!place.copies.empty()) copy_tree(place.copies, originals[path]);
        continue;
      }
      if (place.kind != Kind::Copied && place.kind != Kind::Hidden) originals[path] = hold(path);
      if (place.copies.empty()) continue;
      // The kernel refuses an overlay of which one layer lies within another.
      const bool overlaps = place.kind == Kind::Layered && is_within(place.copies, path);
      const std::string copies = place.copies;
      place.copies = overlaps ? new_folder() : hold(copies);
      if (overlaps) copy_tree(copies, place.copies);
    }
    for (const auto& [path, place] : view_.places) mount_place(path, place, originals[path]);
    return std::move(view_);
  }

 private:
  // A name that leads there even when a mount covers it. Empty if it is missing.
  std::string hold(const std::string& path) {
    const int number = view_.held.emplace_back(open(path.c_str(), O_PATH | O_CLOEXEC)).number();
    return number < 0
               ? ""
               : "/proc/self/fd/" + std::to_string(number) + (fs::is_directory(path) ? "/." : "");
  }

  std::string new_folder() {
    std::string folder = memory_ + "/" + std::to_string(++folders_);
    fs::create_directory(folder);
    return folder;
  }

  void mount_place(const std::string& path, const Place& place, const std::string& original) {
    const std::string what = "mounting " + path;
    if (place.kind == Kind::Hidden) {
      if (!is_there(path)) return;
      checked(fs::is_directory(path)
                  ? mount("tmpfs", path.c_str(), "tmpfs", 0, "size=4k,nr_inodes=64k")
                  : mount("/dev/null", path.c_str(), nullptr, MS_BIND, nullptr),
              what.c_str());
      return;
    }
    if (original.empty() && place.copies.empty()) return;
    if (place.kind == Kind::Bound && !fs::is_directory(original)) {
      fs::create_directories(fs::path(path).parent_path());
      std::ofstream{path, std::ios::app};
    } else {
      fs::create_directories(path);
    }
    if (!place.is_private()) {
      checked(mount(original.c_str(), path.c_str(), nullptr, MS_BIND | MS_REC, nullptr),
              what.c_str());
      if (place.kind == Kind::Shared) set_read_only(path, false);
      return;
    }
    const bool has_both = !original.empty() && !place.copies.empty();
    // An overlay's top has the mode of this folder, and some programs insist on a private one.
    const std::string upper = new_folder();
    copy_entry(path, upper);
    const std::string options = "lowerdir=" + place.copies + (has_both ? ":" : "") + original +
                                ",upperdir=" + upper + ",workdir=" + new_folder() +
                                (as_user_ ? ",userxattr" : "");
    checked(mount("overlay", path.c_str(), "overlay", 0, options.c_str()), what.c_str());
    struct stat status {};
    checked(stat(path.c_str(), &status), what.c_str());
    view_.devices[path] = status.st_dev;
  }

  View view_;
  bool as_user_;
  std::string memory_;
  int folders_ = 0;
};

}  // namespace

bool View::is_displaced() const {
  return std::any_of(devices.begin(), devices.end(), [](const auto& mounted) {
    struct stat status {};
    return stat(mounted.first.c_str(), &status) != 0 || status.st_dev != mounted.second;
  });
}

View mount_view(const Brief& brief) {
  const bool as_user = enter_namespaces();
  if (brief.is_task()) leave_the_network();
  if (brief.is_task() && as_user) cap_processes(brief.limits);
  return Mounter(brief, as_user).mount_all();
}

}  // namespace isolation
