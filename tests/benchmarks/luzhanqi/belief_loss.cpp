// belief_loss RUN: how well the engine's belief names each player's hidden pieces in a run's games,
// beside a uniform choice among the armies that fit.
#include <cmath>
#include <cstdio>
#include <map>

#include "player/luzhanqi/analyst.h"
#include "referee/arena/run.h"
#include "replays/luzhanqi/format.h"
#include "tests/sim/luzhanqi/exact_odds.h"

namespace luzhanqi {
namespace {

// Counting armies exactly is slow, so only some turns are scored.
constexpr double kShareOfTurns = 0.05;

struct LogLoss {
  int pieces = 0;
  double belief = 0;
  double uniform = 0;
};

void score_turn(const Analyst& analyst, const Setup& truth, LogLoss& loss) {
  const Knowledge& knowledge = analyst.knowledge();
  const ArmyOdds believed = analyst.odds();
  const auto uniform = plain::exact_odds(knowledge.deductions().possible());
  for (int slot = 0; slot < kArmySize; ++slot) {
    if (!knowledge.arrangement().is_alive(kArmySize + slot)) continue;
    ++loss.pieces;
    loss.belief -= std::log(believed[slot][index_of(truth[slot])]);
    loss.uniform -= std::log(uniform[slot][index_of(truth[slot])]);
  }
}

void score_game(const Replay& replay, Seat hidden, sim::Random& random, LogLoss& loss) {
  Game game = replay.opening();
  const Seat watcher = opponent_of(hidden);
  Analyst analyst(watcher, game.position().setup(watcher));
  for (const MoveRecord& record : replay.moves) {
    if (game.to_move() == watcher && random.chance(kShareOfTurns)) {
      score_turn(analyst, game.position().setup(hidden), loss);
    }
    for (const Event& event : game.events_for(watcher, game.play(record.move))) analyst.hear(event);
  }
}

}  // namespace
}  // namespace luzhanqi

int main(int argc, char** argv) try {
  using namespace luzhanqi;
  if (argc != 2) throw std::invalid_argument("usage: belief_loss RUN");
  std::map<std::string, LogLoss> losses;
  sim::Random random(1);
  arena::Run(argv[1]).read([&](const arena::Entry& entry) {
    const Replay replay = read_replay(replays::Document(entry.replay, argv[1]));
    if (!replay.began()) return;
    for (const Seat seat : kSeats)
      score_game(replay, seat, random, losses[replay.seat(seat).entrant.name]);
  });
  for (const auto& [name, loss] : losses) {
    std::printf("%s: %d pieces, log loss %.3f against %.3f, %.1f%% lower\n", name.c_str(),
                loss.pieces, loss.belief / loss.pieces, loss.uniform / loss.pieces,
                100 * (1 - loss.belief / loss.uniform));
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
