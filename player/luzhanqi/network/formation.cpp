#include "player/luzhanqi/network/formation.h"

#include <bit>

#include "player/luzhanqi/distance.h"
#include "player/luzhanqi/network/levels.h"

namespace luzhanqi {

Formation::Formation(const Perception& seen)
    : perception(seen),
      knowledge(seen.knowledge()),
      board(knowledge.arrangement()),
      counts{count_of(board.occupied(kNear)), count_of(board.occupied(kFar))} {
  find_reach();
  count_forces();
}

// Without a branch, so that the compiler takes several squares at once.
void Formation::find_reach() {
  static constexpr auto kBits = [] {
    std::array<Bitboard, 64> bits{};
    for (const Square square : Squares(kBoard)) bits[square.index()] = square.bit();
    return bits;
  }();
  const Bitboard empty = ~board.occupied();
  for (std::size_t i = 0; i < kBits.size(); ++i) {
    const Bitboard first = detail::travel_any_way(kBits[i], empty);
    reach[i] = first;
    second_reach[i] =
        detail::travel_any_way(first & empty & ~kHeadquarters, empty) & ~first & ~kBits[i];
  }
}

void Formation::count_forces() {
  std::uint8_t row = 0;
  for (const Square square : Squares(board.occupied(kNear))) {
    const Rank rank = knowledge.own_rank_at(square);
    row_at[square.index()] = row++;
    const Bitboard free = square.bit() & ~kHeadquarters;
    alive[kNear][index_of(rank)] += free != 0 ? 1 : 0;
    const Bitboard mover = is_mobile(rank) ? free : 0;
    movers[kNear] |= mover;
    bombs |= rank == Rank::Bomb ? mover : 0;
    for (int bit = 0; bit < 4; ++bit)
      rank_bits_[bit] |= mover & -Bitboard(index_of(rank) >> bit & 1);
  }
  for (const Square square : Squares(board.occupied(kFar))) row_at[square.index()] = row++;
  Fours enemies{};
  for (const Square square : Squares(board.occupied(kFar) & ~kHeadquarters)) {
    const int slot = slot_of(board.piece_at(square));
    const Fours odds = fours_of(perception.enemy_odds()[slot]);
    enemies = {enemies[0] + odds[0], enemies[1] + odds[1], enemies[2] + odds[2]};
    movers[kFar] |= (knowledge.deductions().possible(slot) & kMobileRanks) != 0 ? square.bit() : 0;
  }
  alive[kFar] = std::bit_cast<RankOdds>(enemies);
}

std::pair<Bitboard, int> Formation::strongest(Bitboard within) const {
  int rank = 0;
#pragma GCC unroll 4
  for (int bit = 3; bit >= 0; --bit) {
    const Bitboard any_higher = (within & rank_bits_[bit]) != 0 ? 1 : 0;
    within &= rank_bits_[bit] | (any_higher - 1);
    rank = 2 * rank + static_cast<int>(any_higher);
  }
  return {within, rank};
}

}  // namespace luzhanqi
