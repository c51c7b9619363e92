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

// Those of every other move from `first`. A quick player takes the same time again and again.
void add_times(arena::MoveTimes& times, const std::vector<luzhanqi::MoveRecord>& moves,
               std::size_t first) {
  for (std::size_t next = first; first < moves.size(); first = next) {
    while (next < moves.size() && moves[next].time == moves[first].time) next += 2;
    times.add(moves[first].time.count(), static_cast<std::int64_t>(next - first) / 2);
  }
}

}  // namespace

arena::Played played_of(const luzhanqi::Replay& replay) {
  arena::GameResult result{.winner = replay.result.winner ? number_of(*replay.result.winner) : 0,
                           .reason = std::string(name_of(replay.result.reason)),
                           .plies = replay.plies()};
  std::string course = result.reason;
  course.reserve(512 + luzhanqi::kLongestMoveName * replay.moves.size());
  for (const luzhanqi::SeatRecord& seat : replay.seats) {
    if (seat.setup) course += to_string(*seat.setup);
  }
  const std::size_t start = course.size();
  course.resize(start + luzhanqi::kLongestMoveName * replay.moves.size());
  char* end = course.data() + start;
  for (const luzhanqi::MoveRecord& record : replay.moves) end = write_name(record.move, end);
  course.resize(end - course.data());
  for (std::size_t seat = 0; seat < 2; ++seat) add_times(result.times[seat], replay.moves, seat);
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
