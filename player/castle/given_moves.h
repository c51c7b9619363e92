// A player that is given its first actions, and does not choose those.
#pragma once

#include <memory>
#include <vector>

#include "player/castle/player.h"

namespace castle {

// It names a file of actions, one a line: a long game would not fit in a variable.
inline constexpr const char* kMovesFileVariable = "PLAY670_MOVES_FILE";

// None if that variable is not set. Throws std::invalid_argument, with the cause.
[[nodiscard]] std::vector<Action> moves_from_environment();

[[nodiscard]] std::unique_ptr<Player> with_moves(std::unique_ptr<Player> player,
                                                 std::vector<Action> moves);

}  // namespace castle
