#include "referee/arena/jobs.h"

#include <sched.h>
#include <algorithm>
#include <fstream>
#include <set>
#include <string>

#include "player/cores.h"

namespace arena {

int default_jobs() {
  cpu_set_t allowed{};
  ::sched_getaffinity(0, sizeof allowed, &allowed);
  std::set<std::string> physical;  // Each core is known by the list of its threads.
  for (int cpu = 0; cpu < CPU_SETSIZE; ++cpu) {
    if (!CPU_ISSET(cpu, &allowed)) continue;
    std::string threads = std::to_string(cpu);
    std::ifstream("/sys/devices/system/cpu/cpu" + threads + "/topology/core_cpus_list") >> threads;
    physical.insert(threads);
  }
  const int cores = std::min(static_cast<int>(physical.size()), player::usable_cores());
  return std::max(cores > 4 ? cores - 1 : cores, 1);
}

}  // namespace arena
