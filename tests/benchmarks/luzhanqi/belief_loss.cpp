// belief_loss RUN [WEIGHTS]: how well the engine's belief names each player's hidden pieces in a
// run's games, beside a uniform choice among the armies that fit.
#include <cmath>
#include <cstdio>
#include <map>

#include "player/luzhanqi/engine/memory.h"
#include "player/luzhanqi/network/belief_network.h"
#include "referee/arena/run.h"
#include "replays/luzhanqi/format.h"
#include "tests/sim/luzhanqi/exact_odds.h"

namespace luzhanqi {
namespace {

// Counting armies exactly is slow, so only some turns are scored.
constexpr double kShareOfTurns = 0.1;

struct LogLoss {
  int pieces = 0;
  double belief = 0;
  double uniform = 0;

  LogLoss& operator+=(const LogLoss& other) {
    return *this = {pieces + other.pieces, belief + other.belief, uniform + other.uniform};
  }
};

LogLoss score_turn(const Memory& memory, const Setup& truth, BeliefNetwork& network) {
  const Knowledge& knowledge = memory.perception.knowledge();
  const ArmyOdds believed = network.odds({memory.perception, memory.enemy_history});
  const auto uniform = plain::exact_odds(knowledge.deductions().possible());
  LogLoss loss;
  for (int slot = 0; slot < kArmySize; ++slot) {
    if (!knowledge.arrangement().is_alive(kArmySize + slot)) continue;
    const int rank = index_of(truth[slot]);
    loss += {1, -std::log(believed[slot][rank]), -std::log(uniform[slot][rank])};
  }
  return loss;
}

struct GameLoss {
  LogLoss whole;
  LogLoss last_quarter;
};

GameLoss score_game(const Replay& replay, Seat hidden, BeliefNetwork& network,
                    sim::Random& random) {
  Game game = replay.opening();
  const Seat watcher = opponent_of(hidden);
  Memory memory(watcher, game.position().setup(watcher), game.rules());
  GameLoss loss;
  for (const MoveRecord& record : replay.moves) {
    if (game.to_move() == watcher && random.chance(kShareOfTurns)) {
      const LogLoss turn = score_turn(memory, game.position().setup(hidden), network);
      loss.whole += turn;
      if (game.plies() >= std::ssize(replay.moves) * 3 / 4) loss.last_quarter += turn;
    }
    for (const Event& event : game.events_for(watcher, game.play(record.move))) memory.hear(event);
  }
  return loss;
}

// The pieces of one game are far from independent, so the 95% interval is over games.
void report(const std::string& name, const std::vector<LogLoss>& games) {
  LogLoss all;
  for (const LogLoss& game : games) all += game;
  const double ratio = all.belief / all.uniform;
  double squares = 0;
  for (const LogLoss& game : games) squares += std::pow(game.belief - ratio * game.uniform, 2);
  std::printf("%s: %d pieces in %zu games, log loss %.3f against %.3f, %.1f%% lower (+-%.1f)\n",
              name.c_str(), all.pieces, games.size(), all.belief / all.pieces,
              all.uniform / all.pieces, 100 * (1 - ratio), 196 * std::sqrt(squares) / all.uniform);
}

}  // namespace
}  // namespace luzhanqi

int main(int argc, char** argv) try {
  using namespace luzhanqi;
  if (argc != 2 && argc != 3) throw std::invalid_argument("usage: belief_loss RUN [WEIGHTS]");
  const SharedWeights weights = argc == 3 ? load_weights(argv[2]) : shipped_weights();
  BeliefNetwork network(*weights);
  std::map<std::string, std::vector<LogLoss>> losses;
  sim::Random random(1);
  arena::Run(argv[1]).read([&](const arena::Entry& entry) {
    const Replay replay = read_replay(base::Document(entry.replay, argv[1]));
    if (!replay.began()) return;
    for (const Seat seat : kSeats) {
      const std::string& name = replay.seat(seat).entrant.name;
      const GameLoss loss = score_game(replay, seat, network, random);
      losses[name].push_back(loss.whole);
      losses[name + ", in the last quarter of a game"].push_back(loss.last_quarter);
    }
  });
  for (const auto& [name, games] : losses) report(name, games);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
