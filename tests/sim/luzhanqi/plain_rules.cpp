#include "tests/sim/luzhanqi/plain_rules.h"

#include <algorithm>
#include <cstdlib>

namespace luzhanqi::plain {
namespace {

bool is_camp(Square square) {
  const int row = std::min(square.row(), kRows - 1 - square.row()) + 1;
  return square.column() == 2 ? row == 4 : square.column() % 2 == 1 && (row == 3 || row == 5);
}

bool is_headquarters(Square square) {
  return square.column() % 2 == 1 && (square.row() == 0 || square.row() == kRows - 1);
}

template <class Visit>
void for_each_around(Square square, Visit visit) {
  for (int row = std::max(square.row() - 1, 0); row <= std::min(square.row() + 1, 11); ++row) {
    for (int column = std::max(square.column() - 1, 0); column <= std::min(square.column() + 1, 4);
         ++column) {
      visit(Square(column, row));
    }
  }
}

// Follows the railroad onward from `at`, for a piece that started on `from`.
void ride(const Position& position, Square from, Square at, std::array<bool, kSquares>& reached) {
  const bool turns = position.rank_at(from) == Rank::Engineer;
  for_each_around(at, [&](Square next) {
    const bool straight = next.row() == from.row() || next.column() == from.column();
    if (!railroad(at, next) || reached[next.index()] || !(turns || straight)) return;
    reached[next.index()] = true;
    if (position.arrangement().piece_at(next) == kNoPiece) ride(position, from, next, reached);
  });
}

}  // namespace

bool linked(Square a, Square b) {
  const int across = std::abs(a.column() - b.column());
  const int along = std::abs(a.row() - b.row());
  if (across == 1 && along == 1) return is_camp(a) || is_camp(b);
  const bool mountain = a.row() + b.row() == 11 && a.column() % 2 == 1;
  return across + along == 1 && !mountain;
}

bool railroad(Square a, Square b) {
  if (!linked(a, b)) return false;
  const int low = std::min(a.row(), b.row()) + 1;
  if (a.row() == b.row()) return low == 2 || low == 6 || low == 7 || low == 11;
  if (a.column() != b.column()) return false;
  return a.column() == 2 ? low == 6 : a.column() % 4 == 0 && low >= 2 && low <= 10;
}

std::vector<Move> legal_moves(const Position& position) {
  const auto owner = [&](Square square) {
    const Piece piece = position.arrangement().piece_at(square);
    return piece == kNoPiece ? -1 : side_of(piece);
  };
  const int mover = index_of(position.to_move());
  std::vector<Move> moves;
  for (int index = 0; index < kSquares; ++index) {
    const Square from(index);
    if (owner(from) != mover || is_headquarters(from)) continue;
    if (position.rank_at(from) == Rank::Flag || position.rank_at(from) == Rank::Landmine) continue;
    std::array<bool, kSquares> reached{};
    ride(position, from, from, reached);
    for_each_around(from, [&](Square to) { reached[to.index()] |= linked(from, to); });
    for (int target = 0; target < kSquares; ++target) {
      const Square to(target);
      if (reached[target] && owner(to) != mover && !(owner(to) >= 0 && is_camp(to))) {
        moves.push_back({from, to});
      }
    }
  }
  return moves;
}

Outcome fight(Rank attacker, Rank defender) {
  if (defender == Rank::Flag) return Outcome::Flag;
  if (attacker == Rank::Bomb || defender == Rank::Bomb) return Outcome::Tie;
  if (defender == Rank::Landmine) return attacker == Rank::Engineer ? Outcome::Win : Outcome::Tie;
  if (attacker == defender) return Outcome::Tie;
  return attacker > defender ? Outcome::Win : Outcome::Loss;
}

}  // namespace luzhanqi::plain
