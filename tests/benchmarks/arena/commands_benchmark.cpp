// Commands as users type them, each on a small job and on one ten times as large. BASELINE may name
// the folder of another build's programs, to be timed in turn with this one's.
#include <benchmark/benchmark.h>

#include "tests/benchmarks/arena/measure.h"
#include "tests/support/paths.h"

namespace {

// Shell commands, in which $N is the size of the job.
struct Job {
  const char* name;
  int small_size;
  std::string prepare;
  std::string command;
  std::string floor{};  // The part of the work that no referee could avoid.
};

std::vector<Job> jobs() {
  const std::string run = " --seed 17 --out run --games $N";
  const std::string one_job = run + " --jobs 1";
  const std::string short_run = "referee match builtin:rusher builtin:greedy" + run;
  const std::string castle_run = "referee castle builtin:explorer" + run;
  const std::string read_journal = "wc -l run/games.jsonl";
  const std::string start_both =
      "for _ in $(seq $N); do sparring rusher --go 1 --time/move 1s </dev/null;"
      " sparring greedy --go 2 --time/move 1s </dev/null; done";
  const std::string one_game =
      "referee play builtin:greedy builtin:rusher --seed 17 --replay game.json";
  return {
      {"match_built_in", 1000, ":", "referee match builtin:random builtin:random" + one_job},
      {"match_long_games", 20, ":",
       "referee match 'sparring random' 'sparring random' --seed-players" + one_job},
      {"match_short_games", 100, ":",
       "referee match 'sparring rusher' 'sparring greedy' --seed-players" + one_job, start_both},
      {"tournament", 100, ":",
       "referee tournament builtin:rusher builtin:greedy builtin:random" + one_job},
      {"castle_built_in", 100, ":", "referee castle builtin:explorer" + one_job},
      {"castle_programs", 20, ":", "referee castle $(command -v play670) --seed-players" + one_job},
      {"verify", 5000, short_run, "referee verify run", read_journal},
      {"verify_one_core", 5000, short_run, "taskset -c 0 referee verify run", read_journal},
      {"verify_castles", 50, castle_run, "referee verify run", read_journal},
      {"report", 5000, short_run, "referee report run", read_journal},
      {"report_losses", 1000, short_run, "referee report run --losses", read_journal},
      {"export", 100, short_run, "referee export run >rows", read_journal},
      {"view_run", 500, short_run, "referee view run --no-open", read_journal},
      {"view_analysed", 200, one_game, "referee view game.json --analyse --nodes $N --no-open"},
      {"publish", 4, "referee tournament builtin:rusher builtin:greedy builtin:random" + run,
       "referee publish run"},
  };
}

timing::Measurement time_job(const Job& job, const std::string& command, std::int64_t size,
                             const std::filesystem::path& programs) {
  const test::ScratchFolder folder;
  const std::string settings =
      "N=" + std::to_string(size) + " PATH=" + test::shell_word(programs.string()) + ":$PATH; ";
  timing::measure(settings + job.prepare, folder);
  return timing::measure(settings + command, folder);
}

void time_command(benchmark::State& state, const Job& job) {
  const std::filesystem::path programs = test::program_path("referee").parent_path();
  const char* baseline = std::getenv("BASELINE");
  for ([[maybe_unused]] auto once : state) {
    const timing::Measurement own = time_job(job, job.command, state.range(0), programs);
    state.SetIterationTime(own.seconds);
    state.counters["cpu_s"] = own.cpu_seconds;
    state.counters["peak_MB"] = own.peak_kib * 1024 / 1e6;
    if (!job.floor.empty()) {
      state.counters["of_floor"] =
          own.seconds / time_job(job, job.floor, state.range(0), programs).seconds;
    }
    if (baseline == nullptr) continue;
    try {
      state.counters["times_baseline"] =
          time_job(job, job.command, state.range(0), baseline).seconds / own.seconds;
    } catch (const std::runtime_error&) {
      state.SetLabel("the baseline cannot do it");
    }
  }
}

[[maybe_unused]] const bool kJobsRegistered = [] {
  for (const Job& job : jobs()) {
    benchmark::RegisterBenchmark((std::string("command/") + job.name).c_str(), time_command, job)
        ->Arg(job.small_size)
        ->Arg(std::int64_t{10} * job.small_size)
        ->Iterations(1)
        ->UseManualTime()
        ->Unit(benchmark::kMillisecond);
  }
  return true;
}();

}  // namespace
