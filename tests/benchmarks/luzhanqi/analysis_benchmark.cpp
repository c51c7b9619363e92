// How far the analysis of a ply agrees with a search that is many times as deep.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <cmath>

#include "player/luzhanqi/analyst.h"
#include "tests/player/luzhanqi/table.h"

namespace luzhanqi {
namespace {

constexpr int kCases = 60;
// In win chance, as the viewer marks them.
constexpr float kInaccuracy = 0.05F;
constexpr float kBlunder = 0.15F;

// Three moves in one position, and what the deep search finds that two of them lose.
struct Case {
  Memory memory;
  Move best;
  Move usual;    // Any of the legal moves.
  Move planted;  // The worst at a glance.
  std::vector<float> losses;
};

SearchSettings with(std::uint64_t nodes, std::uint64_t seed) {
  return {.weights = *shipped_weights(), .seed = seed, .nodes = nodes};
}

// From games between the sparring players, which are more like a team's than the engine's are.
std::vector<Case> make_cases() {
  std::vector<Case> cases;
  for (int seed = 0; cases.size() < kCases; ++seed) {
    const auto [game, memory] =
        play_between({player_factory("greedy"), player_factory("greedy")}, seed, 2 * (seed % 20));
    if (game.result()) continue;
    std::vector<Move> moves;
    for (const Move move : memory.perception.knowledge().legal_moves()) moves.push_back(move);
    const Move best = *choose_move(memory, with(20'000, 1)).move;
    const auto glance = losses_against(memory, best, moves, with(60, 2));
    const std::array tried{moves[seed % moves.size()],
                           moves[std::ranges::max_element(glance) - glance.begin()]};
    cases.push_back(
        {memory, best, tried[0], tried[1], losses_against(memory, best, tried, with(6000, 3))});
  }
  return cases;
}

void analysis_agreement(benchmark::State& state) {
  static const std::vector<Case> kAll = make_cases();
  const auto loss_of = [&](const Case& each, Move move) {
    const Assessment found = judge_move(each.memory, move, with(state.range(0), 4));
    return found.win_chance - *found.played;
  };
  auto& counters = state.counters;
  for ([[maybe_unused]] auto pass : state) {
    for (const Case& each : kAll) {
      counters["mean_error"] +=
          std::abs(loss_of(each, each.usual) - std::max(each.losses[0], 0.0F)) / kCases;
      counters["best_blamed"] += loss_of(each, each.best) >= kInaccuracy ? 1 : 0;
      if (each.losses[1] < kBlunder) continue;
      counters["blunders"] += 1;
      counters["blunders_marked"] += loss_of(each, each.planted) >= kInaccuracy ? 1 : 0;
    }
  }
}

BENCHMARK(analysis_agreement)->Arg(kAnalysisNodes)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace luzhanqi
