// The cores that a thread may run on.
#pragma once

#include <sched.h>
#include <sys/types.h>

namespace host {

// Thread 0 is the caller.
class CoreSet {
 public:
  explicit CoreSet(int core) { CPU_SET(core, &cores_); }
  // Empty if the thread has gone.
  [[nodiscard]] static CoreSet of(pid_t thread) {
    CoreSet set;
    sched_getaffinity(thread, sizeof set.cores_, &set.cores_);
    return set;
  }

  [[nodiscard]] int size() const { return CPU_COUNT(&cores_); }
  bool operator==(const CoreSet& other) const { return CPU_EQUAL(&cores_, &other.cores_); }

  // So many of them, from the one that has the rank `first`, and round again to the lowest.
  [[nodiscard]] CoreSet part(int first, int count) const {
    CoreSet set;
    const int all = size();
    for (int core = 0, rank = 0; rank < all; ++core) {
      if (!CPU_ISSET(core, &cores_)) continue;
      if ((rank++ + all - first % all) % all < count) CPU_SET(core, &set.cores_);
    }
    return set;
  }

  // Returns whether the thread now keeps to these.
  bool impose_on(pid_t thread) const {
    return sched_setaffinity(thread, sizeof cores_, &cores_) == 0;
  }

 private:
  CoreSet() = default;

  cpu_set_t cores_{};
};

}  // namespace host
