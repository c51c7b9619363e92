#include "replays/luzhanqi/verify.h"

#include <algorithm>

#include "base/text.h"
#include "replays/luzhanqi/judge.h"
#include "sim/luzhanqi/game_clock.h"
#include "sim/luzhanqi/tokens.h"

namespace luzhanqi {
namespace {

using Discrepancy = std::optional<std::string>;

std::string player_called(Seat seat) { return "player " + to_string(seat); }

std::string in_words(const Result& result) {
  if (result.reason == Reason::Interrupted) return "an interruption";
  return (result.winner ? "a win for " + player_called(*result.winner) : "a draw") + " by " +
         std::string(name_of(result.reason));
}

template <class Ruling, class Wanted>
bool is_ruled(const Ruling& ruling, const Wanted& wanted) {
  return std::holds_alternative<Wanted>(ruling) && std::get<Wanted>(ruling) == wanted;
}

Discrepancy check_setup(const Replay& replay, Seat seat) {
  const SeatRecord& record = replay.seat(seat);
  const bool at_fault = std::any_of(replay.faults.begin(), replay.faults.end(),
                                    [&](const Fault& fault) { return fault.seat == seat; });
  if (!record.setup) {
    if (!replay.moves.empty()) return "there are moves, but no set-up of " + player_called(seat);
    if (at_fault || replay.result.reason == Reason::Interrupted) return std::nullopt;
    // The CCGC's platform does not greet player 2 once player 1 has failed.
    if (seat == Seat::Second && record.owes_name() && !replay.faults.empty()) return std::nullopt;
    return player_called(seat) + " has no set-up, and no fault says why";
  }
  if (record.owes_name()) return player_called(seat) + " has a set-up, but gave no name";
  if (at_fault && !replay.began()) return player_called(seat) + " is blamed for a legal set-up";
  if (record.remarks.said.empty()) return std::nullopt;
  const auto received = first_received(record.remarks.said, *record.dialect);
  if (received && is_ruled(judge_setup(*received, seat, record.notation()), *record.setup))
    return std::nullopt;
  return "the set-up of " + player_called(seat) + " is not the one that it said";
}

// No time is too long for a legal move. The record has the time that passed, and the referee
// forgives what the machine took, whatever came while it was stalled itself, and some built-ins.
Discrepancy play_checked(Game& game, const MoveRecord& record, const Dialect& dialect) {
  if (game.result()) return "comes after the end, " + in_words(*game.result());
  if (const auto fault = game.position().fault_of(record.move)) {
    return "is illegal: " + explanation_of(*fault, dialect.notation());
  }
  if (const std::string& said = record.remarks.said; !said.empty()) {
    const auto received = first_received(said, dialect);
    if (!received ||
        !is_ruled(judge_move(*received, game.position(), dialect.notation()), record.move)) {
      return "is not what it said, " + base::excerpt(said);
    }
  }
  const Outcome outcome = game.play(record.move).outcome;
  if (outcome == record.outcome) return std::nullopt;
  return "is recorded as " + base::excerpt(name_of(record.outcome)) + ", but the rules give " +
         base::excerpt(name_of(outcome));
}

template <class Ruling>
bool confirms(const Ruling& ruling, const Fault& recorded) {
  const Fault* fault = std::get_if<Fault>(&ruling);
  return fault != nullptr && fault->reason == recorded.reason && fault->attempt == recorded.attempt;
}

// How long the seat had for a move after all those recorded.
std::chrono::nanoseconds final_limit(const Replay& replay, Seat seat) {
  GameClock clock(replay.start_for(seat));
  for (std::size_t i = index_of(seat); i < replay.moves.size(); i += 2)
    clock.charge(replay.moves[i].time);
  return clock.limit();
}

// Whether the evidence bears a fault out. `game` is absent for a set-up.
bool is_supported(const Fault& fault, const Replay& replay, const std::optional<Game>& game) {
  const SeatRecord& seat = replay.seat(fault.seat);
  const auto received = first_received(fault.received, *seat.dialect);
  switch (fault.reason) {
    case Reason::Crash:
      return !received;
    case Reason::Timeout:
      return !received &&
             fault.time >= std::chrono::floor<std::chrono::microseconds>(
                               game ? final_limit(replay, fault.seat) + replay.options.margin
                                    : replay.options.startup);
    case Reason::OutOfTurn:
      return game && !fault.received.empty();
    default:
      if (!received) return false;
      if (game) return confirms(judge_move(*received, game->position(), seat.notation()), fault);
      if (seat.owes_name()) return confirms(judge_name(*received, fault.seat), fault);
      return confirms(judge_setup(*received, fault.seat, seat.notation()), fault);
  }
}

Discrepancy check_faults(const Replay& replay, const std::optional<Game>& game) {
  if (replay.faults.size() > 1 && replay.faults[0].seat >= replay.faults[1].seat) {
    return "two faults must be player 1's and then player 2's";
  }
  for (const Fault& fault : replay.faults) {
    const std::string claim = (game ? "ply " + std::to_string(game->plies() + 1) : "set-up") +
                              ": the " + std::string(name_of(fault.reason)) + " of " +
                              player_called(fault.seat);
    if (game && game->result()) return claim + " comes after the end, " + in_words(*game->result());
    if (game && game->to_move() != fault.seat) return claim + " is not in its turn";
    if (!is_supported(fault, replay, game)) {
      return claim + " does not follow from its time and the bytes received, " +
             base::excerpt(fault.received);
    }
  }
  return std::nullopt;
}

Discrepancy check_verdict(const Replay& replay, const std::optional<Game>& game) {
  Result due;
  if (game && game->result()) due = *game->result();
  if (!replay.faults.empty()) due = result_of(replay.faults);
  if (due == replay.result) return std::nullopt;
  return "the verdict is " + in_words(replay.result) + ", but after " +
         std::to_string(replay.plies()) + " plies " +
         (due == Result{} ? "the game is not over" : "the rules give " + in_words(due));
}

}  // namespace

std::optional<std::string> first_discrepancy(const Replay& replay) {
  for (const Seat seat : kSeats) {
    if (auto found = check_setup(replay, seat)) return found;
  }
  std::optional<Game> game;
  if (replay.began()) game.emplace(replay.opening());
  for (std::size_t i = 0; i < replay.moves.size(); ++i) {
    const Seat mover = mover_of(i);
    if (const auto found = play_checked(*game, replay.moves[i], *replay.seat(mover).dialect)) {
      return "ply " + std::to_string(i + 1) + ": " + player_called(mover) + "'s move " +
             replay.seat(mover).notation().name(seen_by(mover, replay.moves[i].move)) + " " +
             *found;
    }
  }
  if (auto found = check_faults(replay, game)) return found;
  return check_verdict(replay, game);
}

}  // namespace luzhanqi
