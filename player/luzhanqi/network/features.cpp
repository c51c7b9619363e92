#include "player/luzhanqi/network/features.h"

#include <algorithm>
#include <cassert>

#include "player/luzhanqi/network/feature_parts.h"

namespace luzhanqi {
namespace {

// From one square to another: 0 to 2 by row for a neighbour, and otherwise 3.
constexpr auto kBearings = [] {
  std::array<std::array<std::uint8_t, 64>, kSquares> bearings{};
  for (const Square square : Squares(kBoard)) {
    for (const Square other : Squares(kBoard)) {
      bearings[square.index()][other.index()] =
          other.in(links(square)) ? other.row() - square.row() + 1 : 3;
    }
  }
  return bearings;
}();

Edges::Edge edge_to(int row, int relation, int regard) {
  return {static_cast<std::uint8_t>(row), static_cast<std::uint8_t>(relation * kRegards + regard)};
}

// Returns the best that either side can expect of any fight.
template <int kSide>
Eight describe_pieces(const Survey& survey, Features& features, Edges::Edge*& edge) {
  const Bitboard occupied = survey.board.occupied();
  const Bitboard enemy = survey.board.occupied(kFar);
  Eight best{};
  for (const Square square : Squares(survey.board.occupied(kSide))) {
    const int row = survey.row_at[square.index()];
    const Piece piece = features.pieces[row] = survey.board.piece_at(square);
    CodeWriter out(&features.piece_codes[row * kPieceFeatures]);
    best = highest(best, describe_piece(survey, square, kSide, out));
    assert(out.end() == features.piece_codes.data() + (row + 1) * kPieceFeatures);
    features.places[row] = kSide * kSquares + survey.normal(square).index();
    features.starts[row] = survey.normal(start_of(piece)).index();

    const Bitboard further = survey.second_reach[square.index()];
    for (const Square other : Squares((survey.reach[square.index()] | further) & occupied)) {
      const int way = kBearings[square.index()][other.index()] + other.in(further);
      const int heard = survey.row_at[other.index()];
      *edge++ = edge_to(
          heard, 4 * way + 2 * kSide + other.in(enemy),
          kSide == kNear ? survey.matchups.regard(row, heard) : survey.matchups.regard(heard, row));
    }
    features.piece_edges.ends[row] = edge - features.piece_edges.all.data();
  }
  return best;
}

// A step counts for more the nearer it comes, and an attack for a little on top.
float drive_of(const Survey& survey, Move move) {
  const int left = survey.distances(move.to)[kEnemyFlag];
  const int before = survey.distances(move.from)[kEnemyFlag];
  const int level = (before > left) * 7 * closeness(left) / 2 +
                    level_of(0.3F) * (move.to.in(survey.board.occupied(kFar)) - (before < left));
  return static_cast<float>(level) / kFullLevel;
}

void describe_moves(const Survey& survey, Features& features) {
  const Bitboard enemy = survey.board.occupied(kFar);
  const Bitboard movers = survey.movers[kNear] | survey.movers[kFar];
  Edges::Edge* edge = features.move_edges.all.data();
  std::size_t row = 0;
  for (const Move move : survey.knowledge.legal_moves()) {
    const Bitboard others = survey.board.occupied() ^ move.from.bit();
    const Bitboard reach = straight_reach(move.to, others);
    features.all_moves[row] = move;
    CodeWriter out(&features.move_codes[row * kMoveFeatures]);
    describe_move(survey, move, reach, out);
    assert(out.end() == features.move_codes.data() + (row + 1) * kMoveFeatures);
    features.drives[row] = drive_of(survey, move);
    features.destinations[row] = survey.normal(move.to).index();

    const int mover = survey.row_at[move.from.index()];
    const auto hear = [&](Square square, int relation) {
      const int heard = survey.row_at[square.index()];
      *edge++ = edge_to(heard, relation, survey.matchups.regard(mover, heard));
    };
    hear(move.from, 0);
    if (move.to.in(enemy)) hear(move.to, 1);
    const Bitboard beside = links(move.to);
    const Bitboard further = survey.second_reach[move.to.index()] & movers;
    for (const Square other : Squares((reach | further) & others)) {
      const int way = 2 - other.in(reach)-other.in(beside);
      hear(other, 2 + 2 * way + other.in(enemy));
    }
    features.move_edges.ends[row++] = edge - features.move_edges.all.data();
  }
  features.move_count = row;
}

void describe_portably(const Perception& perception, bool with_moves, Features& features) {
  const Survey survey(perception);
  features.counts = survey.counts;
  Edges::Edge* edge = features.piece_edges.all.data();
  const Eight best = describe_pieces<kNear>(survey, features, edge);
  describe_pieces<kFar>(survey, features, edge);
  CodeWriter out(features.overview.data());
  describe_overview(survey, best, out);
  assert(out.end() == features.overview.end());
  features.move_count = 0;
  if (with_moves) describe_moves(survey, features);
}

#ifdef __x86_64__
// All of the above again, with wider vectors and instructions for bits. Fused multiplications would
// round differently, and are left out.
[[gnu::target("avx2,bmi,bmi2,lzcnt,popcnt"), gnu::flatten]] void describe_with_avx2(
    const Perception& perception, bool with_moves, Features& features) {
  describe_portably(perception, with_moves, features);
}
#endif

}  // namespace

void describe(const Perception& perception, bool with_moves,
              [[maybe_unused]] Instructions instructions, Features& features) {
#ifdef __x86_64__
  if (instructions != Instructions::Portable) {
    return describe_with_avx2(perception, with_moves, features);
  }
#endif
  describe_portably(perception, with_moves, features);
}

}  // namespace luzhanqi
