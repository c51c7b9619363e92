// What a game gives `ask`, `puzzles`, `export` and the report on losses. Seats and plies count
// from 1, and a move is in the words of the game's replays.
#pragma once

#include <chrono>
#include <compare>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.h"

namespace isolation {
class Isolation;
struct Entrants;
}  // namespace isolation

namespace study {

class Row;

struct Player {
  std::string name;
  std::string spec;

  auto operator<=>(const Player&) const = default;
};

// Something that players lose, such as games or material.
struct Measure {
  std::string_view key;  // In JSON.
  std::string_view title;
  bool needs_analysis = false;
};

struct Loss {
  int seat;
  const Measure* measure;
  double cost;
  // Each of these is empty where it has no meaning.
  std::string phase;
  std::string piece;
  std::string kind;
};

// A choice at which a player went wrong.
struct Puzzle {
  std::string position;  // A replay that stops before the choice, as JSON.
  std::string identity;  // The same wherever that choice comes up.
  std::string kind;
  std::string played;
  std::string best{};
  std::optional<std::vector<std::string>> accepted{};  // Nothing if all but a forfeit will do.
  double loss = 0;                                     // In win chance.
};

// Stands before one choice of a verified replay: a ply, or a fault in its place. Each function that
// takes `nodes` spends about so much on analysis, none for 0, and gives the same answer every time.
class Cursor {
 public:
  virtual ~Cursor() = default;

  // It is independent, so another thread may use it.
  [[nodiscard]] virtual std::unique_ptr<Cursor> clone() const = 0;
  [[nodiscard]] virtual std::vector<Player> players() const = 0;
  [[nodiscard]] virtual std::int64_t choices_left() const = 0;
  [[nodiscard]] bool is_at_end() const { return choices_left() == 0; }

  // Call it before advancing, if any `nodes` below will be more than 0.
  virtual void prepare_analysis() {}

  // The rest need a choice to stand before.
  virtual void advance() = 0;
  [[nodiscard]] virtual int ply() const = 0;  // 0 for a fault before the first.
  [[nodiscard]] virtual int seat() const = 0;
  // Whether the player was given this move, and so is not to blame for it.
  [[nodiscard]] virtual bool is_given() const = 0;

  // Writes the values of GameStudy::columns(). Those of analysis are null if `nodes` is 0. Returns
  // false if the choice is no ply.
  [[nodiscard]] virtual bool write_row(Row& row, std::uint64_t nodes) const = 0;
  // What any seat loses by this choice.
  [[nodiscard]] virtual std::vector<Loss> losses(std::uint64_t nodes) const = 0;
  // The kind of rule that the player broke here. Empty if it broke none.
  [[nodiscard]] virtual std::string forfeit() const = 0;
  // Where it broke one. Nothing if a player could not be given so long a game.
  [[nodiscard]] virtual std::optional<Puzzle> forfeit_puzzle() const = 0;
  // How bad the move seems at first sight; 0 unless it might make a puzzle.
  [[nodiscard]] virtual double suspicion(std::uint64_t /*nodes*/) const { return 0; }
  // Nothing unless a much longer look bears that out.
  [[nodiscard]] virtual std::optional<Puzzle> mistake_puzzle(std::uint64_t /*nodes*/) const {
    return std::nullopt;
  }
};

// What is not given is as in the replay.
struct Terms {
  std::optional<std::chrono::nanoseconds> time_per_move;
  std::optional<std::chrono::nanoseconds> startup;
  std::optional<std::chrono::nanoseconds> margin;
  std::optional<std::uint64_t> seed;
  bool confine = false;
};

struct Question {
  Player player;
  int ply;
  int seat;  // It matters only at ply 0, which asks for what comes before the first ply.
  Terms terms;
};

struct Reply {
  int seat = 0;
  std::string sight{};  // What that seat saw, in printable lines.
  std::optional<std::string> move{};
  std::string reason{};  // Why there is no move, as verdicts name it. Empty if none was due.
  bool is_forfeit = false;
  std::string explanation{};  // Of a forfeit, in printable lines.
  std::chrono::microseconds time{};
  std::string errors{};  // Its standard error during the move.
  // Who had the seat in the replay, and its move there, if it made one.
  std::string played_by{};
  std::optional<std::string> played{};
};

// A function that takes a replay throws base::FormatError with the first discrepancy in it.
class GameStudy {
 public:
  virtual ~GameStudy() = default;

  [[nodiscard]] virtual std::unique_ptr<Cursor> open(const base::Document& replay) const = 0;
  // Those of an exported row that are the game's own.
  [[nodiscard]] virtual std::vector<std::string> columns(bool analysed) const = 0;
  [[nodiscard]] virtual std::vector<const Measure*> measures() const = 0;

  [[nodiscard]] virtual isolation::Entrants entrants(const Player& player) const = 0;
  // Gives the player its seat's game up to the ply, and has it choose. Throws host::StartError,
  // such as host::OpeningError, and std::invalid_argument for a ply that the game does not have.
  [[nodiscard]] virtual Reply ask(const base::Document& replay, const Question& question,
                                  isolation::Isolation& isolation) const = 0;
  // Has the player choose its turn before that ply as well, and returns the first rule that it
  // breaks in the two, if any. What it prints after a choice of its own shows only a turn later.
  // The question must be one that ask() takes.
  [[nodiscard]] virtual std::optional<Reply> forfeit_from_turn_before(
      const base::Document& replay, const Question& question,
      isolation::Isolation& isolation) const = 0;
};

}  // namespace study
