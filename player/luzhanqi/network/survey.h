// The tactics and distances of one position, worked out once for all its features.
#pragma once

#include <array>

#include "player/luzhanqi/distance.h"
#include "player/luzhanqi/network/perception.h"

namespace luzhanqi {

// What to expect when one of our ranks meets one enemy piece.
enum Expectation : std::uint8_t {
  // If we attack: the chances, and our gain in material.
  kWins,
  kTies,
  kLoses,
  kTakesFlag,
  kGain,
  // If it attacks: the chance that we fall, and its gain.
  kWeFall,
  kItsGain,
};
// By Expectation, and padded to fill whole vectors.
using Matchup = std::array<float, 8>;
// By our rank and then the enemy's.
using MatchupTable = std::array<std::array<Matchup, kRankCount>, kRankCount>;

// The best of the attacks that one side has in some place.
struct Pressure {
  float count = 0;
  float chance = 0;  // Of removing the other piece.
  float gain = 0;    // Not below 0.
  float flag = 0;    // The chance of taking the flag.
};

// An officer's place on a scale to 1. Other pieces have none.
[[nodiscard]] constexpr float strength_of(int rank) {
  return rank < index_of(Rank::Engineer) ? 0 : (rank - index_of(Rank::Bomb)) / 9.0F;
}

// The strength of the best piece that each has beaten.
[[nodiscard]] std::array<float, kPieces> renown_of(const Perception& perception);

// The network sees the board mirrored, if need be, so that our flag is on B1.
[[nodiscard]] inline bool is_mirrored(const Knowledge& knowledge) {
  return flag_square(knowledge.setup()).column() > kColumns / 2;
}

class Survey {
 public:
  explicit Survey(const Perception& seen);

  [[nodiscard]] const Matchup& matchup(Rank ours, Square enemy);
  // Of our `rank` on the enemies `within` its reach, and theirs on it.
  [[nodiscard]] Pressure our_attacks(Rank rank, Bitboard within);
  [[nodiscard]] Pressure their_attacks(Rank rank, Square square, Bitboard within);

  // The squares from which a piece could reach this one in two straight moves, but not in one.
  [[nodiscard]] Bitboard second_reach(Square square) const;
  // To the likelier enemy headquarters, or on near-even odds the nearer.
  [[nodiscard]] int to_enemy_flag(Square square) const;
  // The square as the network names it.
  [[nodiscard]] Square normal(Square square) const { return mirror_ ? square.mirrored() : square; }

  const Perception& perception;
  const Knowledge& knowledge;
  const Arrangement& board;
  std::array<Bitboard, kSquares> reach{};  // Straight.
  std::array<Bitboard, 2> movers{};        // By side, the pieces that may be able to move.
  std::array<RankOdds, 2> alive{};         // By side, how many of each rank, outside headquarters.
  // By side and rank: 1 for a rank that no opposing piece beats; the share of them that it beats.
  std::array<RankOdds, 2> supremacy{};
  std::array<RankOdds, 2> prey{};
  std::array<float, kPieces> renown;
  // Of the enemy headquarters opposite our flag and of the other.
  std::array<float, 2> flag_odds{};
  std::array<Distances, 2> to_enemy_base{};
  Distances to_own_flag{};
  Distances to_own_decoy{};
  Distances to_enemy{};     // The nearest that may move.
  Distances to_intruder{};  // The one nearest our flag.

 private:
  void count_forces();
  void measure_distances();

  std::array<std::array<Matchup, kRankCount>, kArmySize> matchups_;
  std::array<RankSet, kArmySize> known_matchups_{};
  MatchupTable certain_matchups_;
  bool mirror_;
};

[[nodiscard]] inline float expected(const RankOdds& odds, const RankOdds& values) {
  std::array<float, 4> sums{};
  for (int i = 0; i < 4; ++i) {
    sums[i] = odds[i] * values[i] + odds[i + 4] * values[i + 4] + odds[i + 8] * values[i + 8];
  }
  return (sums[0] + sums[2]) + (sums[1] + sums[3]);
}

inline constexpr RankOdds kStrengths = [] {
  RankOdds strengths{};
  for (int rank = 0; rank < kRankCount; ++rank) strengths[rank] = strength_of(rank);
  return strengths;
}();

}  // namespace luzhanqi
