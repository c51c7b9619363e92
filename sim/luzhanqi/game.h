// A whole game with every rank known: a position, and the endings that arise on the board.
#pragma once

#include <optional>
#include <vector>

#include "sim/luzhanqi/messages.h"
#include "sim/luzhanqi/position.h"
#include "sim/luzhanqi/repetitions.h"
#include "sim/luzhanqi/result.h"

namespace luzhanqi {

inline constexpr int kDefaultMaxQuiet = 400;
// So that every game ends, and its replay stays small enough to read. The default quiet limit ends
// a game within about 20,000 plies.
inline constexpr int kMostPlies = 1'000'000;

class Game {
 public:
  // A `max_quiet` of 0 lifts the draw after that many plies without an attack. The same draw
  // comes after `most_plies` in all.
  explicit Game(const std::array<Setup, 2>& setups, int max_quiet = kDefaultMaxQuiet,
                int most_plies = kMostPlies)
      : position_(setups), max_quiet_(max_quiet), most_plies_(most_plies) {}

  [[nodiscard]] const Position& position() const { return position_; }
  [[nodiscard]] Seat to_move() const { return position_.to_move(); }
  [[nodiscard]] int plies() const { return plies_; }
  // Set once the game is over: by the flag, no moves, repetition or the quiet limit.
  [[nodiscard]] const std::optional<Result>& result() const { return result_; }

  // The move is in the board's frame and must be legal, in a game that is not over.
  Ply play(Move move);

  // What a seat is told of the ply just played, in its own frame: flags shown, the move's result,
  // the next turn and the end, as far as each applies.
  [[nodiscard]] std::vector<Event> events_for(Seat seat, const Ply& ply) const;

 private:
  Position position_;
  Repetitions repetitions_;
  std::optional<Result> result_;
  int max_quiet_;
  int most_plies_;
  int plies_ = 0;
  int quiet_plies_ = 0;
};

}  // namespace luzhanqi
