// The record of one game of Luzhanqi.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sim/luzhanqi/dialects/dialects.h"
#include "sim/luzhanqi/game.h"

namespace luzhanqi {

// A player as the user entered it.
struct Entrant {
  std::string name;
  std::string spec;  // The command-line argument, such as "builtin:random" or "./play4500".
  std::chrono::nanoseconds time_per_move = std::chrono::seconds(1);  // 0 for a person.

  bool operator==(const Entrant&) const = default;
};

// Hopeless games are stopped, but for a sample that shows how often that is wrong.
struct Adjudication {
  int play_on_percent = 10;

  bool operator==(const Adjudication&) const = default;
};

struct GameOptions {
  std::chrono::nanoseconds startup = std::chrono::seconds(5);
  std::chrono::nanoseconds margin = std::chrono::milliseconds(50);
  Rules rules{};
  bool seed_players = false;
  bool confine = false;
  std::optional<std::chrono::nanoseconds> time_per_game{};  // For all of one player's moves.
  std::optional<Adjudication> adjudication{};

  bool operator==(const GameOptions&) const = default;
};

[[nodiscard]] inline Start start_of(Seat seat, const Entrant& entrant, const GameOptions& options) {
  return {seat, entrant.time_per_move, options.rules, options.time_per_game};
}

// What came with a set-up or a move.
struct Remarks {
  std::string said;    // The message's bytes, unless they are the usual spelling.
  std::string errors;  // Standard error since the player's previous message.

  [[nodiscard]] bool empty() const { return said.empty() && errors.empty(); }
  bool operator==(const Remarks&) const = default;
};

struct SeatRecord {
  Entrant entrant;
  const Dialect* dialect = &default_dialect();
  std::optional<Setup> setup{};  // In its owner's frame. Nothing if no legal one came.
  Remarks remarks{};
  std::optional<std::string> introduction{};  // The name that it gave, if its dialect asks for one.
  bool is_setup_given = false;                // It did not choose its set-up.

  [[nodiscard]] const Notation& notation() const { return dialect->notation(); }
  // Whether its game got no further than the greeting.
  [[nodiscard]] bool owes_name() const { return dialect->asks_name() && !introduction; }

  bool operator==(const SeatRecord&) const = default;
};

struct MoveRecord {
  Move move;  // In the board's frame.
  Outcome outcome = Outcome::Move;
  std::chrono::microseconds time{};
  Remarks remarks{};

  bool operator==(const MoveRecord&) const = default;
};

// What a seat did in the place of a set-up or a move: it broke a rule, or resigned.
struct Fault {
  Seat seat = Seat::First;
  Reason reason = Reason::Crash;
  std::string rule{};             // In one sentence, for the player's author.
  std::string received{};         // The bytes, if any came.
  std::optional<Move> attempt{};  // In the board's frame, if the bytes were a move.
  std::chrono::microseconds time{};
  std::string errors{};  // The end of its standard error.

  bool operator==(const Fault&) const = default;
};

struct Replay {
  std::array<SeatRecord, 2> seats;
  GameOptions options;
  std::uint64_t seed = 0;
  std::vector<MoveRecord> moves;  // Player 1's first. Only legal ones.
  Result result;
  std::vector<Fault> faults;  // Two only if both set-ups were at fault.
  int given_plies = 0;        // So many of the first moves were not the players' own choices.

  [[nodiscard]] const SeatRecord& seat(Seat which) const { return seats[index_of(which)]; }
  [[nodiscard]] int plies() const { return static_cast<int>(moves.size()); }
  // Whether both set-ups were legal. If not, there are no moves.
  [[nodiscard]] bool began() const { return seats[0].setup && seats[1].setup; }
  // Whether it is of the sample that adjudication leaves alone.
  [[nodiscard]] bool is_played_on() const {
    return options.adjudication &&
           static_cast<int>(seed % 100) < options.adjudication->play_on_percent;
  }
  // The game before its first move. It must have begun.
  [[nodiscard]] Game opening() const {
    // The first release had no limit on plies, and its longer games must still open.
    Game game({seats[0].setup.value(), seats[1].setup.value()}, options.rules,
              plies() > kMostPlies ? plies() + 1 : kMostPlies);
    if (options.adjudication && !is_played_on()) game.allow_adjudication();
    return game;
  }
  // What a seat is told before its set-up.
  [[nodiscard]] Start start_for(Seat which) const {
    return start_of(which, seat(which).entrant, options);
  }
  // The ply, from 1, in whose place the faults stand; 0 for the set-ups.
  [[nodiscard]] int ply_of_faults() const { return began() ? plies() + 1 : 0; }

  bool operator==(const Replay&) const = default;
};

// Who makes moves[index].
[[nodiscard]] constexpr Seat mover_of(std::size_t index) { return kSeats[index % 2]; }

}  // namespace luzhanqi
