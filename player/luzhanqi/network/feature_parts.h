// The numbers that describe one piece and one move.
#pragma once

#include "player/luzhanqi/network/features.h"
#include "player/luzhanqi/network/survey.h"

namespace luzhanqi {

[[nodiscard]] std::array<float, kPieceFeatures> describe_piece(Survey& survey, Square square);
// `reach` is the straight reach from the destination once the piece has left its square.
[[nodiscard]] std::array<float, kMoveFeatures> describe_move(Survey& survey, Move move,
                                                             Bitboard reach);

// From 0 towards 1, and half way at `half`.
[[nodiscard]] constexpr float saturating(float count, float half) { return count / (count + half); }
// 1 on the spot, falling off with distance.
[[nodiscard]] constexpr float closeness(int distance) { return 2 / (2.0F + distance); }

// An array of floats from numbers and truths, which must fill it exactly.
template <class... Values>
[[nodiscard]] constexpr std::array<float, sizeof...(Values)> floats(Values... values) {
  return {static_cast<float>(values)...};
}

}  // namespace luzhanqi
