// A whole game with every rank known: a position, and the endings that arise on the board.
#pragma once

#include <optional>
#include <vector>

#include "sim/luzhanqi/messages.h"
#include "sim/luzhanqi/position.h"
#include "sim/luzhanqi/repetitions.h"
#include "sim/luzhanqi/result.h"
#include "sim/luzhanqi/rules.h"

namespace luzhanqi {

// So that every game ends, and its replay stays small enough to read. The default quiet limit ends
// a game within about 20,000 plies.
inline constexpr int kMostPlies = 1'000'000;

class Game {
 public:
  // Whatever the rules, the game is drawn after `most_plies`.
  explicit Game(const std::array<Setup, 2>& setups, const Rules& rules = kCourseRules,
                int most_plies = kMostPlies)
      : position_(setups, rules.fights), rules_(rules), most_plies_(most_plies) {}

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] const Position& position() const { return position_; }
  [[nodiscard]] Seat to_move() const { return position_.to_move(); }
  [[nodiscard]] int plies() const { return plies_; }
  // Set once the game is over: by the flag, no moves, repetition, the quiet limit or adjudication.
  [[nodiscard]] const std::optional<Result>& result() const { return result_; }

  // From now on, an attack that leaves one side hopeless ends the game: see adjudication.h.
  void allow_adjudication() { may_adjudicate_ = true; }

  // The move is in the board's frame and must be legal, in a game that is not over.
  Ply play(Move move);

  // What a seat is told of the ply just played, in its own frame: flags shown, the move's result,
  // the next turn and the end, as far as each applies.
  [[nodiscard]] std::vector<Event> events_for(Seat seat, const Ply& ply) const;
  // The same, in the place of what `events` held, for a loop that should not allocate.
  void list_events(Seat seat, const Ply& ply, std::vector<Event>& events) const;

 private:
  Position position_;
  Repetitions repetitions_;
  std::optional<Result> result_;
  Rules rules_;
  int most_plies_;
  int plies_ = 0;
  int quiet_plies_ = 0;
  bool may_adjudicate_ = false;
};

}  // namespace luzhanqi
