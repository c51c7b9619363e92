// The page of a tuning.
#pragma once

#include "referee/tune/tally.h"
#include "referee/view/run_summary.h"

namespace tune {

// As a view::RunSummary. `of_two_sides`, the game's own, lists the games.
[[nodiscard]] view::GameList summarise_run(const arena::Run& run, base::Json& page,
                                           view::RunSummary of_two_sides, ShareOfPair share_of);

}  // namespace tune
