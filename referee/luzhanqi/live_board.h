// Shows a game as it is played.
#pragma once

#include "referee/luzhanqi/game_loop.h"

namespace luzhanqi {

// Prints every position on the file descriptor `stream`: on a terminal that is tall enough, each in
// the place of the one before.
[[nodiscard]] Spectator live_board(int stream);

}  // namespace luzhanqi
