// The options on how players are kept apart and limited.
#pragma once

#include "referee/cli/action.h"
#include "referee/isolation/settings.h"

namespace cli {

// --memory and --processes.
void add_limit_options(CLI::App& command, isolation::Limits& limits);
// Those, --share and --no-isolation.
void add_isolation_options(CLI::App& command, isolation::Settings& settings);
// For runs only, since one game always keeps its writes. It comes after the others.
void add_keep_writes_flag(CLI::App& command, isolation::Settings& settings);

}  // namespace cli
