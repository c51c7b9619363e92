// The chance of each rank for each piece of a hidden army.
#pragma once

#include <array>

#include "sim/luzhanqi/deductions.h"

namespace luzhanqi {

// By rank, and by slot and rank.
using RankOdds = std::array<float, kRankCount>;
using ArmyOdds = std::array<RankOdds, kArmySize>;

// Scales `leanings` until each piece has one rank and each rank about its count
// (Sinkhorn's method). A rank that is ruled out gets exactly 0.
[[nodiscard]] ArmyOdds balance_odds(const Deductions& deductions, const ArmyOdds& leanings,
                                    int rounds);

// The same with no leaning either way.
[[nodiscard]] ArmyOdds even_odds(const Deductions& deductions);

}  // namespace luzhanqi
