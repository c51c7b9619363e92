// All that differs between the ways in which Luzhanqi is played: fights, endings and limits.
#pragma once

#include "sim/luzhanqi/combat.h"

namespace luzhanqi {

inline constexpr Fights kCourseFights;

// The defaults are the course's. A quiet ply is one without an attack.
struct Rules {
  Fights fights = kCourseFights;
  // An arrangement that comes up this often between two attacks draws the game. 0 for never.
  int repetitions = 10;
  // This many quiet plies in a row, by both players together, end the game. 0 for no limit.
  int max_quiet = 400;
  // Whether the last of those plies loses for its mover, and does not draw.
  bool quiet_limit_loses = false;
  // A player with no move on its turn loses, unless this is set and its opponent has none either.
  bool deadlock_draws = false;

  [[nodiscard]] constexpr bool reaches_quiet_limit(int quiet_plies) const {
    return max_quiet > 0 && quiet_plies >= max_quiet;
  }

  bool operator==(const Rules&) const = default;
};

inline constexpr Rules kCourseRules;

// Those of the Chinese university computer games championship.
inline constexpr Rules kCcgcRules = [] {
  Rules rules{.repetitions = 0, .max_quiet = 31, .quiet_limit_loses = true, .deadlock_draws = true};
  rules.fights.set_landmine_attacks(Outcome::Loss);
  rules.fights.set(Rank::Bomb, Rank::Flag, Outcome::Tie);
  return rules;
}();

}  // namespace luzhanqi
