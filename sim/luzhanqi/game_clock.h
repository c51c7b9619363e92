// How long one player has for its next move, with a limit for each move and one for the game.
#pragma once

#include <algorithm>
#include <chrono>
#include <optional>

#include "sim/luzhanqi/messages.h"

namespace luzhanqi {

class GameClock {
 public:
  GameClock() = default;
  explicit GameClock(const Start& start)
      : per_move_(start.time_per_move), left_(start.time_per_game) {}

  // Set-ups are not charged.
  void charge(std::chrono::nanoseconds move_time) {
    // The floor keeps any number of moves from overflowing.
    if (left_)
      left_ = std::max<std::chrono::nanoseconds>(*left_ - move_time, -std::chrono::years(1));
  }

  // Of the game's time. It may be negative, so that a referee's margin is given once and not again
  // for each move.
  [[nodiscard]] std::optional<std::chrono::nanoseconds> left() const { return left_; }
  [[nodiscard]] std::chrono::nanoseconds limit() const {
    return std::min(per_move_, left_.value_or(per_move_));
  }

 private:
  std::chrono::nanoseconds per_move_{};
  std::optional<std::chrono::nanoseconds> left_;
};

}  // namespace luzhanqi
