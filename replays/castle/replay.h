// The record of one castle game.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sim/castle/game.h"

namespace castle {

struct Entrant {
  std::string name;
  std::string spec;  // The command-line argument, such as "builtin:explorer" or "./play670".

  bool operator==(const Entrant&) const = default;
};
using Team = std::vector<Entrant>;

struct GameOptions {
  Rules rules;
  std::chrono::nanoseconds time_per_move = std::chrono::seconds(1);
  std::chrono::nanoseconds startup = std::chrono::seconds(5);  // Added for the first move.
  std::chrono::nanoseconds margin = std::chrono::milliseconds(50);
  bool seed_players = false;
  bool confine = false;

  // How long the referee waits for a program's answer.
  [[nodiscard]] std::chrono::nanoseconds allowance(bool is_first_move) const {
    return time_per_move + margin + (is_first_move ? startup : std::chrono::nanoseconds());
  }

  bool operator==(const GameOptions&) const = default;
};

// One prompt and what came of it: an action, a message that was ignored, or a removal.
struct Turn {
  int seat = 0;  // From 0.
  int round = 0;
  std::string said{};
  std::optional<Action> action{};  // What `said` means, if it was appropriate.
  std::string fault{};             // Otherwise, what was wrong.
  std::optional<Fate> removal{};   // Timeout, Crash, Flood, or RoundLimit if the replay is full.
  int room = kGone;                // Where the player was afterwards.
  std::vector<Event> events{};
  std::chrono::microseconds time{};
  std::string errors{};  // Standard error since its previous turn; at a removal, the end of it all.

  bool operator==(const Turn&) const = default;
};

struct Result {
  std::optional<int> rescuer;
  int rounds = 0;
  bool interrupted = false;
  std::vector<Standing> standings;

  bool operator==(const Result&) const = default;
};

struct Replay {
  Castle castle;
  Team players;
  GameOptions options;
  std::uint64_t seed = 0;
  std::vector<Turn> turns{};
  Result result{};
  int given_turns = 0;  // So many of the first turns were not the players' own choices.

  // The game before its first turn. It refers to this replay's castle.
  [[nodiscard]] Game opening() const {
    return {castle, static_cast<int>(players.size()), options.rules, seed};
  }
  bool operator==(const Replay&) const = default;
};

}  // namespace castle
