// Luzhanqi's subcommands, each defined in the file of its name.
#pragma once

#include "base/destination.h"
#include "referee/cli/action.h"

namespace cli {

Action define_play(CLI::App& command);
Action define_match(CLI::App& command);
Action define_tournament(CLI::App& command);
Action define_import(CLI::App& command);
Action define_bench(CLI::App& command);

// What `play` and `import` write.
extern const base::OutputKind kLuzhanqiReplay;

}  // namespace cli
