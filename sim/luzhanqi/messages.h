// What the referee and a player say to each other, in any dialect. Squares are in that player's
// frame.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "sim/luzhanqi/move_fault.h"
#include "sim/luzhanqi/rules.h"
#include "sim/luzhanqi/setup.h"

namespace luzhanqi {

// Before the start, in a dialect that asks for a player's name.
struct Greeting {
  Seat seat;
  bool operator==(const Greeting&) const = default;
};

struct Start {
  Seat seat;
  std::chrono::nanoseconds time_per_move{};
  Rules rules{};
  std::optional<std::chrono::nanoseconds> time_per_game{};  // For all of this seat's moves.
  std::optional<Setup> setup{};  // The one that it is to field, if it may not choose.
  bool operator==(const Start&) const = default;
};

struct Turn {
  Seat seat;
  bool operator==(const Turn&) const = default;
};

struct FlagShown {
  Seat owner;
  Square square;
  bool operator==(const FlagShown&) const = default;
};

struct MoveResult {
  Seat mover;
  Move move;
  Outcome outcome;
  bool operator==(const MoveResult&) const = default;
};

// In the place of a MoveResult, before the end.
struct FlagTaken {
  Seat mover;
  Outcome outcome;
  bool operator==(const FlagTaken&) const = default;
};

struct SetupRefused {
  bool operator==(const SetupRefused&) const = default;
};

struct MoveRefused {
  std::optional<Move> move;  // Nothing if it was malformed.
  MoveFault fault;
  bool operator==(const MoveRefused&) const = default;
};

struct End {
  std::optional<Seat> winner;
  bool operator==(const End&) const = default;
};

// From the referee.
using Event = std::variant<Greeting, Start, Turn, FlagShown, MoveResult, FlagTaken, SetupRefused,
                           MoveRefused, End>;

// Well formed, but not yet checked against the rules: see make_setup.
struct SetupMessage {
  std::vector<Placement> placements;
  bool operator==(const SetupMessage&) const = default;
};

struct Resignation {
  bool operator==(const Resignation&) const = default;
};

// The answer to a Greeting.
struct Introduction {
  std::string name;  // Any bytes but a line break.
  bool operator==(const Introduction&) const = default;
};

// From a player.
using Message = std::variant<SetupMessage, Move, Resignation, Introduction>;

}  // namespace luzhanqi
