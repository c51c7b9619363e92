#include "replays/castle/playback.h"

#include <utility>

namespace castle {
namespace {

std::string place_text(int room) {
  if (room == kOutside) return "outside";
  return room == kGone ? "out of the game" : "in room " + std::to_string(room);
}

std::optional<std::string> difference(const Turn& recorded, const Turn& ruled) {
  if (recorded.seat != ruled.seat)
    return "it is player " + std::to_string(ruled.seat + 1) + "'s turn";
  if (recorded.round != ruled.round) return "it is round " + std::to_string(ruled.round);
  if (recorded.fault != ruled.fault) return "the message is inappropriate: " + ruled.fault;
  if (!ruled.action && ruled.fault.empty()) return "the message is not one that the schema allows";
  if (ruled.action && !ruled.fault.empty()) return "the message is appropriate, but has a fault";
  if (recorded.room != ruled.room) {
    return "the player ends up " + place_text(ruled.room) + ", not " + place_text(recorded.room);
  }
  if (recorded.events != ruled.events) return "its events are not those that the rules give";
  return std::nullopt;
}

std::optional<std::string> difference(const Result& recorded, const Result& ruled) {
  if (recorded.interrupted != ruled.interrupted) {
    return ruled.interrupted ? "the turns end before the game does" : "the game is not interrupted";
  }
  if (recorded.rescuer != ruled.rescuer) {
    return ruled.rescuer ? "player " + std::to_string(*ruled.rescuer + 1) + " rescues the frog"
                         : "nobody rescues the frog";
  }
  if (recorded.rounds != ruled.rounds)
    return "the game ends in round " + std::to_string(ruled.rounds);
  for (std::size_t seat = 0; seat < ruled.standings.size(); ++seat) {
    const Standing& own = ruled.standings[seat];
    if (recorded.standings[seat] == own) continue;
    return "player " + std::to_string(seat + 1) + " ends as \"" + name_of(own.fate) + "\" with " +
           std::to_string(own.moves) + " moves, " + std::to_string(own.mistakes) +
           " mistakes and " + std::to_string(own.treasure) + " treasure: " + own.reason;
  }
  return std::nullopt;
}

// The time of an answer proves nothing, since the referee waits longer when the machine stalls. But
// it never gives up early.
std::optional<std::string> early_timeout(const Turn& turn, const GameOptions& options,
                                         bool is_first) {
  const auto allowed = std::chrono::floor<std::chrono::microseconds>(options.allowance(is_first));
  if (turn.removal != Fate::Timeout || turn.time >= allowed) return std::nullopt;
  return "the timeout comes after " + std::to_string(turn.time.count()) + " of " +
         std::to_string(allowed.count()) + " microseconds";
}

}  // namespace

void take_turn(Game& game, Turn& turn) {
  turn.seat = game.to_move();
  turn.round = game.round();
  if (std::optional<std::string> objection =
          turn.action ? game.objection(*turn.action) : std::nullopt) {
    turn.fault = std::move(*objection);
    turn.action.reset();
  }
  if (turn.removal == Fate::RoundLimit) {
    game.cut_short(turn.fault);
  } else if (turn.removal) {
    game.expel(*turn.removal, turn.fault);
  } else if (turn.action) {
    game.play(*turn.action);
  } else {
    game.reject(turn.fault);
  }
  turn.room = game.world().beings[turn.seat].room;
  turn.events = game.world().events;
}

Result result_of(const Game& game) {
  Result result{game.rescuer(), game.round(), !game.is_over(), {}};
  for (int seat = 0; seat < game.world().players(); ++seat) {
    result.standings.push_back(game.standing(seat));
  }
  return result;
}

std::optional<std::string> first_discrepancy(const Replay& replay) {
  Game game = replay.opening();
  Seats started = 0;
  Turn ruled;
  for (std::size_t i = 0; i < replay.turns.size(); ++i) {
    const auto at_turn = [i](const std::string& what) {
      return "turn " + std::to_string(i + 1) + ": " + what;
    };
    if (game.is_over()) return at_turn("the game is already over");
    ruled = replay.turns[i];
    take_turn(game, ruled);
    if (const auto what = difference(replay.turns[i], ruled)) return at_turn(*what);
    const bool is_first =
        (std::exchange(started, started | seat_bit(ruled.seat)) & seat_bit(ruled.seat)) == 0;
    // A given turn was timed by the clocks of another game.
    if (std::cmp_less(i, replay.given_turns)) continue;
    if (const auto what = early_timeout(ruled, replay.options, is_first)) return at_turn(*what);
  }
  const std::optional<std::string> what = difference(replay.result, result_of(game));
  return what ? std::optional("the result: " + *what) : std::nullopt;
}

std::string transcript_of(const Replay& replay, int seat) {
  std::string text;
  Game game = replay.opening();
  for (Turn turn : replay.turns) {
    if (turn.seat == seat) text += to_xml(game.prompt(seat));
    take_turn(game, turn);
  }
  // An interrupted game ends with the prompt that got no answer.
  if (game.standing(seat).fate != Fate::Playing || game.to_move() == seat)
    text += to_xml(game.prompt(seat));
  return text;
}

}  // namespace castle
