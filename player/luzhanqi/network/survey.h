// The tactics and distances of one position, worked out once for all its features.
#pragma once

#include <array>

#include "player/luzhanqi/distance.h"
#include "player/luzhanqi/network/levels.h"
#include "player/luzhanqi/network/perception.h"

namespace luzhanqi {

// What to expect when one of our ranks meets one enemy piece: the places of Eight levels.
enum Expectation : std::uint8_t {
  // If we attack: the chances, and our gain in material.
  kWins,
  kTies,
  kLoses,
  kTakesFlag,
  kGain,
  // If it attacks: the chances that we fall and that the game is lost, and its gain.
  kWeFall,
  kLosesFlag,
  kItsGain,
};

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

// The expectations that hold where only we can attack, only the enemy can, both or neither.
[[nodiscard]] inline Eight possible(Eight all, bool we_attack, bool it_attacks) {
  static constexpr Eight kMasks[] = {{0, 0, 0, 0, 0, 0, 0, 0},
                                     {-1, -1, -1, -1, -1, 0, 0, 0},
                                     {0, 0, 0, 0, 0, -1, -1, -1},
                                     {-1, -1, -1, -1, -1, -1, -1, -1}};
  return all & kMasks[(we_attack ? 1 : 0) + (it_attacks ? 2 : 0)];
}

// The network sees the board mirrored, if need be, so that our flag is on B1.
[[nodiscard]] inline bool is_mirrored(const Knowledge& knowledge) {
  return flag_square(knowledge.setup()).column() > kColumns / 2;
}

// By our rank, and padded with zeros.
using Regards = std::array<std::uint8_t, 16>;

class Survey {
 public:
  explicit Survey(const Perception& seen);

  // With no attack by us on a piece in a camp, or on us from a headquarters.
  [[nodiscard]] Eight matchup(Rank ours, Square enemy) const {
    return matchups_[row_at[enemy.index()] - counts[kNear]][index_of(ours)];
  }
  // How the piece of one row stands towards that of another, below kRegards. For ours towards an
  // enemy, how well it would do to attack. For ours towards ours, whether the other is no stronger,
  // stronger, fixed or a bomb. For an enemy, 0.
  [[nodiscard]] int regard(int row, int other) const { return regards_[other][ranks_[row]]; }
  // The best that each side can expect of our `rank` and any of the enemies `within` some squares.
  // None is below 0.
  [[nodiscard]] Eight pressure(Rank rank, Bitboard within) const;
  // The level of the prey of our strongest piece `within` some squares, and a little; or 0.
  [[nodiscard]] int best_guard(Bitboard within) const;
  // Where an enemy that would most likely beat our `rank` could attack it.
  [[nodiscard]] Bitboard perils(Rank rank) const { return perils_[index_of(rank)]; }
  // The same for the enemy on a square, and our pieces.
  [[nodiscard]] Bitboard enemy_perils(Square enemy) const {
    return covers_[masters_[row_at[enemy.index()] - counts[kNear]]];
  }
  [[nodiscard]] Eight distances(Square square) const {
    Eight eight;
    std::memcpy(&eight, &distances_[square.index() * kGoals], sizeof eight);
    return eight;
  }
  // The square as the network names it.
  [[nodiscard]] Square normal(Square square) const { return names_[square.index()]; }

  const Perception& perception;
  const Knowledge& knowledge;
  const Arrangement& board;
  // The living pieces are numbered in the order of their squares, ours first.
  std::array<int, 2> counts;
  std::array<std::uint8_t, kSquares> row_at;
  // In one straight move, and in two but not in one. They are padded to fill whole vectors.
  std::array<Bitboard, 64> reach;
  std::array<Bitboard, 64> second_reach;
  std::array<Bitboard, 2> movers{};  // By side, the pieces that may be able to move.
  Bitboard bombs = 0;                // Those of our movers.
  std::array<RankOdds, 2> alive{};   // By side, how many of each rank, outside headquarters.
  // By side and rank: 1 for a rank that no opposing piece beats; the share of them that it beats.
  std::array<RankOdds, 2> supremacy{};
  std::array<RankOdds, 2> prey{};
  // The level of the strength of the best piece that each has beaten.
  std::array<std::uint8_t, kPieces> renown{};
  // Of the enemy headquarters opposite our flag and of the other.
  std::array<float, 2> flag_odds{};
  // By side, how many moves its nearest piece is from the other's flag.
  std::array<int, 2> leads{kFarAway, kFarAway};
  Bitboard imperilled = 0;  // Our pieces that stand on their perils().

 private:
  void find_reach();
  void count_forces();
  void weigh_forces();
  void measure_distances();
  void find_matchups();
  void find_perils();
  // Our strongest movers `within` some squares, and the index of their rank, or 0 if there is none.
  [[nodiscard]] std::pair<Bitboard, int> strongest(Bitboard within) const;
  [[nodiscard]] Bitboard enemy_champion() const;

  // By the enemy's row among its own, and our rank.
  std::array<std::array<Eight, kRankCount>, kArmySize> matchups_;
  // By row. An enemy's rank is kRankCount.
  std::array<Regards, kPieces> regards_;
  std::array<std::uint8_t, kPieces> ranks_;
  // By the enemy's row among its own, the lowest of our ranks that would most likely beat it.
  std::array<std::uint8_t, kArmySize> masters_;
  std::array<Bitboard, kRankCount + 1> perils_{};
  // By rank, where our movers of that rank or a higher one could attack.
  std::array<Bitboard, kRankCount + 1> covers_{};
  // Those of our movers that have each bit of a rank's index set.
  std::array<Bitboard, 4> rank_bits_{};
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
