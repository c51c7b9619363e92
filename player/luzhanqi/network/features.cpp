#include "player/luzhanqi/network/features.h"

#include <algorithm>

#include "player/luzhanqi/network/feature_parts.h"
#include "player/luzhanqi/quiet_limit.h"

namespace luzhanqi {
namespace {

// The network has learnt to seek a fight as a wait nears its horizon. For a seat that would lose
// before then, the wait is stretched so that it feels the same haste in time.
int felt_wait(const Knowledge& knowledge) {
  const int limit = knowledge.rules().max_quiet;
  if (limit >= kQuietHorizon || !must_attack_in_time(knowledge)) return knowledge.quiet_plies();
  return knowledge.quiet_plies() * kQuietHorizon / limit;
}

// The row of the piece on each square.
using PieceRows = std::array<std::uint16_t, kSquares>;

Edge edge(std::size_t row, int other, int relation = 0) {
  return {static_cast<std::uint16_t>(row), static_cast<std::uint16_t>(other),
          static_cast<std::uint16_t>(relation)};
}

void describe_overview(const Survey& survey, Features& features) {
  const Knowledge& knowledge = survey.knowledge;
  const auto few = [&](int side) { return closeness(count_of(survey.movers[side])); };
  const auto force = [&](int side) { return expected(survey.alive[side], kStrengths); };
  const auto supremacy = [&](int side) {
    return expected(survey.alive[side], survey.supremacy[side]);
  };
  const float haste = urgency(felt_wait(knowledge));
  const auto rest =
      floats(1, haste, haste * haste * haste, saturating(knowledge.plies(), 60),
             knowledge.shown_flag(kNear).has_value(), knowledge.shown_flag(kFar).has_value(),
             survey.flag_odds[0], survey.flag_odds[1], few(kNear), few(kFar),
             count_of(survey.movers[kNear]) / 16.0F, count_of(survey.movers[kFar]) / 16.0F,
             (force(kNear) - force(kFar)) / 2,
             2 * (force(kNear) - force(kFar)) / (force(kNear) + force(kFar) + 0.1F),
             supremacy(kNear) / 3, supremacy(kFar) / 3);
  static_assert(2 * kRankCount + rest.size() == kOverviewFeatures);
  auto* next = features.overview.begin();
  for (const RankOdds& counts : survey.alive) {
    for (const float count : counts) *next++ = count / 2;
  }
  std::copy(rest.begin(), rest.end(), next);
}

PieceRows describe_pieces(Survey& survey, Features& features) {
  PieceRows rows{};
  for (const int side : {kNear, kFar}) {
    features.counts[side] = count_of(survey.board.occupied(side));
    for (const Square square : Squares(survey.board.occupied(side))) {
      const Piece piece = survey.board.piece_at(square);
      const auto row = rows[square.index()] = static_cast<std::uint16_t>(features.pieces.size());
      features.pieces.push_back(piece);
      features.piece_features.push_back(describe_piece(survey, square));
      features.piece_places.push_back(edge(row, side * kSquares + survey.normal(square).index()));
      features.piece_starts.push_back(edge(row, survey.normal(start_of(piece)).index()));
    }
  }
  return rows;
}

void relate_pieces(const Survey& survey, const PieceRows& rows, Features& features) {
  const Bitboard enemy = survey.board.occupied(kFar);
  for (const Square square : Squares(survey.board.occupied())) {
    const Bitboard reach = survey.reach[square.index()];
    const Bitboard near = links(square);
    for (const Square other :
         Squares((reach | survey.second_reach(square)) & survey.board.occupied())) {
      // 0 to 2 by row for a neighbour, 3 for the rest in reach, 4 beyond; and no branch to miss.
      const int way = other.in(near) * (other.row() - square.row() - 2) + 4 - other.in(reach);
      features.piece_edges.push_back(edge(rows[square.index()], rows[other.index()],
                                          4 * way + 2 * square.in(enemy) + other.in(enemy)));
    }
  }
}

// A step counts for more the nearer it comes, and an attack for a little on top.
float drive_of(const Survey& survey, Move move) {
  const int left = survey.to_enemy_flag(move.to);
  const int step = std::clamp(survey.to_enemy_flag(move.from) - left, -1, 1);
  return (step > 0 ? 3.5F * closeness(left) : 0.3F * step) +
         0.3F * move.to.in(survey.board.occupied(kFar));
}

void describe_moves(Survey& survey, const PieceRows& rows, Features& features) {
  const Bitboard enemy = survey.board.occupied(kFar);
  for (const Move move : survey.knowledge.legal_moves()) {
    const std::size_t row = features.moves.size();
    const Bitboard others = survey.board.occupied() ^ move.from.bit();
    const Bitboard reach = straight_reach(move.to, others);
    features.moves.push_back(move);
    features.move_features.push_back(describe_move(survey, move, reach));
    features.drives.push_back(drive_of(survey, move));
    features.move_places.push_back(edge(row, survey.normal(move.to).index()));

    features.move_edges.push_back(edge(row, rows[move.from.index()], 0));
    if (move.to.in(enemy)) features.move_edges.push_back(edge(row, rows[move.to.index()], 1));
    const Bitboard further =
        survey.second_reach(move.to) & (survey.movers[kNear] | survey.movers[kFar]);
    for (const Square other : Squares((reach | further) & others)) {
      const int way = 2 - other.in(reach)-other.in(links(move.to));
      features.move_edges.push_back(edge(row, rows[other.index()], 2 + 2 * way + other.in(enemy)));
    }
  }
}

template <class... Lists>
void clear(Lists&... lists) {
  (lists.clear(), ...);
}

}  // namespace

void describe(const Perception& perception, bool with_moves, Features& features) {
  clear(features.pieces, features.piece_features, features.piece_places, features.piece_starts,
        features.piece_edges, features.moves, features.move_features, features.move_places,
        features.move_edges, features.drives);
  Survey survey(perception);
  describe_overview(survey, features);
  const PieceRows rows = describe_pieces(survey, features);
  relate_pieces(survey, rows, features);
  if (with_moves) describe_moves(survey, rows, features);
}

Evidence evidence_of(const Perception& perception, const EnemyHistory& history) {
  const Knowledge& knowledge = perception.knowledge();
  Evidence evidence;
  const bool mirror = is_mirrored(knowledge);
  for (int slot = 0; slot < kArmySize; ++slot) {
    const int normal = mirror ? slot_of(kHomeSquares[slot].mirrored()) : slot;
    std::ranges::copy(perception.odds(kArmySize + slot), &evidence.army[normal * kRankCount]);
  }
  for (const Square square : Squares(knowledge.arrangement().occupied(kFar))) {
    evidence.pasts.push_back(history.describe(knowledge.arrangement().piece_at(square)));
  }
  return evidence;
}

}  // namespace luzhanqi
