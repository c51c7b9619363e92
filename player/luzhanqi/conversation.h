// A player's side of one game over standard input and output.
#pragma once

#include <memory>

#include "player/luzhanqi/player.h"
#include "sim/luzhanqi/dialect.h"

namespace luzhanqi {

// Returns when the game is over, or when it is plain that no referee is there. Without `start`,
// it waits for the referee to send one. `name` is for a dialect that asks for it. Any opening
// that the environment gives is played first.
void converse(std::unique_ptr<Player> player, const Dialect& dialect, std::optional<Start> start,
              const std::string& name = {});

}  // namespace luzhanqi
