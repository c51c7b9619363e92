// The situations that each enemy piece has been in, and which of them it moved out of and into.
// Only the belief reads it, so a search need not keep it up.
#pragma once

#include <array>

#include "player/luzhanqi/network/perception.h"

namespace luzhanqi {

class EnemyHistory {
 public:
  static constexpr int kTraits = 20;
  // Each trait on any of the enemy's turns, just before the piece moved, and just after.
  static constexpr int kFeatures = 3 * kTraits;
  using Situation = std::array<float, kTraits>;

  // Call it after each ply.
  void follow(const Perception& perception);

  // Logarithms of sums, so that one rare event shows, and a difference of two is a rate.
  [[nodiscard]] std::array<float, kFeatures> describe(Piece enemy) const;

 private:
  struct Record {
    Situation latest;
    Situation met;
    Situation left;
    Situation entered;
  };

  std::array<Record, kArmySize> records_{};
};

}  // namespace luzhanqi
