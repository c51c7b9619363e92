// A distribution over whole enemy armies: those that the deductions allow, weighted piece by piece.
#pragma once

#include "player/luzhanqi/network/network.h"
#include "player/luzhanqi/odds.h"
#include "sim/random.h"

namespace luzhanqi {

// The odds of each enemy piece, from a network that has just looked at `perception`. They are
// positive exactly where a rank is possible.
[[nodiscard]] ArmyOdds believed_odds(const Perception& perception, Network& network);

class Belief {
 public:
  // `odds` must be positive wherever a rank is possible.
  Belief(const Deductions& deductions, const ArmyOdds& odds, std::uint64_t seed);

  // An army that fits every deduction. Successive ones are as good as independent.
  [[nodiscard]] const Setup& sample();

 private:
  void stir(int steps);

  ArmyOdds odds_;
  Setup army_;
  std::array<int, kArmySize> open_slots_{};  // Those with more than one possible rank.
  int open_count_ = 0;
  sim::Random random_;
};

}  // namespace luzhanqi
