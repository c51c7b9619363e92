// Who survives an attack. The table is data: a house rule changes it here and nowhere else.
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

namespace detail {

// A row an attacker, a column a defender: > win, < loss, = tie, F flag taken. Flags and landmines
// never attack; their rows only keep the table square.
inline constexpr std::array<std::string_view, kRankCount> kCombatRows{
    // FLB123456789
    "F==<<<<<<<<<",  // F
    "F===========",  // L
    "F===========",  // B
    "F>==<<<<<<<<",  // 1
    "F==>=<<<<<<<",  // 2
    "F==>>=<<<<<<",  // 3
    "F==>>>=<<<<<",  // 4
    "F==>>>>=<<<<",  // 5
    "F==>>>>>=<<<",  // 6
    "F==>>>>>>=<<",  // 7
    "F==>>>>>>>=<",  // 8
    "F==>>>>>>>>=",  // 9
};

inline constexpr auto kCombat = [] {
  std::array<std::array<Outcome, kRankCount>, kRankCount> table{};
  for (int attacker = 0; attacker < kRankCount; ++attacker) {
    for (int defender = 0; defender < kRankCount; ++defender) {
      table[attacker][defender] =
          kOutcomes[std::string_view(" ><=F").find(kCombatRows[attacker][defender])];
    }
  }
  return table;
}();

}  // namespace detail

[[nodiscard]] constexpr Outcome fight(Rank attacker, Rank defender) {
  return detail::kCombat[index_of(attacker)][index_of(defender)];
}

}  // namespace luzhanqi
