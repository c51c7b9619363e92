// The time of a turn as the castle grows. Four explorers search until they have seen nine rooms in
// ten, with no frog to find. The peak memory is the whole process's, the castle included.
#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include "sim/castle/generator.h"
#include "tests/player/castle/team.h"

namespace {

using namespace castle;

void search_castle(benchmark::State& state, Blueprint blueprint) {
  const int side = static_cast<int>(state.range(0));
  blueprint.size = {4, side, side};
  const Castle castle = without_frog(generate(blueprint, 1));
  for ([[maybe_unused]] auto _ : state) {
    const samples::Players team = samples::players_of(std::vector<std::string>(4, "explorer"), 1);
    const samples::Sweep sweep = samples::sweep(castle, team, 1, 0.9);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    state.counters["rooms"] = static_cast<double>(castle.rooms.size());
    state.counters["turns"] = sweep.turns;
    state.counters["cpu_per_turn"] =
        benchmark::Counter(sweep.turns, benchmark::Counter::kIsRate | benchmark::Counter::kInvert);
    state.counters["peak_MB"] = static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
  }
}

// The rules alone: an explorer's search is played again, and each of its actions is judged.
void rules(benchmark::State& state) {
  const Castle castle = without_frog(generate({.min_rooms = 300, .max_rooms = 300}, 1));
  std::vector<Action> actions;
  samples::play_out(castle, samples::players_of({"explorer"}, 1), 1,
                    [&](const Game&, const Action& action) { actions.push_back(action); });
  for ([[maybe_unused]] auto _ : state) {
    Game game(castle, 1, {.strict = true}, 1);
    for (const Action& action : actions) {
      if (game.objection(action)) return state.SkipWithError("the explorer broke a rule");
      game.play(action);
    }
  }
  state.counters["turns_a_second"] = benchmark::Counter(
      static_cast<double>(actions.size()), benchmark::Counter::kIsIterationInvariantRate);
}
BENCHMARK(rules)->MinTime(0.2);

void once_a_size(benchmark::internal::Benchmark* run) {
  run->Arg(25)->Arg(50)->Arg(100)->Iterations(1)->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(search_castle, regular, Blueprint{})->Apply(once_a_size);
BENCHMARK_CAPTURE(search_castle, one_way, Blueprint{.one_way = 0.3})->Apply(once_a_size);
BENCHMARK_CAPTURE(search_castle, twisted, Blueprint{.twisted = 0.2})->Apply(once_a_size);
BENCHMARK_CAPTURE(search_castle, look_alike, Blueprint{.look_alike = 0.5})->Apply(once_a_size);
BENCHMARK_CAPTURE(search_castle, all_three,
                  Blueprint{.look_alike = 0.5, .one_way = 0.3, .twisted = 0.2})
    ->Apply(once_a_size);

}  // namespace
