#include "sim/luzhanqi/game.h"

#include <cassert>

#include "sim/luzhanqi/adjudication.h"
#include "sim/luzhanqi/endings.h"

namespace luzhanqi {

Ply Game::play(Move move) {
  assert(!result_);
  const Ply ply = position_.play(move);
  ++plies_;
  quiet_plies_ = ply.outcome == Outcome::Move ? quiet_plies_ + 1 : 0;
  const int occurrences = repetitions_.record(position_.arrangement().hash(), ply.outcome);
  if (const auto result = result_after(rules_, ply, position_, quiet_plies_, occurrences)) {
    result_ = result;
  } else if (plies_ == most_plies_) {
    result_ = {std::nullopt, Reason::QuietLimit};
  } else if (may_adjudicate_ && ply.outcome != Outcome::Move) {
    if (const auto winner = adjudicated_winner(position_)) result_ = {winner, Reason::Adjudication};
  }
  return ply;
}

std::vector<Event> Game::events_for(Seat seat, const Ply& ply) const {
  std::vector<Event> events;
  events.reserve(5);
  list_events(seat, ply, events);
  return events;
}

void Game::list_events(Seat seat, const Ply& ply, std::vector<Event>& events) const {
  events.clear();
  if (!result_ || result_->reason == Reason::NoMoves) {
    const auto show_flag = [&](Seat owner) {
      const auto& flag = ply.flags_shown[index_of(owner)];
      if (flag) events.emplace_back(FlagShown{owner, seen_by(seat, *flag)});
    };
    if (ply.outcome != Outcome::Move) {
      show_flag(ply.mover);
      show_flag(opponent_of(ply.mover));
    }
    events.emplace_back(MoveResult{ply.mover, seen_by(seat, ply.move), ply.outcome});
    events.emplace_back(Turn{to_move()});
  } else if (result_->reason == Reason::Flag) {
    events.emplace_back(FlagTaken{ply.mover, ply.outcome});
  }
  if (result_) events.emplace_back(End{result_->winner});
}

}  // namespace luzhanqi
