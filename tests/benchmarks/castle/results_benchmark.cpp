// The explorer's results in the manual. Every team gets the same castles and start rooms.
#include <benchmark/benchmark.h>

#include <cmath>

#include "sim/castle/generator.h"
#include "tests/player/castle/team.h"

namespace {

using namespace castle;
using Names = std::vector<std::string>;

constexpr int kCastles = 1000;
constexpr int kFirstSeed = 1'000'000;  // No player was tuned on these.
constexpr Blueprint kMiddling{.min_rooms = 151, .max_rooms = 500};
constexpr Blueprint kAllThree{.look_alike = 0.5, .one_way = 0.3, .twisted = 0.2};

// The mean, and half the width of its 95% interval.
void report(benchmark::State& state, const std::string& name, const std::vector<double>& values) {
  const auto count = static_cast<double>(values.size());
  double mean = 0;
  double squares = 0;
  for (const double value : values) mean += value / count;
  for (const double value : values) squares += (value - mean) * (value - mean);
  state.counters[name] = mean;
  state.counters[name + "_margin"] = 1.96 * std::sqrt(squares / (count - 1) / count);
}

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

// The rounds until the frog is found, averaged over every room that it might be in. That leaves
// out the walk outside, and most of the luck.
//
// For scale: with a new room on every turn, one player would need half as many rounds as there are
// rooms, and four who never overlapped an eighth. Four copies that never communicate need at least
// a fifth, whatever rule they share: they start independently, so the chance that all miss a room
// after t rounds is on average at least (1 - t/rooms)^4.
void compare(benchmark::State& state, const Names& team, const Names& other) {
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
    for (int seed = kFirstSeed; seed < kFirstSeed + kCastles; ++seed) {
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
  compare(state, team, silent);
}

void paper_of_liars(benchmark::State& state) {
  compare(state, {"explorer", "liar", "liar", "liar"}, {"explorer"});
}

BENCHMARK_CAPTURE(rescue, middling, 1, kMiddling)->Iterations(1);
BENCHMARK_CAPTURE(rescue, middling_four, 4, kMiddling)->Iterations(1);
BENCHMARK_CAPTURE(rescue, all_three, 1, kAllThree)->Iterations(1);
BENCHMARK_CAPTURE(rescue, usual, 1, Blueprint{})->Iterations(1);
BENCHMARK_CAPTURE(rescue, look_alike, 1, Blueprint{.look_alike = 0.5})->Iterations(1);
BENCHMARK_CAPTURE(rescue, one_way, 1, Blueprint{.one_way = 0.3})->Iterations(1);
BENCHMARK_CAPTURE(rescue, twisted, 1, Blueprint{.twisted = 0.2})->Iterations(1);
BENCHMARK_CAPTURE(paper, four_copies, Names(4, "explorer"))->Iterations(1);
BENCHMARK_CAPTURE(paper, two_strangers, Names{"explorer", "explorer", "stranger", "stranger"})
    ->Iterations(1);
BENCHMARK(paper_of_liars)->Iterations(1);
BENCHMARK_CAPTURE(paper, alone, Names{"explorer"})->Iterations(1);
BENCHMARK_CAPTURE(paper, three_strangers, Names{"explorer", "stranger", "stranger", "stranger"})
    ->Iterations(1);

}  // namespace
