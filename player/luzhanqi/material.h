// A rule of thumb for what pieces are worth.
#pragma once

#include <array>

#include "sim/luzhanqi/combat.h"

namespace luzhanqi {

[[nodiscard]] constexpr float worth_of(Rank rank) {
  constexpr std::array<float, kRankCount> kWorth{100, 4, 9, 3, 1, 2, 3, 5, 7, 10, 14, 18};
  return kWorth[index_of(rank)];
}

// What the attacker's side gains by a fight, less what it loses.
[[nodiscard]] constexpr float attack_gain(const Fights& fights, Rank attacker, Rank defender) {
  const Outcome outcome = fights(attacker, defender);
  return (removes_defender(outcome) ? worth_of(defender) : 0) -
         (removes_attacker(outcome) ? worth_of(attacker) : 0);
}

}  // namespace luzhanqi
