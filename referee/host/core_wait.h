// How long a crowded machine has kept a thread from running.
#pragma once

#include <sys/types.h>

#include <chrono>

namespace host {

// In all its life. Zero if the thread has gone, or if the kernel does not count this.
[[nodiscard]] std::chrono::nanoseconds time_without_core(pid_t thread);

}  // namespace host
