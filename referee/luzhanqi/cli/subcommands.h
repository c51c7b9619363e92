// Luzhanqi's subcommands, each defined in the file of its name.
#pragma once

#include "referee/cli/action.h"

namespace cli {

Action define_play(CLI::App& command);
Action define_match(CLI::App& command);
Action define_tournament(CLI::App& command);
Action define_bench(CLI::App& command);

}  // namespace cli
