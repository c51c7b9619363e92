// What a run's page says, before its games are added.
#pragma once

#include "referee/arena/scoreboard.h"
#include "referee/view/game_list.h"

namespace view {

// Fills `page` as a Run of replays/viewer/run/model.js, but for its list, which it returns.
using RunSummary = GameList (*)(const arena::Run& run, base::Json& page);

// Counts and lists a run's games in one pass over its journal, and begins the page's facts and
// warnings. Returns the run's report as JSON.
base::Json read_run(const arena::Run& run, arena::Scoreboard& scoreboard,
                    const std::function<void(const arena::Entry&)>& list, base::Json& page);

[[nodiscard]] GameList summarise_match(const arena::Run& run, base::Json& page);
[[nodiscard]] GameList summarise_tournament(const arena::Run& run, base::Json& page);

}  // namespace view
