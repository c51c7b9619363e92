// Plays a record through the rules again.
#pragma once

#include "replays/luzhanqi/replay.h"

namespace luzhanqi {

// The first thing in the replay that could not have happened, with its ply; nothing if all could.
[[nodiscard]] std::optional<std::string> first_discrepancy(const Replay& replay);

}  // namespace luzhanqi
