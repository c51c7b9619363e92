#include "referee/cli/run_options.h"

#include <CLI/CLI.hpp>

#include "referee/cli/isolation_options.h"

namespace cli {

void ReportOptions::add_formats(CLI::App& command) {
  CLI::Option* json = command.add_flag_callback(
      "--json", [this] { format = arena::Format::Json; }, "Print the result as one JSON object");
  CLI::Option* csv = command.add_flag_callback(
      "--csv", [this] { format = arena::Format::Csv; }, "Print the result as CSV");
  csv->excludes(json);
}

void ReportOptions::add_require_pass(CLI::App& command) {
  command.add_flag("--require-pass", require_pass, "Exit with status 1 unless SPRT has passed");
}

void ReportOptions::add_fail_on_forfeit(CLI::App& command) {
  command.add_flag("--fail-on-forfeit", fail_on_forfeit,
                   "Exit with status 1 if any player broke a rule, crashed or was late");
}

void add_jobs_option(CLI::App& command, int& jobs) {
  command.add_option("--jobs", jobs, "Games at once (default: what the cores can carry)")
      ->check(CLI::Range(1, arena::kMostJobs).description(""))
      ->type_name("J");
}

void RunOptions::add_to(CLI::App& command) {
  add_jobs_option(command, jobs);
  command.add_option("--out", out, "The run folder (default: a new one under runs/)")
      ->type_name("DIR");
  command
      .add_option_function<std::string>(
          "--shard", [this](const std::string& text) { shard = arena::Shard::parse(text); },
          "Play only part I of N, for `referee merge` to join")
      ->type_name("I/N");
  report.add_formats(command);
  report.add_fail_on_forfeit(command);
  add_isolation_options(command, isolation);
  add_keep_writes_flag(command, isolation);
}

std::uint64_t RunOptions::seed(const CLI::App& command, std::uint64_t value) const {
  return shard.count > 1 && command.count("--seed") == 0 ? 0 : value;
}

}  // namespace cli
