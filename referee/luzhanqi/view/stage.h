// What the page needs to draw a game without knowing its rules.
#pragma once

#include "base/json.h"
#include "referee/luzhanqi/view/analysis.h"

namespace luzhanqi {

// The Extras of replays/viewer/luzhanqi/model.js. `analysis` may be empty. With `only`, they hold
// nothing but what that seat knew, and the analysis must be of that seat alone.
[[nodiscard]] base::Json stage_data(const Replay& replay, const Analysis& analysis,
                                    std::optional<Seat> only = {});

// An Advice of that file. `pieces` are as they stood before the turn.
[[nodiscard]] base::Json advice_data(const Advice& advice, const Arrangement& pieces);

// Odds as the page shows them: whole percentages, but 0 only for a rank that is ruled out, and 100
// only for one that is certain.
using Percentages = std::array<double, kRankCount>;
[[nodiscard]] Percentages percentages_of(const RankOdds& odds, RankSet possible);

}  // namespace luzhanqi
