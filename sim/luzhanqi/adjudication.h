// Whether one side is so far behind that a match may stop the game. Only the pieces count, so it
// needs no player's opinion and favours no engine.
#pragma once

#include <optional>

#include "sim/luzhanqi/position.h"

namespace luzhanqi {

// The seat that is given the win, if any. Replays are verified by this rule, so a change to it
// needs a new version of their format.
[[nodiscard]] std::optional<Seat> adjudicated_winner(const Position& position);

}  // namespace luzhanqi
