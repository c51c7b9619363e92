// Which pieces are on the board, and where each can go.
#pragma once

#include <array>
#include <utility>

#include "player/luzhanqi/network/perception.h"

namespace luzhanqi {

class Formation {
 public:
  explicit Formation(const Perception& seen);

  // Our strongest movers `within` some squares, and the index of their rank, or 0 if there is none.
  [[nodiscard]] std::pair<Bitboard, int> strongest(Bitboard within) const;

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

 private:
  void find_reach();
  void count_forces();

  // Those of our movers that have each bit of a rank's index set.
  std::array<Bitboard, 4> rank_bits_{};
};

}  // namespace luzhanqi
