// Tells when a game's players answer so quickly that waking them is most of its cost.
#pragma once

#include <chrono>

#include "referee/host/clock.h"

namespace host {

class Pace {
 public:
  static constexpr std::chrono::microseconds kQuickAnswer{150};
  static constexpr std::chrono::microseconds kLull{1000};
  static constexpr int kQuickAnswersAtFirst = 6;

  // From several quick answers in a row, until slow_down().
  [[nodiscard]] bool is_brisk() const { return streak_ >= streak_needed_; }
  [[nodiscard]] Clock::time_point last_answer() const { return last_answer_; }
  // With no answer by then, a brisk game is to slow down.
  [[nodiscard]] Clock::time_point lull() const { return last_answer_ + kLull; }

  // Returns whether the game has just become brisk.
  bool note_answer(Clock::time_point now) {
    const bool is_quick = now - last_answer_ < kQuickAnswer;
    last_answer_ = now;
    if (is_brisk()) return false;
    streak_ = is_quick ? streak_ + 1 : 0;
    return is_brisk();
  }

  // Each change has its cost, so every return takes longer than the one before.
  void slow_down() {
    streak_ = 0;
    streak_needed_ += kQuickAnswersAtFirst;
  }

 private:
  Clock::time_point last_answer_;
  int streak_ = 0;
  int streak_needed_ = kQuickAnswersAtFirst;
};

}  // namespace host
