#include "player/luzhanqi/quiet_limit.h"

#include "player/luzhanqi/distance.h"

namespace luzhanqi {
namespace {

// How many more quiet plies make one that loses; 0 if none ever does.
int plies_to_limit(const Knowledge& knowledge) {
  const Rules& rules = knowledge.rules();
  return rules.quiet_limit_loses ? std::max(rules.max_quiet - knowledge.quiet_plies(), 0) : 0;
}

// Where the piece on `from` may be able to go on this board, as far as the seat knows.
Bitboard possible_reach(const Knowledge& knowledge, const Arrangement& board, Square from) {
  const Piece piece = board.piece_at(from);
  const RankSet ranks = knowledge.possible_ranks(piece);
  if ((ranks & kMobileRanks) == 0 || from.in(kHeadquarters)) return 0;
  const auto reach = contains(ranks, Rank::Engineer) ? engineer_reach : straight_reach;
  const int side = side_of(piece);
  return reach(from, board.occupied()) &
         ~closed_squares(board.occupied(side), board.occupied(1 - side));
}

bool may_attack(const Knowledge& knowledge, const Arrangement& board, int side) {
  Bitboard reach = 0;
  for (const Square from : Squares(board.occupied(side)))
    reach |= possible_reach(knowledge, board, from);
  return (reach & board.occupied()) != 0;
}

Arrangement after_quiet(Arrangement board, Move move) {
  board.apply(move, Outcome::Move);
  return board;
}

bool enemy_may_evade(const Knowledge& knowledge, const Arrangement& board) {
  for (const Square from : Squares(board.occupied(kFar))) {
    for (const Square to : Squares(possible_reach(knowledge, board, from) & ~board.occupied())) {
      if (!may_attack(knowledge, after_quiet(board, {from, to}), kNear)) return true;
    }
  }
  return false;
}

}  // namespace

bool must_attack_in_time(const Knowledge& knowledge) {
  const int left = plies_to_limit(knowledge);
  return left > 0 && (left % 2 == 1) == (knowledge.to_move() == knowledge.seat());
}

bool must_attack_now(const Knowledge& knowledge) { return plies_to_limit(knowledge) == 1; }

bool risks_quiet_limit(const Knowledge& knowledge, Move move) {
  const Arrangement& board = knowledge.arrangement();
  if (move.to.in(board.occupied())) return false;
  return must_attack_now(knowledge) ||
         (plies_to_limit(knowledge) == 3 && enemy_may_evade(knowledge, after_quiet(board, move)));
}

bool strays_from_targets(const Knowledge& knowledge, Move move) {
  const int turns_left = plies_to_limit(knowledge) / 2;
  if (!must_attack_in_time(knowledge) || move.to.in(knowledge.arrangement().occupied()))
    return false;
  const Arrangement board = after_quiet(knowledge.arrangement(), move);
  Bitboard targets = 0;
  for (const Square square : Squares(board.occupied(kFar))) {
    if (!knowledge.has_moved(board.piece_at(square))) targets |= square.bit();
  }
  const Distances distances = distances_to(
      targets, board.occupied(), closed_squares(board.occupied(kNear), board.occupied(kFar)));
  bool is_near = false;
  for (const Square square : Squares(board.occupied(kNear))) {
    is_near |= is_mobile(knowledge.setup()[board.piece_at(square)]) &&
               distances[square.index()] <= turns_left;
  }
  return !is_near;
}

bool wins_by_quiet_limit(const Knowledge& knowledge, Move move) {
  const Arrangement& board = knowledge.arrangement();
  // A move into a headquarters may leave both sides without a move, which can draw.
  return plies_to_limit(knowledge) == 2 && !move.to.in(board.occupied() | kHeadquarters) &&
         !may_attack(knowledge, after_quiet(board, move), kFar);
}

}  // namespace luzhanqi
