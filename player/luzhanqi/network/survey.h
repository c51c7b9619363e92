// The balance of forces and the distances in one position, worked out once for all its features.
#pragma once

#include <array>

#include "player/luzhanqi/distance.h"
#include "player/luzhanqi/network/matchups.h"

namespace luzhanqi {

// What a square has a distance to: the places of Eight distances.
enum Goal : std::uint8_t {
  kEnemyFlag,  // The likelier headquarters, or on near-even odds the nearer.
  kOppositeBase,
  kOtherBase,
  kOwnFlag,
  kOwnChampion,    // Our strongest mover.
  kEnemyMover,     // The nearest.
  kIntruder,       // The one nearest our flag.
  kEnemyChampion,  // The one that is strongest on average.
  kGoals
};

// The network sees the board mirrored, if need be, so that our flag is on B1.
[[nodiscard]] inline bool is_mirrored(const Knowledge& knowledge) {
  return flag_square(knowledge.setup()).column() > kColumns / 2;
}

class Survey : public Formation {
 public:
  explicit Survey(const Perception& seen);
  Survey(const Survey&) = delete;
  Survey& operator=(const Survey&) = delete;

  // The level of the prey of our strongest piece `within` some squares, and a little; or 0.
  [[nodiscard]] int best_guard(Bitboard within) const {
    return guard_levels_[strongest(within).second];
  }
  [[nodiscard]] Eight distances(Square square) const {
    Eight eight;
    std::memcpy(&eight, &distances_[square.index() * kGoals], sizeof eight);
    return eight;
  }
  // The square as the network names it.
  [[nodiscard]] Square normal(Square square) const { return names_[square.index()]; }

  const Matchups matchups{*this};
  // By side and rank: 1 for a rank that no opposing piece beats; the share of them that it beats.
  std::array<RankOdds, 2> supremacy{};
  std::array<RankOdds, 2> prey{};
  // The level of the strength of the best piece that each has beaten.
  std::array<std::uint8_t, kPieces> renown{};
  // Of the enemy headquarters opposite our flag and of the other.
  std::array<float, 2> flag_odds{};
  // By side, how many moves its nearest piece is from the other's flag.
  std::array<int, 2> leads{kFarAway, kFarAway};

 private:
  void weigh_forces();
  void measure_distances();
  [[nodiscard]] Bitboard enemy_champion() const;

  std::array<int, kRankCount> guard_levels_{};
  std::array<std::int16_t, sizeof(Distances) * kGoals> distances_;
  const std::array<Square, kSquares>& names_;
};

// Their total is the mean of the `values`.
[[nodiscard]] inline Four parts_of_mean(const RankOdds& odds, const RankOdds& values) {
  const Fours a = fours_of(odds);
  const Fours b = fours_of(values);
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

[[nodiscard]] inline float expected(const RankOdds& odds, const RankOdds& values) {
  const Four parts = parts_of_mean(odds, values);
  return (parts[0] + parts[2]) + (parts[1] + parts[3]);
}

// An officer's place on a scale to 1. Other pieces have none.
inline constexpr RankOdds kStrengths = [] {
  RankOdds strengths{};
  for (int rank = index_of(Rank::Engineer); rank < kRankCount; ++rank) {
    strengths[rank] = (rank - index_of(Rank::Bomb)) / 9.0F;
  }
  return strengths;
}();

}  // namespace luzhanqi
