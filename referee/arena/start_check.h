// Keeps a mistyped player from losing games: its first game shows whether it can be started at all.
#pragma once

#include "referee/arena/runner.h"

namespace arena {

struct RunGames {
  // As a PlayGame. In a `first_game`, it throws for a player that fails before any output.
  std::function<Played(GameNumber game, bool first_game)> play;
  // So many sets of players take turns, a game each, and each set needs a first game. 0 if the
  // players have been tried already.
  int lineups = 0;
  Follower follow{};  // For games that depend on earlier ones.
};

// A lineup's first game is the first that the run lacks. Its other games are played meanwhile, but
// a forfeit counts only once that game is over, and if that game throws, so does the forfeit.
[[nodiscard]] PlayGame with_start_check(RunGames games, const Plan& plan, const GameSet& finished);

}  // namespace arena
