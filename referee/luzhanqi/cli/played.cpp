#include "referee/luzhanqi/cli/played.h"

#include <algorithm>

#include "base/digest.h"
#include "referee/arena/game_result.h"
#include "replays/luzhanqi/format.h"
#include "replays/luzhanqi/verdict_text.h"

namespace cli {
namespace {

arena::PlayedOn played_on(const luzhanqi::Replay& replay) {
  arena::PlayedOn sample;
  luzhanqi::Game game = replay.opening();
  game.allow_adjudication();
  for (const luzhanqi::MoveRecord& record : replay.moves) {
    sample.microseconds += record.time.count();
    if (game.result()) {
      sample.saved_microseconds += record.time.count();
    } else {
      game.play(record.move);
    }
  }
  if (game.result() && game.result()->reason == luzhanqi::Reason::Adjudication) {
    sample.winner = number_of(*game.result()->winner);
  }
  return sample;
}

}  // namespace

arena::Played played_of(const luzhanqi::Replay& replay) {
  arena::GameResult result{.winner = replay.result.winner ? number_of(*replay.result.winner) : 0,
                           .reason = std::string(name_of(replay.result.reason)),
                           .plies = replay.plies()};
  std::string course = result.reason;
  for (const luzhanqi::SeatRecord& seat : replay.seats) {
    if (seat.setup) course += to_string(luzhanqi::placements_of(*seat.setup));
  }
  for (std::size_t ply = 0; ply < replay.moves.size(); ++ply) {
    course += to_string(replay.moves[ply].move);
    result.times[ply % 2].add(replay.moves[ply].time.count());
  }
  // The move that lost on time is the one that its author most needs to see as the worst.
  for (const luzhanqi::Fault& fault : replay.faults) {
    const bool late_move = replay.began() && fault.reason == luzhanqi::Reason::Timeout;
    if (late_move) result.times[index_of(fault.seat)].add(fault.time.count());
  }
  if (replay.is_played_on() && replay.began()) result.played_on = played_on(replay);
  result.digest = base::digest_text(base::digest(course));
  return {.replay = {},
          .summary = format_result(result),
          .forfeit = is_forfeit(replay.result.reason),
          .interrupted = replay.result.reason == luzhanqi::Reason::Interrupted,
          .crashed = std::any_of(
              replay.faults.begin(), replay.faults.end(),
              [](const luzhanqi::Fault& fault) { return fault.reason == luzhanqi::Reason::Crash; }),
          .notice = is_forfeit(replay.result.reason) ? headline(replay) : ""};
}

}  // namespace cli
