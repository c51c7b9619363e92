// The page of a tuning.
#pragma once

#include "referee/tune/tally.h"
#include "referee/view/run_summary.h"

namespace tune {

// As a view::RunSummary. `of_two_sides`, the game's own, lists the games.
[[nodiscard]] std::unique_ptr<view::Summary> summarise_run(const arena::Run& run,
                                                           view::RunSummary of_two_sides,
                                                           ShareOfPair share_of);

}  // namespace tune
