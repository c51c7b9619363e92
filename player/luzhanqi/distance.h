// How far apart squares are.
#pragma once

#include <array>
#include <cstdint>

#include "sim/luzhanqi/board.h"

namespace luzhanqi {

// For each square, how many moves it is from somewhere.
using Distances = std::array<std::uint8_t, kSquares>;

inline constexpr int kFarAway = 15;

// Moves from each square to `target` for a piece that goes straight and must stop to fight on each
// `occupied` square. It cannot stop on `closed` squares, and would be stuck in a headquarters.
[[nodiscard]] constexpr Distances distances_to(Square target, Bitboard occupied, Bitboard closed) {
  Distances distances{};
  distances.fill(kFarAway);
  Bitboard reached = target.bit();
  Bitboard ring = reached;
  for (int distance = 0; ring != 0 && distance < kFarAway; ++distance) {
    Bitboard next = 0;
    for (const Square square : Squares(ring)) {
      distances[square.index()] = static_cast<std::uint8_t>(distance);
      if (distance == 0 || !square.in(closed)) next |= straight_reach(square, occupied);
    }
    ring = next & ~reached & ~kHeadquarters;
    reached |= ring;
  }
  return distances;
}

}  // namespace luzhanqi
