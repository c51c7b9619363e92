// What a run keeps of a game of Luzhanqi.
#pragma once

#include "referee/arena/journal.h"
#include "replays/luzhanqi/replay.h"

namespace cli {

[[nodiscard]] arena::Played played_of(const luzhanqi::Replay& replay);

}  // namespace cli
