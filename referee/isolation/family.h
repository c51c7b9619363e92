// All the processes that descend from this one, which adopts their orphans.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <string>
#include <vector>

namespace isolation {

struct Relative {
  pid_t id;
  std::vector<pid_t> threads;
};

// Whether the kernel lists children, as all of this needs.
[[nodiscard]] bool can_list_family();

// It stops looking once it has found more than `most_threads`. With a `starter`, it takes only
// what that thread of this process has started, and their descendants.
[[nodiscard]] std::vector<Relative> family(std::size_t most_threads, pid_t starter = 0);
[[nodiscard]] bool is_of_family(pid_t thread);
// Whether it is on a core, or waits for one.
[[nodiscard]] bool is_ready(pid_t process, pid_t thread);

// With that of the processes that have ended.
[[nodiscard]] std::chrono::nanoseconds core_time(const std::vector<Relative>& relatives);

struct CoreUse {
  std::chrono::nanoseconds time;
  bool wants_a_core = false;  // One of them, now.
};
// With a `starter`, as for family(), those that have ended do not count.
[[nodiscard]] CoreUse core_use(std::size_t most_threads, pid_t starter = 0);

void signal_family(int signal);

// A file of /proc/PROCESS/, whole. Empty if the process has gone.
[[nodiscard]] std::string proc_file(pid_t process, const std::string& name);
// The number after `label` in such a file, or 0.
[[nodiscard]] std::int64_t number_after(const std::string& text, const char* label);

}  // namespace isolation
