// Plays one castle game between built-in players and programs.
#pragma once

#include <memory>
#include <vector>

#include "referee/castle/participant.h"
#include "referee/host/placeholders.h"
#include "referee/isolation/isolation.h"

namespace castle {

using Participants = std::vector<std::unique_ptr<Participant>>;

// The game loop. Adds the turns and the result to a replay that has the rest.
void conduct_game(Replay& replay, const Participants& participants);

// The same, after seating the replay's players. Any thread may call it. Throws host::StartError
// for a player that cannot be started, which in a `first_game` includes failing before any output.
// A game that the machine spoils is played again; if the fault lasts, this throws
// host::MachineFault. Each program is given the `numbers`.
void play_game(Replay& replay, bool first_game, isolation::Isolation& isolation,
               const host::Variables& numbers = {});

}  // namespace castle
