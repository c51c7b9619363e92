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

struct Start {
  Seat seat;
  std::chrono::nanoseconds time_per_move{};
  Rules rules{};
  std::optional<std::chrono::nanoseconds> time_per_game{};  // For all of this seat's moves.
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
using Event = std::variant<Start, Turn, FlagShown, MoveResult, SetupRefused, MoveRefused, End>;

// Well formed, but not yet checked against the rules: see make_setup.
struct SetupMessage {
  std::vector<Placement> placements;
  bool operator==(const SetupMessage&) const = default;
};

struct Resignation {
  bool operator==(const Resignation&) const = default;
};

// From a player.
using Message = std::variant<SetupMessage, Move, Resignation>;

}  // namespace luzhanqi
