// The players' clock. It stands still while the referee does: when the job is stopped or frozen, or
// the machine is paused.
#pragma once

#include <chrono>

namespace host {

struct Clock {
  using duration = std::chrono::nanoseconds;
  using rep = duration::rep;
  using period = duration::period;
  using time_point = std::chrono::time_point<Clock>;
  static constexpr bool is_steady = true;

  // Always long after time_point().
  [[nodiscard]] static time_point now();
};

}  // namespace host
