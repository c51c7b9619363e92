// Plays one castle game between built-in players and programs.
#pragma once

#include <functional>
#include <limits>
#include <memory>
#include <vector>

#include "referee/castle/opening.h"
#include "referee/castle/participant.h"
#include "referee/host/placeholders.h"
#include "referee/isolation/isolation.h"

namespace castle {

using Participants = std::vector<std::unique_ptr<Participant>>;

// Which part of a game the players choose.
struct Stretch {
  Opening opening{};
  int last_turn = std::numeric_limits<int>::max();  // The game stays as if interrupted after it.
  std::optional<std::uint64_t>
      players_seed{};  // In the place of the game's, for the players alone.
  // Where this gives a participant, that takes the seat, and the replay's player is not started.
  std::function<std::unique_ptr<Participant>(int seat)> stand_in{};
};

// The game loop. Adds the turns and the result to a replay that has the rest. The participants must
// have been given the opening. Throws host::OpeningError if one answers anything else.
void conduct_game(Replay& replay, const Participants& participants, const Stretch& stretch = {});

// The same, after seating the replay's players. Any thread may call it. Throws host::StartError
// for a player that cannot be started, which in a `first_game` includes failing before any output.
// A game that the machine spoils is played again; if the fault lasts, this throws
// host::MachineFault. Each program is given the `numbers`.
void play_game(Replay& replay, bool first_game, isolation::Isolation& isolation,
               const host::Variables& numbers = {}, const Stretch& stretch = {});

}  // namespace castle
