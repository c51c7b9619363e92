// Holds a player to its share of the machine during one game, by looking at it again and again.
// Control groups would do this, but a plain user has none, and nor has root in a container.
#pragma once

#include <chrono>
#include <map>

#include "referee/isolation/channel.h"
#include "referee/isolation/family.h"

namespace isolation {

class Meter {
 public:
  using Clock = std::chrono::steady_clock;

  // `starter` is as for family().
  Meter(const Limits& limits, int cores, int job, pid_t starter = 0);

  // Looks take a two-hundredth of a core at the most, unless processes multiply.
  [[nodiscard]] Clock::time_point next_look() const { return next_look_; }
  void count_birth();
  // After a pause, which was no wait for a core.
  void resume() { last_look_ = Clock::now(); }

  // Sets the report's `is_greedy` and `exit.overrun`, and adds to its `delay_ns`. A greedy player
  // is kept to its own job's cores.
  void look(Report& report);
  // Whether it wanted a core at the last look.
  [[nodiscard]] bool is_busy() const { return !waits_.empty(); }

 private:
  struct Demand {
    int busy = 0;                             // The threads that want a core.
    std::chrono::nanoseconds longest_wait{};  // Of one of them, since the last look.
  };

  [[nodiscard]] std::string overrun_by(const std::vector<Relative>& relatives) const;
  Demand demand_of(const std::vector<Relative>& relatives);
  // For how long the machine has held them up since the last look.
  std::chrono::nanoseconds delay_of(const std::vector<Relative>& relatives, const Demand& demand);
  void place_on_cores(const std::vector<Relative>& relatives, bool is_greedy) const;

  Limits limits_;
  int cores_;
  int job_;
  pid_t starter_;
  Clock::time_point last_look_ = Clock::now();
  Clock::time_point next_look_;
  int births_ = 0;
  int greed_ = 0;
  std::map<pid_t, std::chrono::nanoseconds> waits_;
  std::chrono::nanoseconds counted_ = core_time({});  // Of their time on a core.
};

}  // namespace isolation
