// How the fights between our ranks and the enemy's pieces would go, and where that puts a piece in
// peril.
#pragma once

#include <array>

#include "player/luzhanqi/network/formation.h"
#include "player/luzhanqi/network/levels.h"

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

// The expectations that hold where only we can attack, only the enemy can, both or neither.
[[nodiscard]] inline Eight possible(Eight all, bool we_attack, bool it_attacks) {
  static constexpr Eight kMasks[] = {{0, 0, 0, 0, 0, 0, 0, 0},
                                     {-1, -1, -1, -1, -1, 0, 0, 0},
                                     {0, 0, 0, 0, 0, -1, -1, -1},
                                     {-1, -1, -1, -1, -1, -1, -1, -1}};
  return all & kMasks[(we_attack ? 1 : 0) + (it_attacks ? 2 : 0)];
}

// By our rank, and padded with zeros.
using Regards = std::array<std::uint8_t, 16>;

class Matchups {
 public:
  explicit Matchups(const Formation& formation);

  // With no attack by us on a piece in a camp, or on us from a headquarters.
  [[nodiscard]] Eight between(Rank ours, Square enemy) const {
    return expectations_[enemy_row(enemy)][index_of(ours)];
  }
  // How the piece of one row stands towards that of another, below kRegards. For ours towards an
  // enemy, how well it would do to attack. For ours towards ours, whether the other is no stronger,
  // stronger, fixed or a bomb. For an enemy, 0.
  [[nodiscard]] int regard(int row, int other) const { return regards_[other][ranks_[row]]; }
  // The best that each side can expect of our `rank` and any of the enemies `within` some squares.
  // None is below 0.
  [[nodiscard]] Eight pressure(Rank rank, Bitboard within) const;
  // Where an enemy that would most likely beat our `rank` could attack it.
  [[nodiscard]] Bitboard perils(Rank rank) const { return perils_[index_of(rank)]; }
  // The same for the enemy on a square, and our pieces.
  [[nodiscard]] Bitboard enemy_perils(Square enemy) const {
    return covers_[masters_[enemy_row(enemy)]];
  }
  // Our pieces that stand on their perils().
  [[nodiscard]] Bitboard imperilled() const { return imperilled_; }

 private:
  // Among the enemy's own.
  [[nodiscard]] int enemy_row(Square enemy) const {
    return formation_.row_at[enemy.index()] - formation_.counts[kNear];
  }
  void weigh_enemies();
  void find_perils();
  void place_ours();

  const Formation& formation_;
  // By enemy_row() and our rank.
  std::array<std::array<Eight, kRankCount>, kArmySize> expectations_;
  // By row. An enemy's rank is kRankCount.
  std::array<Regards, kPieces> regards_;
  std::array<std::uint8_t, kPieces> ranks_;
  // By enemy_row(), the lowest of our ranks that would most likely beat it.
  std::array<std::uint8_t, kArmySize> masters_;
  std::array<Bitboard, kRankCount + 1> perils_{};
  // By rank, where our movers of that rank or a higher one could attack.
  std::array<Bitboard, kRankCount + 1> covers_{};
  Bitboard imperilled_ = 0;
};

}  // namespace luzhanqi
