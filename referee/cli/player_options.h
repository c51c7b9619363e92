// The options that the players of any game are run with: who they are, their clocks and the seed.
#pragma once

#include "referee/cli/options.h"
#include "referee/cli/roster.h"

namespace cli {

struct PlayerOptions {
  // What differs between games.
  struct Terms {
    std::string seed_variable;  // In the environment of a program.
    std::string startup_help;
    Zero zero_startup = Zero::Refused;
  };

  Roster roster;
  std::chrono::nanoseconds time_per_move = std::chrono::seconds(1);
  bool has_time_per_move = false;      // Whether the user gave it.
  std::vector<std::string> own_times;  // Each is NAME=TIME.
  std::chrono::nanoseconds startup = std::chrono::seconds(5);
  std::chrono::nanoseconds margin = std::chrono::milliseconds(50);
  std::uint64_t seed = 0;
  bool seed_players = false;
  bool confine = false;

  // --time/move, --startup and --margin.
  void add_clocks_to(CLI::App& command, const Terms& terms);
  // Those, the roster, --seed, --seed-players and --confine.
  void add_to(CLI::App& command, const Terms& terms);
  // --time/move-of, for a game in which each player has a clock of its own.
  void add_own_times_to(CLI::App& command);

  // The time for a move of each of the `players`. Throws if --time/move-of names none of them.
  [[nodiscard]] std::vector<std::chrono::nanoseconds> times_of(
      const std::vector<NamedPlayer>& players) const;
  // The same, where each has these `times` unless --time/move-of says otherwise.
  [[nodiscard]] std::vector<std::chrono::nanoseconds> times_of(
      const std::vector<NamedPlayer>& players, std::vector<std::chrono::nanoseconds> times) const;
};

}  // namespace cli
