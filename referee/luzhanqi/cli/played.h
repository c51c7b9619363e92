// What a run keeps of a game of Luzhanqi.
#pragma once

#include "referee/arena/journal.h"
#include "replays/luzhanqi/replay.h"

namespace cli {

// Without the replay itself.
[[nodiscard]] arena::Played played_of(const luzhanqi::Replay& replay);

}  // namespace cli
