#include "player/luzhanqi/odds.h"

#include <algorithm>

namespace luzhanqi {
namespace {

// Keeps a rank possible when a contradiction brings it back, and clear of denormal numbers.
constexpr float kLeastLeaning = 1e-6F;

// Four sums side by side, which the compiler keeps in one vector.
float total_of(const RankOdds& odds) {
  std::array<float, 4> sums{};
  for (int i = 0; i < 4; ++i) sums[i] = odds[i] + odds[i + 4] + odds[i + 8];
  return (sums[0] + sums[2]) + (sums[1] + sums[3]);
}

}  // namespace

ArmyOdds balance_odds(const Deductions& deductions, const ArmyOdds& leanings, int rounds) {
  ArmyOdds odds;
  RankOdds totals{};
  for (int slot = 0; slot < kArmySize; ++slot) {
    const int possible = deductions.possible(slot);
    for (int rank = 0; rank < kRankCount; ++rank) {
      const auto allowed = static_cast<float>(std::min(possible & kRankBits[rank], 1));
      odds[slot][rank] = (leanings[slot][rank] + kLeastLeaning) * allowed;
      totals[rank] += odds[slot][rank];
    }
  }
  for (int round = 0; round < rounds; ++round) {
    RankOdds scale;
    for (int rank = 0; rank < kRankCount; ++rank) scale[rank] = kArmyCounts[rank] / totals[rank];
    totals = {};
    for (RankOdds& piece : odds) {
      RankOdds scaled;
      for (int rank = 0; rank < kRankCount; ++rank) scaled[rank] = piece[rank] * scale[rank];
      const float share = 1 / total_of(scaled);
      for (int rank = 0; rank < kRankCount; ++rank) {
        piece[rank] = scaled[rank] * share;
        totals[rank] += scaled[rank] * share;
      }
    }
  }
  return odds;
}

ArmyOdds even_odds(const Deductions& deductions) {
  static constexpr ArmyOdds kEven = [] {
    ArmyOdds ones{};
    for (RankOdds& piece : ones) piece.fill(1);
    return ones;
  }();
  return balance_odds(deductions, kEven, 5);
}

}  // namespace luzhanqi
