#include "referee/host/cores.h"

#include <sched.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>

namespace host {

int usable_cores() {
  cpu_set_t allowed;
  long cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
  long quota = 0;
  long period = 0;
  if (std::ifstream("/sys/fs/cgroup/cpu.max") >> quota >> period && period > 0) {
    cores = std::min(cores, quota / period);
  }
  return static_cast<int>(std::max(cores, 1L));
}

int threads_for_each_player(int games_at_once) {
  const char* chosen = std::getenv("PLAY4500_THREADS");
  return std::max(chosen != nullptr ? std::atoi(chosen) : usable_cores() / games_at_once, 1);
}

}  // namespace host
