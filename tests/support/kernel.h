// What the kernel offers, asked directly: a fault in the referee's own asking must not skip a test.
#pragma once

#include <sys/syscall.h>
#include <unistd.h>

namespace test {

[[nodiscard]] inline bool kernel_has_landlock() {
  constexpr unsigned kAskVersion = 1;
  return syscall(SYS_landlock_create_ruleset, nullptr, 0, kAskVersion) > 0;
}

}  // namespace test
