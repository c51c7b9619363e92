// Takes recorded turns through the rules: while a game is played, and again to verify or show it.
#pragma once

#include <optional>
#include <string>

#include "replays/castle/replay.h"

namespace castle {

// Makes `turn` the game's next, and fills in what follows from the rules: the seat, the round,
// the room, the events, and a fault in the place of an action that is inappropriate.
void take_turn(Game& game, Turn& turn);

[[nodiscard]] Result result_of(const Game& game);

// The first thing in the replay that the rules do not bear out.
[[nodiscard]] std::optional<std::string> first_discrepancy(const Replay& replay);

// All that a seat, from 0, was sent.
[[nodiscard]] std::string transcript_of(const Replay& replay, int seat);

}  // namespace castle
