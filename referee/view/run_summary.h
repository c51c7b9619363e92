// What a run's page says, before its games are added.
#pragma once

#include "referee/arena/run.h"
#include "referee/view/game_list.h"

namespace view {

// Fills `page` as a Run of replays/viewer/run/model.js, but for its list, which it returns.
using RunSummary = GameList (*)(const arena::Run& run, base::Json& page);

[[nodiscard]] GameList summarise_match(const arena::Run& run, base::Json& page);
[[nodiscard]] GameList summarise_tournament(const arena::Run& run, base::Json& page);

}  // namespace view
