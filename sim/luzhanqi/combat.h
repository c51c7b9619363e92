// Who survives an attack.
#pragma once

#include <array>
#include <string_view>

#include "sim/luzhanqi/rank.h"

namespace luzhanqi {

// What came of a move, as the mover sees it.
enum class Outcome : std::uint8_t { Move, Win, Loss, Tie, Flag };

inline constexpr std::array kOutcomes{Outcome::Move, Outcome::Win, Outcome::Loss, Outcome::Tie,
                                      Outcome::Flag};

[[nodiscard]] constexpr std::string_view name_of(Outcome outcome) {
  constexpr std::array<std::string_view, 5> kNames{"move", "win", "loss", "tie", "flag"};
  return kNames[static_cast<int>(outcome)];
}

[[nodiscard]] constexpr bool removes_attacker(Outcome outcome) {
  return outcome == Outcome::Loss || outcome == Outcome::Tie;
}
[[nodiscard]] constexpr bool removes_defender(Outcome outcome) {
  return outcome != Outcome::Move && outcome != Outcome::Loss;
}

// The outcome of each rank's attack on each. Any attack on the flag takes it; where the outcome is
// a tie, the attacker falls as it does so.
class Fights {
 public:
  // The course's: the higher rank wins, and a bomb or a landmine takes the other piece with it,
  // except that an engineer clears a landmine.
  constexpr Fights() {
    for (const Rank attacker : kRanks) {
      for (const Rank defender : kRanks) set(attacker, defender, usual(attacker, defender));
    }
  }

  [[nodiscard]] constexpr Outcome operator()(Rank attacker, Rank defender) const {
    return outcomes_[index_of(attacker)][index_of(defender)];
  }
  constexpr void set(Rank attacker, Rank defender, Outcome outcome) {
    outcomes_[index_of(attacker)][index_of(defender)] = outcome;
  }
  // What comes of an attack on a landmine by any rank but an engineer or a bomb.
  constexpr void set_landmine_attacks(Outcome outcome) {
    for (const Rank attacker : kRanks) {
      if (attacker > Rank::Engineer) set(attacker, Rank::Landmine, outcome);
    }
  }

  bool operator==(const Fights&) const = default;

 private:
  [[nodiscard]] static constexpr Outcome usual(Rank attacker, Rank defender) {
    if (defender == Rank::Flag) return Outcome::Flag;
    if (attacker == Rank::Engineer && defender == Rank::Landmine) return Outcome::Win;
    if (attacker == defender || attacker < Rank::Engineer || defender < Rank::Engineer) {
      return Outcome::Tie;
    }
    return attacker > defender ? Outcome::Win : Outcome::Loss;
  }

  std::array<std::array<Outcome, kRankCount>, kRankCount> outcomes_{};
};

}  // namespace luzhanqi
