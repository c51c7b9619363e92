// A position as the network takes it: a graph of the pieces, and of the seat's moves.
// Any change here makes another network: raise kNetworkVersion in weights.h.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "player/luzhanqi/network/enemy_history.h"
#include "player/luzhanqi/network/kernels.h"

namespace luzhanqi {

inline constexpr int kPieceFeatures = 48;
inline constexpr int kMoveFeatures = 32;
inline constexpr int kOverviewFeatures = 40;
// Ahead, beside, behind, along the railroad and two moves away, for each pair of sides.
inline constexpr int kPieceRelations = 5 * 4;
// The mover, its target, and for each side: beside the destination, in line with it, a move
// further.
inline constexpr int kMoveRelations = 2 + 3 * 2;
// The network tells waits apart up to this many plies without a fight.
inline constexpr int kQuietHorizon = 64;

// From 0 just after a fight to 1 at the horizon.
[[nodiscard]] constexpr float urgency(int quiet_plies) {
  return std::min(quiet_plies, kQuietHorizon) / float{kQuietHorizon};
}

struct Features {
  std::array<float, kOverviewFeatures> overview;

  // The living pieces, ours first.
  std::array<int, 2> counts;
  std::vector<Piece> pieces;
  std::vector<std::array<float, kPieceFeatures>> piece_features;
  std::vector<Edge> piece_places;  // The piece's row, its side and square, 0.
  std::vector<Edge> piece_starts;  // The piece's row, its side and starting square, 0.
  std::vector<Edge> piece_edges;   // The piece's row, another's, their relation.

  std::vector<Move> moves;
  std::vector<std::array<float, kMoveFeatures>> move_features;
  std::vector<Edge> move_places;  // The move's row, its destination, 0.
  std::vector<Edge> move_edges;   // The move's row, a piece's, their relation.
  // How hard each move pushes for the enemy flag. It is for the search, not the network.
  std::vector<float> drives;
};

// What only the belief is shown.
struct Evidence {
  // The odds of each enemy piece by its starting square. The fallen ones tell how it sets up.
  std::array<float, kArmySize * kRankCount> army;
  std::vector<std::array<float, EnemyHistory::kFeatures>> pasts;  // Of the living enemy pieces.
};

// Reuses the memory of `features`. Lists no moves unless `with_moves`.
void describe(const Perception& perception, bool with_moves, Features& features);
// Its pieces are in the order of Features::pieces.
[[nodiscard]] Evidence evidence_of(const Perception& perception, const EnemyHistory& history);

}  // namespace luzhanqi
