#include "player/luzhanqi/network/conduct.h"

#include <algorithm>

namespace luzhanqi {
namespace {

void count_one(std::uint8_t& count) { count += static_cast<int>(count < UINT8_MAX); }

}  // namespace

void Conduct::record(const Ply& ply, const Arrangement& before, int number) {
  const auto [from, to] = ply.move;
  const Piece mover = before.piece_at(from);
  if (mover == kNoPiece) return;
  const Bitboard own = before.occupied(side_of(mover));
  const Bitboard enemy = before.occupied(1 - side_of(mover));

  // Whoever could have attacked the piece that just moved, and did not, spared it.
  if (last_mover_ != kNoPiece && before.is_alive(last_mover_)) {
    const Square bait = before.square_of(last_mover_);
    if (bait != to && bait.in(enemy & ~kCamps)) {
      for (const Square square : Squares(straight_reach(bait, own | enemy) & own)) {
        note(before.piece_at(square), kSpared, bait.bit(), before);
      }
    }
  }
  last_mover_ = mover;
  count_one(pieces_[mover].moves);
  pieces_[mover].last_moved = number;

  if (to.in(enemy)) {
    count_one(pieces_[mover].attacks);
    if (ply.outcome == Outcome::Win) count_one(pieces_[mover].wins);
    if (ply.outcome == Outcome::Loss) count_one(pieces_[before.piece_at(to)].wins);
    return;
  }
  const Bitboard faced = straight_reach(from, own | enemy) & enemy;
  const Bitboard faces = straight_reach(to, (own ^ from.bit()) | enemy) & enemy;
  note(mover, kApproached, faces & ~faced, before);
  note(mover, kLeft, to.in(kCamps) ? faced : faced & ~faces, before);
}

void Conduct::note(Piece piece, Response response, Bitboard others, const Arrangement& board) {
  if (others != 0) count_one(pieces_[piece].responses[response]);
  for (const Square square : Squares(others)) {
    const Piece other = board.piece_at(square);
    if (pieces_[other].wins > 0) {
      pieces_[piece].winner_met[response] = static_cast<std::uint8_t>(slot_of(other) + 1);
    }
  }
}

Conduct Conduct::turned() const {
  Conduct other = *this;
  std::rotate(other.pieces_.begin(), other.pieces_.begin() + kArmySize, other.pieces_.end());
  if (last_mover_ != kNoPiece) other.last_mover_ = luzhanqi::turned(last_mover_);
  return other;
}

}  // namespace luzhanqi
