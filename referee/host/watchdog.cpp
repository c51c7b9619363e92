#include "referee/host/watchdog.h"

#include <dirent.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <mutex>
#include <span>
#include <vector>

#include "referee/host/descriptor.h"
#include "referee/host/seeds.h"

namespace host {
namespace {

constexpr std::size_t kMostPlayers = 16384;
constexpr pid_t kFreeEntry = 0;
constexpr pid_t kReservedEntry = -1;

using Entries = std::span<std::atomic<pid_t>>;

// Allocates nothing, so that the watchdog may use it: it was forked from a program with threads.
template <class Visit>
void for_each_process(Visit visit) {
  const Descriptor processes(open("/proc", O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  alignas(dirent64) std::array<char, 8192> block{};
  for (ssize_t size = 0; (size = getdents64(processes.number(), block.data(), block.size())) > 0;) {
    for (ssize_t place = 0; place < size;) {
      const auto* entry = reinterpret_cast<const dirent64*>(&block[place]);
      if (const pid_t id = std::strtol(entry->d_name, nullptr, 10); id > 0) visit(id);
      place += entry->d_reclen;
    }
  }
}

// Not every kernel lists a process's children, but every kernel says whether one may wait for it.
std::vector<pid_t> own_children() {
  std::vector<pid_t> children;
  for_each_process([&](pid_t id) {
    siginfo_t ignored;
    if (waitid(P_PID, id, &ignored, WEXITED | WNOHANG | WNOWAIT) == 0) children.push_back(id);
  });
  return children;
}

// Players carry their referee's mark as their limit on file locks, which Linux does not enforce.
// All their descendants inherit it, also those that leave the group, as `timeout` does.
bool bears(pid_t id, rlim_t mark) {
  rlimit limit{};
  return prlimit(id, RLIMIT_LOCKS, nullptr, &limit) == 0 && limit.rlim_max == mark;
}

// The watchdog's whole life: the pipe ends when the referee does, however that happens.
[[noreturn]] void watch(int lifeline, Entries groups, rlim_t mark) {
  setsid();
  prctl(PR_SET_NAME, "watchdog");
  dup2(lifeline, 0);
  closefrom(1);
  char nothing = 0;
  while (read(0, &nothing, 1) < 0 && errno == EINTR) continue;
  for (const pid_t group : groups) {
    if (group > 0) kill(-group, SIGKILL);
  }
  for_each_process([&](pid_t id) {
    if (bears(id, mark)) kill(id, SIGKILL);
  });
  _exit(0);
}

class Watchdog {
 public:
  static Watchdog& instance() {
    static Watchdog watchdog;
    return watchdog;
  }

  [[nodiscard]] rlim_t mark() const { return mark_; }

  std::atomic<pid_t>* reserve() {
    for (std::atomic<pid_t>& entry : groups_) {
      pid_t expected = kFreeEntry;
      if (entry.compare_exchange_strong(expected, kReservedEntry)) return &entry;
    }
    throw std::runtime_error("too many players are running at once");
  }

  void end_strays() {
    const std::lock_guard lock(sweeping_);
    // The end of one stray hands its own children to the referee.
    for (bool found = true; found;) {
      found = false;
      for (const pid_t child : own_children()) {
        if (!is_stray(child) || kill(child, SIGKILL) != 0) continue;
        // With its group at once, or a chain of forks could stay ahead.
        if (const pid_t group = getpgid(child); group > 0) kill(-group, SIGKILL);
        waitpid(child, nullptr, 0);
        found = true;
      }
    }
  }

 private:
  Watchdog() {
    // Shared memory, so that listing a player takes no system call.
    void* memory = mmap(nullptr, kMostPlayers * sizeof(pid_t), PROT_READ | PROT_WRITE,
                        MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    checked(memory == MAP_FAILED ? -1 : 0, "cannot start the watchdog");
    groups_ = {static_cast<std::atomic<pid_t>*>(memory), kMostPlayers};
    Pipe lifeline;
    id_ = checked(fork(), "cannot start the watchdog");
    if (id_ == 0) watch(lifeline.reader.number(), groups_, mark_);
    lifeline_ = std::move(lifeline.writer);
    spared_ = own_children();
    prctl(PR_SET_CHILD_SUBREAPER, 1);
  }

  ~Watchdog() {
    lifeline_.close();
    waitpid(id_, nullptr, 0);
  }

  // In this order: a new player is listed before it leaves the referee's group.
  [[nodiscard]] bool is_stray(pid_t child) const {
    return std::find(spared_.begin(), spared_.end(), child) == spared_.end() &&
           getpgid(child) != getpgrp() &&
           std::find(groups_.begin(), groups_.end(), child) == groups_.end();
  }

  const rlim_t mark_ = fresh_seed() + kLargestSeed;  // No limit that anybody would set.
  Entries groups_;
  pid_t id_;
  Descriptor lifeline_;
  std::vector<pid_t> spared_;  // The watchdog, and children from before the first player.
  std::mutex sweeping_;
};

}  // namespace

WatchedGroup::WatchedGroup()
    : entry_(Watchdog::instance().reserve()), mark_(Watchdog::instance().mark()) {}

WatchedGroup::~WatchedGroup() { *entry_ = kFreeEntry; }

void WatchedGroup::lead_group() const noexcept {
  *entry_ = getpid();
  setpgid(0, 0);
  const rlimit marked{mark_, mark_};
  setrlimit(RLIMIT_LOCKS, &marked);
  prctl(PR_SET_CHILD_SUBREAPER, 1);
}

void end_strays() { Watchdog::instance().end_strays(); }

}  // namespace host
