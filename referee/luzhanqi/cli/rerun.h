// Plays one seat of a Luzhanqi replay again, against the opponent's recorded moves.
#pragma once

#include "referee/cli/rerun.h"
#include "replays/luzhanqi/replay.h"

namespace luzhanqi {

// The replay must be a verified one.
[[nodiscard]] cli::RerunResult rerun(const Replay& record, const cli::RerunRequest& request);

}  // namespace luzhanqi
