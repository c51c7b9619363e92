// `referee castle`, and the kinds of run of its game.
#pragma once

#include "referee/cli/action.h"
#include "referee/cli/run_kind.h"

namespace cli {

extern const RunKind kCastleRun;
extern const RunKind kCastleTuning;
extern const Growth kCastleGrowth;

Action define_castle(CLI::App& command);

}  // namespace cli
