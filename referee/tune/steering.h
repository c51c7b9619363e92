// Gives each game of a tuning the values that the games before it have led to, and keeps the plot.
#pragma once

#include <array>

#include "referee/arena/start_check.h"
#include "referee/host/placeholders.h"

namespace tune {

// As arena::RunGames::play, where each side is given these numbers.
using PlayWithNumbers = std::function<arena::Played(arena::GameNumber game, bool first_game,
                                                    const std::array<host::Variables, 2>& sides)>;

// For a run that tunes nothing.
[[nodiscard]] inline auto without_numbers(PlayWithNumbers play) {
  return [play = std::move(play)](arena::GameNumber game, bool first_game) {
    return play(game, first_game, {});
  };
}

// The run's scoreboard must be a tune::Scoreboard. No game of the search waits for another, so the
// values depend on the order in which games end.
[[nodiscard]] arena::RunGames steered(const arena::Plan& plan, PlayWithNumbers play);

}  // namespace tune
