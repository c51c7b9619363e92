// One game between two participants, from the start to the verdict.
#pragma once

#include <functional>

#include "referee/luzhanqi/opening.h"
#include "referee/luzhanqi/participant.h"
#include "replays/luzhanqi/replay.h"

namespace luzhanqi {

// Sees the game and its record so far: once the set-ups are in, and after each move, before the
// players hear of it. Returns whether to go on; if not, the game stays as if interrupted.
using Spectator = std::function<bool(const Game&, const Replay&)>;

// `replay` comes with its seats and options, and gets the set-ups, the moves and the verdict. The
// seat `set_up_first` is asked for its set-up before the other. The participants must have been
// given the `opening`. Throws host::OpeningError if one sends its own choice in the place of a
// given one, or is at fault while there are given moves to come.
void conduct_game(const std::array<Participant*, 2>& participants, Replay& replay,
                  const Spectator& spectator = {}, Seat set_up_first = Seat::First,
                  const Opening& opening = {});

}  // namespace luzhanqi
