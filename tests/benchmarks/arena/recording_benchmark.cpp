// The part of a run that only one thread can do at a time: counting a game and appending it.
#include <benchmark/benchmark.h>

#include "referee/arena/match_scoreboard.h"
#include "referee/arena/run_writer.h"
#include "tests/benchmarks/arena/measure.h"
#include "tests/support/paths.h"

namespace {

// The argument is how many games share a write: one if jobs are few, and more as they crowd.
void serial_time(benchmark::State& state, const std::string& players, int games) {
  const test::ScratchFolder folder;
  timing::measure(test::shell_word(test::program_path("referee").string()) + " match " + players +
                      " --seed 1 --out run --games " + std::to_string(games),
                  folder);
  const arena::Run played(folder / "run");
  std::vector<arena::Entry> entries;
  played.read([&](const arena::Entry& entry) { entries.push_back(entry); });

  const arena::Run run = create_run(folder / "again", played.plan());
  arena::MatchScoreboard scoreboard(run);
  arena::RunWriter writer(run, scoreboard);
  for ([[maybe_unused]] auto once : state) {
    const auto start = timing::Clock::now();
    for (std::int64_t i = 0; i < games; ++i) {
      writer.add(entries[i]);
      if ((i + 1) % state.range(0) == 0) writer.flush();
    }
    state.counters["microseconds_a_game"] = 1e6 * timing::seconds_since(start) / games;
  }
}
BENCHMARK_CAPTURE(serial_time, short_games, "builtin:rusher builtin:greedy", 10'000)
    ->Arg(1)
    ->Arg(32)
    ->Iterations(1);
BENCHMARK_CAPTURE(serial_time, long_games, "builtin:random builtin:random", 4'000)
    ->Arg(1)
    ->Arg(32)
    ->Iterations(1);

}  // namespace
