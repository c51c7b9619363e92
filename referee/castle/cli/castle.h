// `referee castle`, and the kind of run that it starts.
#pragma once

#include "referee/cli/action.h"
#include "referee/cli/run_kind.h"

namespace cli {

extern const RunKind kCastleRun;

Action define_castle(CLI::App& command);

}  // namespace cli
