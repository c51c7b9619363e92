// Plays one seat of a castle replay again, among the others' recorded turns.
#pragma once

#include "referee/cli/rerun.h"
#include "replays/castle/replay.h"

namespace castle {

// The replay must be a verified one.
[[nodiscard]] cli::RerunResult rerun(const Replay& record, const cli::RerunRequest& request);

}  // namespace castle
