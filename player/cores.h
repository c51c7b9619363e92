// How much of the machine this process may use.
#pragma once

#include <sched.h>

#include <algorithm>
#include <fstream>

namespace player {

// The cores that it may run on, or fewer under a container's CPU quota. More threads than the quota
// carries would have the whole process stopped for most of each tenth of a second.
[[nodiscard]] inline int usable_cores() {
  cpu_set_t allowed;
  long cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
  long quota = 0;
  long period = 0;
  if (std::ifstream("/sys/fs/cgroup/cpu.max") >> quota >> period && period > 0) {
    cores = std::min(cores, quota / period);
  }
  return static_cast<int>(std::max(cores, 1L));
}

}  // namespace player
