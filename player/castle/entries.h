// What it is worth to leave the castle and enter again: a jump to a random entrance.
#pragma once

#include <algorithm>

namespace castle {

class Entries {
 public:
  void add(bool room_was_new) {
    constexpr double kMemory = 0.85;
    all_ = all_ * kMemory + 1;
    new_ = new_ * kMemory + (room_was_new ? 1 : 0);
  }

  // The chance that the next one lands in a new room. Recent ones count most.
  [[nodiscard]] double chance_of_new() const { return new_ / all_; }
  // How many are likely to land in known rooms before one does.
  [[nodiscard]] double wasted() const { return 1 / std::max(chance_of_new(), 1e-6) - 1; }
  // In turns, beside a step through an unexplored exit.
  [[nodiscard]] double cost() const { return 3 + 2.5 * wasted(); }

 private:
  double all_ = 1;
  double new_ = 1;
};

}  // namespace castle
