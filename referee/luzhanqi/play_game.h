// Plays one game between any two players.
#pragma once

#include <memory>

#include "referee/host/placeholders.h"
#include "referee/luzhanqi/game_loop.h"

namespace luzhanqi {

struct Hosting;

struct Matchup {
  std::array<Entrant, 2> entrants;  // Player 1, then player 2.
  GameOptions options{};
  std::uint64_t seed = 0;
  int threads = 1;  // For each player: see host::threads_for_each_player.
  // In a player's first game, a non-zero exit before any output means that it cannot be started.
  // Later it is a crash like any other.
  std::array<bool, 2> first_game{true, true};
  const Hosting* hosting = nullptr;  // Without it, programs have no sandbox.
  Opening opening{};
  std::array<host::Variables, 2> numbers{};  // For each player's environment and placeholders.
  // Where this gives a participant, that takes the seat, and the entrant is not started.
  std::function<std::unique_ptr<Participant>(Seat)> stand_in{};
};

// Any number of threads may play at once. After Ctrl-C (see host::catch_interrupts) it returns the
// game as interrupted. Throws host::StartError for a player that cannot be started. A game that
// the machine spoils is played again, unless a person is in it; then, or if the fault lasts, this
// throws host::MachineFault. For an opening, it throws as conduct_game() does.
[[nodiscard]] Replay play_game(const Matchup& matchup, const Spectator& spectator = {});

// Starts the player, waits for its first message and ends it. Throws just when its first game
// would.
void require_startable(const Entrant& entrant, const GameOptions& options,
                       const Hosting* hosting = nullptr);

}  // namespace luzhanqi
