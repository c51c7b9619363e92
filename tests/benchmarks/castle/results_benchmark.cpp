// The explorer's results in the manual. Every team gets the same castles and start rooms.
#include "tests/benchmarks/castle/measures.h"
#include "tests/player/castle/team.h"

namespace {

using namespace castle;
using namespace castle::measures;

constexpr Blueprint kAllThree{.look_alike = 0.5, .one_way = 0.3, .twisted = 0.2};

// Whole games, beside as many depth-first players.
void rescue(benchmark::State& state, int copies, const Blueprint& blueprint) {
  for ([[maybe_unused]] auto _ : state) {
    std::vector<double> rounds;
    std::vector<double> rival_rounds;
    std::vector<double> differences;
    for (int seed = kFirstSeed; seed < kFirstSeed + kCastles; ++seed) {
      const Castle castle = generate(blueprint, seed);
      const auto play = [&](const char* name) {
        return samples::play_out(castle, samples::players_of(Names(copies, name), seed), seed);
      };
      const Game own = play("explorer");
      const Game rival = play("dfs");
      if (own.rescuer()) rounds.push_back(own.round());
      if (rival.rescuer()) rival_rounds.push_back(rival.round());
      if (own.rescuer() && rival.rescuer()) differences.push_back(own.round() - rival.round());
    }
    state.counters["rescues"] = static_cast<double>(rounds.size());
    state.counters["dfs_rescues"] = static_cast<double>(rival_rounds.size());
    report(state, "rounds", rounds);
    report(state, "difference", differences);
  }
}

// The rounds from the first sight of the frog to its rescue.
void way_out(benchmark::State& state, int copies) {
  for ([[maybe_unused]] auto _ : state) {
    std::vector<double> rounds;
    for (int seed = kFirstSeed; seed < kFirstSeed + kManyCastles; ++seed) {
      const Castle castle = generate(kMiddling, seed);
      int found = 0;
      const auto watch = [&](const Game& game, const Action&) {
        const int room = game.world().beings[game.to_move()].room;
        if (found == 0 && room >= 0 &&
            std::ranges::count(game.world().items[room], Item{ItemKind::Frog}) > 0)
          found = game.round();
      };
      const samples::Players team = samples::players_of(Names(copies, "explorer"), seed);
      const int last = samples::play_out(castle, team, seed, watch).round();
      rounds.push_back(last - found);
    }
    report(state, "rounds", rounds);
  }
}

// The rounds until the frog is found, averaged over every room that it might be in. That leaves
// out the walk outside, and most of the luck.
void compare(benchmark::State& state, const Names& team, const Names& other, int castles) {
  const auto rounds_of = [](const Names& names, const Castle& castle, int seed) {
    const auto searchers = std::find(names.begin(), names.end(), "liar") - names.begin();
    return samples::sweep(castle, samples::players_of(names, seed), seed, 1,
                          static_cast<int>(searchers))
        .mean_round;
  };
  for ([[maybe_unused]] auto _ : state) {
    std::vector<double> rooms;
    std::vector<double> rounds;
    std::vector<double> differences;
    for (int seed = kFirstSeed; seed < kFirstSeed + castles; ++seed) {
      const Castle castle = without_frog(generate(kMiddling, seed));
      rooms.push_back(static_cast<double>(castle.rooms.size()));
      rounds.push_back(rounds_of(team, castle, seed));
      differences.push_back(rounds.back() - rounds_of(other, castle, seed));
    }
    report(state, "rooms", rooms);
    report(state, "rounds", rounds);
    report(state, "difference", differences);
  }
}

void paper(benchmark::State& state, const Names& team) {
  Names silent = team;
  for (std::string& name : silent) name += ",paper=off";
  compare(state, team, silent, kManyCastles);
}

void paper_of_liars(benchmark::State& state) {
  compare(state, {"explorer", "liar", "liar", "liar"}, {"explorer"}, kCastles);
}

BENCHMARK_CAPTURE(rescue, middling, 1, kMiddling)->Iterations(1);
BENCHMARK_CAPTURE(rescue, middling_four, 4, kMiddling)->Iterations(1);
BENCHMARK_CAPTURE(rescue, all_three, 1, kAllThree)->Iterations(1);
BENCHMARK_CAPTURE(rescue, usual, 1, Blueprint{})->Iterations(1);
BENCHMARK_CAPTURE(rescue, look_alike, 1, Blueprint{.look_alike = 0.5})->Iterations(1);
BENCHMARK_CAPTURE(rescue, one_way, 1, Blueprint{.one_way = 0.3})->Iterations(1);
BENCHMARK_CAPTURE(rescue, twisted, 1, Blueprint{.twisted = 0.2})->Iterations(1);
BENCHMARK_CAPTURE(way_out, alone, 1)->Iterations(1);
BENCHMARK_CAPTURE(way_out, four_copies, 4)->Iterations(1);
BENCHMARK_CAPTURE(paper, four_copies, Names(4, "explorer"))->Iterations(1);
BENCHMARK_CAPTURE(paper, two_strangers, Names{"explorer", "explorer", "stranger", "stranger"})
    ->Iterations(1);
BENCHMARK(paper_of_liars)->Iterations(1);
BENCHMARK_CAPTURE(paper, alone, Names{"explorer"})->Iterations(1);
BENCHMARK_CAPTURE(paper, three_strangers, Names{"explorer", "stranger", "stranger", "stranger"})
    ->Iterations(1);

}  // namespace
