// The options of the commands that start, finish or print a run.
#pragma once

#include <string>

#include "referee/arena/report.h"
#include "referee/cli/action.h"
#include "referee/isolation/settings.h"

namespace cli {

struct ReportOptions {
  arena::Format format = arena::Format::Text;
  bool require_pass = false;
  bool fail_on_forfeit = false;

  void add_formats(CLI::App& command);  // --json and --csv
  void add_require_pass(CLI::App& command);
  void add_fail_on_forfeit(CLI::App& command);
};

// --jobs. `jobs` stays 0 if it is not given.
void add_jobs_option(CLI::App& command, int& jobs);

struct RunOptions {
  int jobs = 0;
  std::string out;
  arena::Shard shard;
  ReportOptions report;
  isolation::Settings isolation;

  // --jobs, --out, --shard, --json, --csv, --fail-on-forfeit and the options of isolation.
  void add_to(CLI::App& command);

  // The run's seed, given the value of `command`'s --seed option. Shards must agree on it, so
  // for them it is 0, and not a fresh one, unless the user chose it.
  [[nodiscard]] std::uint64_t seed(const CLI::App& command, std::uint64_t value) const;
};

}  // namespace cli
