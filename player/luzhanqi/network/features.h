// A position as the networks take it: a graph of the pieces, and of the seat's moves.
// Any change here makes another network: raise kNetworkVersion in weights.h.
#pragma once

#include <algorithm>
#include <array>

#include "player/luzhanqi/network/levels.h"
#include "player/luzhanqi/network/perception.h"

namespace luzhanqi {

inline constexpr int kPieceFeatures = 60;
inline constexpr int kMoveFeatures = 48;
inline constexpr int kOverviewFeatures = 60;
// How many ways there are for one of our ranks to stand towards a piece: see Matchups::regard().
inline constexpr int kRegards = 4;
// Ahead, beside, behind, along the railroad and two moves away, for each pair of sides.
inline constexpr int kPieceRelations = 5 * 4 * kRegards;
// The mover, its target, and for each side: beside the destination, in line with it, a move
// further.
inline constexpr int kMoveRelations = (2 + 3 * 2) * kRegards;
// The network tells waits apart up to this many plies without a fight.
inline constexpr int kQuietHorizon = 64;

// How an attack that does not take the flag can end, for the attacker.
enum FightEnd : std::uint8_t { kFightWon, kFightTied, kFightLost, kFightEnds };

// From 0 just after a fight to 1 at the horizon.
[[nodiscard]] constexpr float urgency(int quiet_plies) {
  return std::min(quiet_plies, kQuietHorizon) / float{kQuietHorizon};
}

// Room for the edges of some rows to the pieces.
template <int kRows>
struct EdgeList {
  std::array<Edges::Edge, kRows * kPieces> all;
  std::array<std::uint16_t, kRows> ends;

  [[nodiscard]] Edges list() const { return {all.data(), ends.data()}; }
};

// Each array is filled only as far as there are pieces or moves.
struct Features {
  std::array<Code, kOverviewFeatures> overview;

  // The living pieces, ours first.
  std::array<int, 2> counts;
  std::array<Piece, kPieces> pieces;
  std::array<Code, kPieces * kPieceFeatures> piece_codes;
  std::array<std::uint16_t, kPieces> places;  // By side and square.
  std::array<std::uint16_t, kPieces> starts;
  EdgeList<kPieces> piece_edges;

  std::size_t move_count;
  std::array<Move, Moves::kMost> all_moves;
  std::array<Code, Moves::kMost * kMoveFeatures> move_codes;
  std::array<std::uint16_t, Moves::kMost> destinations;
  EdgeList<Moves::kMost> move_edges;
  // How hard each move pushes for the enemy flag. It is for the search, not the network.
  std::array<float, Moves::kMost> drives;

  [[nodiscard]] int piece_count() const { return counts[kNear] + counts[kFar]; }
  [[nodiscard]] std::span<const Move> moves() const { return {all_moves.data(), move_count}; }
};

// Lists no moves unless `with_moves`. The result is the same with any instructions.
void describe(const Perception& perception, bool with_moves, Instructions instructions,
              Features& features);

}  // namespace luzhanqi
