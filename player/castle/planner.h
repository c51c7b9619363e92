// Chooses the next exit on a map: towards the cheapest new room, or towards the outside.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "player/castle/map.h"

namespace castle {

enum class Goal : std::uint8_t { Explore, Escape };

class Planner {
 public:
  // The seed breaks ties, so that copies who meet part again.
  explicit Planner(std::uint64_t seed) : seed_(seed) {}

  // Nothing if the map shows no exit that serves the goal.
  [[nodiscard]] std::optional<Direction> next_exit(const Map& map, Goal goal);
  // The room in which the latest plan ends.
  [[nodiscard]] int destination() const { return destination_; }

 private:
  struct Visit {
    int room;
    int distance;
    Direction first_exit;
  };

  [[nodiscard]] double whim(const Map& map, int room, Direction exit) const;

  std::uint64_t seed_;
  std::vector<Visit> queue_;
  std::vector<std::uint64_t> seen_in_search_;  // By room: the latest search to reach it.
  std::uint64_t searches_ = 0;
  int destination_ = 0;
};

}  // namespace castle
