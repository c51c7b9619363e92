#include "referee/host/core_wait.h"

#include <fstream>
#include <string>

namespace host {

std::chrono::nanoseconds time_without_core(pid_t thread) {
  std::chrono::nanoseconds::rep running = 0;
  std::chrono::nanoseconds::rep waiting = 0;
  std::ifstream("/proc/" + std::to_string(thread) + "/schedstat") >> running >> waiting;
  return std::chrono::nanoseconds(waiting);
}

}  // namespace host
