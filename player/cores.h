// How much of the machine this process may use.
#pragma once

#include <sched.h>

#include <algorithm>
#include <climits>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

namespace player {
namespace cgroup {

inline bool lists_cpu(const std::string& names) {
  return (',' + names + ',').find(",cpu,") != std::string::npos;
}

// The whole cores that one group's own quota carries. No quota is "max" in v2, and -1 in v1.
inline long cores_of(const std::filesystem::path& group, bool v2) {
  long quota = 0;
  long period = 0;
  if (v2) {
    std::ifstream(group / "cpu.max") >> quota >> period;
  } else {
    std::ifstream(group / "cpu.cfs_quota_us") >> quota;
    std::ifstream(group / "cpu.cfs_period_us") >> period;
  }
  return quota > 0 && period > 0 ? quota / period : LONG_MAX;
}

// Each line is "ID:CONTROLLERS:PATH", with no controllers for v2.
inline std::filesystem::path own_group(const std::filesystem::path& process, bool v2) {
  std::ifstream groups(process / "cgroup");
  for (std::string id, names, path; std::getline(groups, id, ':') &&
                                    std::getline(groups, names, ':') &&
                                    std::getline(groups, path);) {
    if (v2 ? names.empty() : lists_cpu(names)) return path;
  }
  return "/";
}

// The tightest quota on the process's group or on any above it. `process` is its folder in /proc.
inline long cores_in_quota(const std::filesystem::path& process) {
  long cores = LONG_MAX;
  std::ifstream mounts(process / "mountinfo");
  for (std::string line; std::getline(mounts, line);) {
    const std::size_t dash = line.find(" - cgroup");
    if (dash == std::string::npos) continue;
    std::string skipped, top, mount_point, type, options;
    std::istringstream(line) >> skipped >> skipped >> skipped >> top >> mount_point;
    std::istringstream(line.substr(dash)) >> skipped >> type >> skipped >> options;
    const bool v2 = type == "cgroup2";
    if (!v2 && !lists_cpu(options)) continue;
    // A container mounts only its own part of the tree, from `top` down.
    std::filesystem::path group = mount_point;
    cores = std::min(cores, cores_of(group, v2));
    for (const std::filesystem::path& name : own_group(process, v2).lexically_relative(top)) {
      if (name == "..") break;
      cores = std::min(cores, cores_of(group /= name, v2));
    }
  }
  return cores;
}

}  // namespace cgroup

// The cores that it may run on, or fewer under a CPU quota. More threads than the quota carries
// would have the whole process stopped for most of each tenth of a second.
[[nodiscard]] inline int usable_cores() {
  cpu_set_t allowed;
  const long cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
  return static_cast<int>(std::clamp(cgroup::cores_in_quota("/proc/self"), 1L, cores));
}

}  // namespace player
