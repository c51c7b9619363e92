// How far apart squares are.
#pragma once

#include <array>
#include <cstdint>

#include "sim/luzhanqi/board.h"

namespace luzhanqi {

// For each square, how many moves it is from somewhere.
using Distances = std::array<std::uint8_t, kSquares>;

inline constexpr int kFarAway = 15;

// Moves from each square to the nearest of `targets`, for a piece that goes straight and must stop
// to fight on each `occupied` square. It cannot stop on `closed` squares or leave a headquarters.
[[nodiscard]] constexpr Distances distances_to(Bitboard targets, Bitboard occupied,
                                               Bitboard closed) {
  Distances distances{};
  distances.fill(kFarAway);
  Bitboard reached = targets;
  Bitboard ring = targets;
  for (int distance = 0; ring != 0 && distance < kFarAway; ++distance) {
    for (const Square square : Squares(ring)) {
      distances[square.index()] = static_cast<std::uint8_t>(distance);
    }
    const Bitboard stops = distance == 0 ? ring : ring & ~closed;
    ring = straight_reach_from_any(stops, occupied) & ~reached & ~kHeadquarters;
    reached |= ring;
  }
  return distances;
}

}  // namespace luzhanqi
