// Starting, finishing and printing a run of any kind.
#pragma once

#include "referee/cli/run_kinds.h"
#include "referee/cli/run_options.h"

namespace cli {

// Makes the run's folder, plays it and prints the report. Those of `programs` that are files have
// their digests noted, so that `resume` can tell if one has changed. A player that cannot be
// started leaves no folder behind.
[[nodiscard]] Status start_run(arena::Plan plan, const std::vector<std::string>& programs,
                               const RunOptions& options);

// Plays the games that `run` lacks, and prints the report. `jobs` may be 0 for the default.
[[nodiscard]] Status finish_run(const arena::Run& run, int jobs, Sitting sitting,
                                const ReportOptions& options);

[[nodiscard]] Status print_report(const arena::Report& report, const ReportOptions& options);

// Changes with the file's content. Empty if there is no such file.
[[nodiscard]] std::string file_digest(const std::filesystem::path& path);

}  // namespace cli
