// Odds under a uniform choice among the armies that fit, found by counting every one.
#pragma once

#include <array>

#include "sim/luzhanqi/rank.h"

namespace luzhanqi::plain {

using ExactOdds = std::array<std::array<double, kRankCount>, kArmySize>;

// Some army must fit. Takes tens of milliseconds when little is known.
[[nodiscard]] ExactOdds exact_odds(const std::array<RankSet, kArmySize>& allowed);

}  // namespace luzhanqi::plain
