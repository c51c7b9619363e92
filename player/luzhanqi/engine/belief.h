// A distribution over whole enemy armies: those that the deductions allow, weighted piece by piece.
#pragma once

#include "player/luzhanqi/odds.h"
#include "sim/random.h"

namespace luzhanqi {

class Belief {
 public:
  // `odds` must be positive wherever a rank is possible.
  Belief(const Deductions& deductions, const ArmyOdds& odds, std::uint64_t seed);

  // An army that fits every deduction. Each makes up for what those before had too much or too
  // little of, so that a few of them stand for the odds better than independent ones would.
  [[nodiscard]] const Setup& sample();

 private:
  void stir(const ArmyOdds& leanings, int steps);

  ArmyOdds odds_;
  ArmyOdds owed_{};  // How many samples short each rank of each piece is.
  Setup army_;
  std::array<int, kArmySize> open_slots_{};  // Those with more than one possible rank.
  int open_count_ = 0;
  sim::Random random_;
};

}  // namespace luzhanqi
