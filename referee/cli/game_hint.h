// A warning for a command that was not told its player's game.
#pragma once

#include <string>

#include "referee/cli/games.h"

namespace cli {

// Names the flag to add, if the first game is `played` although the player's name, or else this
// folder's settings, belong to another.
void hint_at_game(const Games& games, const GameSupport& played, const std::string& spec);

}  // namespace cli
