// The ranks that each piece of a hidden army can still have, given the evidence and the counts.
#pragma once

#include <array>

#include "sim/luzhanqi/setup.h"

namespace luzhanqi {

// Exact: a rank is possible for a slot only if some whole army that fits the evidence has it there.
class Deductions {
 public:
  // Knows only the rules of placement.
  Deductions();

  [[nodiscard]] RankSet possible(int slot) const { return possible_[slot]; }
  [[nodiscard]] const std::array<RankSet, kArmySize>& possible() const { return possible_; }
  // One army that fits the evidence.
  [[nodiscard]] const Setup& witness() const { return witness_; }
  // How often evidence fitted no army, as it may under a referee with other house rules.
  [[nodiscard]] int contradictions() const { return contradictions_; }

  // Learns that the piece has one of these ranks. Where that fits no army, the new evidence wins
  // and as little as possible of the old gives way.
  void narrow(int slot, RankSet ranks) {
    if ((possible_[slot] & ~ranks) != 0) learn(slot, ranks);
  }

 private:
  void learn(int slot, RankSet ranks);
  bool reassign(int slot, Rank vacated, RankSet& tried);
  void relax(int slot, RankSet ranks);
  void prune();

  std::array<RankSet, kArmySize> possible_{};
  Setup witness_{};
  int contradictions_ = 0;
};

}  // namespace luzhanqi
