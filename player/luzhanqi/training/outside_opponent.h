// An opponent that the trainer does not hold, such as a program. Somebody else referees its games.
#pragma once

#include <functional>

#include "player/luzhanqi/builtins.h"

namespace luzhanqi {

struct OutsideResult {
  std::optional<Setup> army;  // The opponent's. Nothing if it forfeited, which teaches nothing.
  std::optional<Seat> winner;
  int plies = 0;
};

// Plays one game, with a player from `learner` in that seat. If it begins the game again, it makes
// another. Called from several threads at once. What it throws abandons the round.
using OutsideOpponent =
    std::function<OutsideResult(const PlayerFactory& learner, Seat seat, std::uint64_t seed)>;

}  // namespace luzhanqi
