// The forms of a player on the command line.
#pragma once

#include <string>
#include <string_view>

#include "player/luzhanqi/given_setup.h"
#include "player/luzhanqi/player.h"
#include "referee/host/command.h"
#include "replays/luzhanqi/replay.h"

namespace luzhanqi {

struct PlayerSpec {
  enum class Kind { Builtin, Human, Program };

  Kind kind;
  std::string text;  // Without its prefix.
  const Dialect* dialect;
};

[[nodiscard]] constexpr bool is_human(std::string_view argument) { return argument == "human"; }

// Throws std::invalid_argument for a dialect before a player that is no program.
[[nodiscard]] PlayerSpec parse_spec(std::string_view argument);

// The rules for these players where none are given: those of the first whose dialect has its own.
[[nodiscard]] Rules rules_implied_by(std::span<const Entrant> entrants);

// Throws std::invalid_argument, with the reason, unless its dialect can express such a game.
void require_expressible(const Entrant& entrant, const GameOptions& options);

// A player that knows of the game's clock may spend it as it likes. Any other is told a time for
// each move at which even a long game fits.
[[nodiscard]] std::chrono::nanoseconds move_time_within(std::chrono::nanoseconds time_per_game,
                                                        const std::string& player);

// The threads that one player may use while `games_at_once` games run: PLAY4500_THREADS if the user
// has set it, and otherwise an equal share of the cores.
[[nodiscard]] int threads_for_each_player(int games_at_once);

// How a program is run for one game. It is given its `context`'s seed only if the options say so.
[[nodiscard]] host::Command command_for(const PlayerSpec& program, const Start& start,
                                        const GameOptions& options, const PlayerContext& context,
                                        const SeatOpening& opening = {});

}  // namespace luzhanqi
