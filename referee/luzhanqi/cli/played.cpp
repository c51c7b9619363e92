#include "referee/luzhanqi/cli/played.h"

#include <algorithm>

#include "base/digest.h"
#include "referee/arena/game_result.h"
#include "replays/luzhanqi/format.h"
#include "replays/luzhanqi/verdict_text.h"

namespace cli {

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
