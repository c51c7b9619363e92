// Starting, finishing and printing a run of any kind.
#pragma once

#include <iostream>

#include "referee/cli/run_kind.h"
#include "referee/cli/run_options.h"

namespace cli {

// Gives the plan in its final form, after trying the players if need be, `jobs` at a time.
using PlanRevision = std::function<arena::Plan(isolation::Isolation& isolation, int jobs)>;

// Makes the run's folder, fixes its players, plays it and prints the report. A player that cannot
// be started leaves no folder behind.
[[nodiscard]] Status start_run(const RunKind& kind, arena::Plan plan, const RunOptions& options,
                               const PlanRevision& revise = {});

// Plays the games that `run` lacks, and prints the report. `jobs` may be 0 for the default.
[[nodiscard]] Status resume_run(const RunKind& kind, const arena::Run& run, int jobs,
                                bool allow_changed, const ReportOptions& options);

[[nodiscard]] Status print_report(const arena::Report& report, const ReportOptions& options,
                                  std::ostream& out = std::cout);

}  // namespace cli
