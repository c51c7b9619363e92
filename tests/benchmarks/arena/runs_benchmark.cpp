// Whole matches through the referee program: speed, scaling, memory and the clock.
#include <benchmark/benchmark.h>
#include <sys/wait.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <functional>

#include "referee/host/command.h"
#include "referee/host/core_set.h"
#include "referee/host/descriptor.h"
#include "tests/benchmarks/arena/measure.h"
#include "tests/support/files.h"
#include "tests/support/paths.h"
#include "tests/support/shell.h"

namespace {

using namespace timing;

// `path` with its `arguments`, as the one argument that names a player. Needless quotes would put
// a shell before it.
std::string player(const std::filesystem::path& path, const std::string& arguments) {
  return test::shell_word(host::shell_word(path.string()) + ' ' + arguments);
}

Measurement match(const std::string& one, const std::string& other, int games, int jobs,
                  const std::string& options = "", const test::ScratchFolder& folder = {}) {
  return measure(test::shell_word(test::program_path("referee").string()) + " match " + one + ' ' +
                     other + " --games " + std::to_string(games) + " --jobs " +
                     std::to_string(jobs) + " --seed 1 --seed-players --out run --json " + options,
                 folder);
}

struct Speed {
  double seconds;
  double plies;

  [[nodiscard]] double rate() const { return plies / seconds; }
};

Speed speed_of(const Measurement& run) { return {run.seconds, run.sum_after("\"plies\":")}; }

// Plays more and more games until one run has lasted `seconds`. What a run of two games takes is
// left out, since fastchess needs most of a second to start and end.
Speed over_at_least(double seconds, const std::function<Speed(int games)>& play) {
  const Speed least = play(2);
  for (int pairs = 50;;) {
    const Speed speed = play(2 * pairs);
    const Speed net{speed.seconds - least.seconds, speed.plies - least.plies};
    if (net.seconds >= seconds) return net;
    pairs = static_cast<int>(pairs * 1.25 * seconds / std::max(net.seconds, seconds / 20));
  }
}

// A byte to another process and back: what a ply must cost at the least.
double pipe_round_trips_a_second() {
  constexpr int kTrips = 100'000;
  host::Pipe there;
  host::Pipe back;
  char byte = 0;
  const auto pass = [&](const host::Descriptor& from, const host::Descriptor& to) {
    for (int trip = 0; trip < kTrips; ++trip) {
      host::checked(read(from.number(), &byte, 1), "cannot read");
      host::checked(write(to.number(), &byte, 1), "cannot write");
    }
  };
  const pid_t child = host::checked(fork(), "cannot fork");
  if (child == 0) {
    pass(there.reader, back.writer);
    _exit(0);
  }
  const Clock::time_point start = Clock::now();
  host::checked(write(there.writer.number(), &byte, 1), "cannot write");
  pass(back.reader, there.writer);
  waitpid(child, nullptr, 0);
  return kTrips / seconds_since(start);
}

void pipe_round_trip(benchmark::State& state) {
  for ([[maybe_unused]] auto once : state) {
    state.counters["round_trips_a_second"] = pipe_round_trips_a_second();
  }
}
BENCHMARK(pipe_round_trip)->Iterations(1)->Unit(benchmark::kSecond);

// With its engines kept alive, and its games written as PGN.
Speed fastchess(const std::string& program, const std::string& engine, int games) {
  const test::ScratchFolder folder;
  Measurement run =
      measure(test::shell_word(program) + " -engine name=a -engine name=b -each cmd=" +
                  test::shell_word(engine) + " tc=60+1 -concurrency 1 -repeat -rounds " +
                  std::to_string(games / 2) + " -pgnout file=games.pgn",
              folder);
  run.output = test::read_file(folder / "games.pgn");
  return {run.seconds, run.sum_after("[PlyCount \"")};
}

// FASTCHESS and FASTCHESS_ENGINE may give the absolute paths of that runner and its random mover.
void process_speed(benchmark::State& state, bool on_one_core) {
  constexpr double kSeconds = 3;
  const host::CoreSet cores = host::CoreSet::of(0);
  if (on_one_core) cores.part(0, 1).impose_on(0);
  const std::string random = player(test::program_path("sparring"), "random");
  const char* rival = std::getenv("FASTCHESS");
  const char* engine = std::getenv("FASTCHESS_ENGINE");
  for ([[maybe_unused]] auto once : state) {
    const double ours = over_at_least(kSeconds, [&](int games) {
                          return speed_of(match(random, random, games, 1));
                        }).rate();
    const double trips = pipe_round_trips_a_second();
    state.counters["plies_a_second"] = ours;
    state.counters["round_trips_a_second"] = trips;
    state.counters["round_trips_a_ply"] = trips / ours;
    if (rival == nullptr || engine == nullptr) continue;
    const double theirs =
        over_at_least(kSeconds, [&](int games) { return fastchess(rival, engine, games); }).rate();
    state.counters["fastchess_plies_a_second"] = theirs;
    state.counters["times_fastchess"] = ours / theirs;
  }
  cores.impose_on(0);
}
BENCHMARK_CAPTURE(process_speed, all_cores, false)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(process_speed, one_core, true)->Iterations(1)->Unit(benchmark::kSecond);

// The shortest games there are, in which starting the players is most of the work.
void isolation(benchmark::State& state) {
  const std::string rusher = player(test::program_path("sparring"), "rusher");
  const std::string greedy = player(test::program_path("sparring"), "greedy");
  for ([[maybe_unused]] auto once : state) {
    constexpr int kGames = 4000;
    std::array<double, 2> seconds{};
    for (const int isolated : {0, 1, 1, 0}) {
      const char* option = isolated == 1 ? "" : "--no-isolation";
      seconds[isolated] += match(rusher, greedy, kGames, 1, option).seconds;
    }
    state.counters["ms_a_game"] = 1000 * seconds[1] / (2 * kGames);
    state.counters["times_no_isolation"] = seconds[1] / seconds[0];
  }
}
BENCHMARK(isolation)->Iterations(1)->Unit(benchmark::kSecond);

// Players that think the least leave the referee the most to do, and so scale the worst.
void two_jobs(benchmark::State& state) {
  for ([[maybe_unused]] auto once : state) {
    std::array<double, 2> seconds{};
    for (const int jobs : {1, 2, 2, 1}) {
      seconds[jobs - 1] += match("builtin:random", "builtin:random", 6000, jobs).seconds;
    }
    state.counters["games_a_second"] = 12000 / seconds[0];
    state.counters["times_one_job"] = seconds[0] / seconds[1];
  }
}
BENCHMARK(two_jobs)->Iterations(1)->Unit(benchmark::kSecond);

void memory(benchmark::State& state) {
  const int games = static_cast<int>(state.range(0));
  for ([[maybe_unused]] auto once : state) {
    const test::ScratchFolder folder;
    const Measurement run = match("builtin:rusher", "builtin:greedy", games, 2, "", folder);
    const Measurement resume =
        measure(test::shell_word(test::program_path("referee").string()) + " resume run", folder);
    state.counters["match_kib"] = run.peak_kib;
    state.counters["resume_kib"] = resume.peak_kib;
    state.counters["resume_seconds"] = resume.seconds;
    state.counters["plies_a_game"] = speed_of(run).plies / games;
    state.counters["bytes_a_game"] =
        static_cast<double>(file_size(folder / "run/games.jsonl")) / games;
  }
}
BENCHMARK(memory)->Arg(10'000)->Arg(100'000)->Iterations(1)->Unit(benchmark::kSecond);

void false_time_losses(benchmark::State& state) {
  const std::string sleeper = player(test::test_program_path("half-time-player"), "5");
  for ([[maybe_unused]] auto once : state) {
    const Measurement run = match(sleeper, sleeper, 2000, 2, "--time/move 20ms");
    state.counters["timeouts"] = run.sum_after("\"timeout\":");
    state.counters["plies"] = speed_of(run).plies;
    state.counters["p99_ms"] = run.sum_after("\"p99\":") / 2;
  }
}
BENCHMARK(false_time_losses)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
