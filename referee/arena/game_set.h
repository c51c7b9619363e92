// A set of game numbers, at one bit a game.
#pragma once

#include <vector>

#include "referee/arena/plan.h"

namespace arena {

class GameSet {
 public:
  [[nodiscard]] bool contains(GameNumber game) const {
    return static_cast<std::size_t>(game) < present_.size() && present_[game];
  }
  [[nodiscard]] GameNumber size() const { return size_; }
  // The highest number in it, or -1.
  [[nodiscard]] GameNumber last() const { return std::ssize(present_) - 1; }

  void insert(GameNumber game) {
    if (contains(game)) return;
    if (static_cast<std::size_t>(game) >= present_.size()) present_.resize(game + 1);
    present_[game] = true;
    ++size_;
  }

 private:
  std::vector<bool> present_;
  GameNumber size_ = 0;
};

}  // namespace arena
