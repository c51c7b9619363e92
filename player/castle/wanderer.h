// Exploring without a map, for castles that fit no theory: a random walk that avoids its own ruts.
#pragma once

#include <unordered_map>

#include "player/castle/planner.h"
#include "sim/random.h"

namespace castle {

class Wanderer {
 public:
  explicit Wanderer(std::uint64_t seed) : random_(seed) {}

  void record(const Step& step);
  // Every exit has some chance, so that every room is reached in the end, whatever the castle.
  [[nodiscard]] Direction next_exit(Goal goal);

 private:
  struct Tally {
    std::array<int, 6> taken{};
    std::array<int, 6> led_outside{};
  };

  sim::Random random_;
  Sight here_;
  std::optional<Direction> came_by_;
  // This room's sight and the step before it, which say more than the sight alone.
  std::uint64_t trail_ = 0;
  std::unordered_map<std::uint64_t, Tally> by_sight_;
  std::unordered_map<std::uint64_t, Exits> tried_after_;  // By trail, a bit for each exit.
};

}  // namespace castle
