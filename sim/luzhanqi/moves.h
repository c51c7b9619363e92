// The legal moves of one side, kept as a set of destinations for each piece.
#pragma once

#include <array>

#include "sim/luzhanqi/board.h"
#include "sim/luzhanqi/rank.h"

namespace luzhanqi {

class Moves {
 public:
  // Three engineers with the run of the railroad and 18 other pieces have fewer moves than this.
  static constexpr int kMost = 384;

  // `mobile` and `engineers` are parts of `own`.
  Moves(Bitboard own, Bitboard enemy, Bitboard mobile, Bitboard engineers) {
    mobile &= ~kHeadquarters;
    const Bitboard occupied = own | enemy;
    const Bitboard open = ~closed_squares(own, enemy);
    // A loop for each kind of piece, because a branch on the kind of each would be mispredicted.
    for (const Square from : Squares(mobile & ~kRailroad)) add(from, links(from) & open);
    for (const Square from : Squares(mobile & kRailroad & ~engineers)) {
      add(from, straight_reach(from, occupied) & open);
    }
    for (const Square from : Squares(mobile & kRailroad & engineers)) {
      add(from, engineer_reach(from, occupied) & open);
    }
  }

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }

  [[nodiscard]] Move operator[](int index) const {
    int piece = 0;
    for (int i = 1; i < pieces_; ++i) piece += static_cast<int>(first_[i] <= index);
    Bitboard rest = to_[piece];
    // Four at a time and without a branch, which for most pieces is all of their moves.
    for (int skip = index - first_[piece];; skip -= 4) {
#pragma GCC unroll 4
      for (int i = 0; i < 4; ++i) rest &= rest - static_cast<Bitboard>(i < skip);
      if (skip <= 4) return {from_[piece], first_square(rest)};
    }
  }

  class Iterator {
   public:
    Iterator(const Moves& moves, int piece)
        : moves_(&moves), piece_(piece), rest_(piece < moves.pieces_ ? moves.to_[piece] : 0) {}

    Move operator*() const { return {moves_->from_[piece_], first_square(rest_)}; }
    void operator++() {
      if ((rest_ &= rest_ - 1) == 0) *this = Iterator(*moves_, piece_ + 1);
    }
    bool operator==(const Iterator&) const = default;

   private:
    const Moves* moves_;
    int piece_;
    Bitboard rest_;
  };

  [[nodiscard]] Iterator begin() const { return {*this, 0}; }
  [[nodiscard]] Iterator end() const { return {*this, pieces_}; }

 private:
  void add(Square from, Bitboard to) {
    from_[pieces_] = from;
    to_[pieces_] = to;
    first_[pieces_] = size_;
    pieces_ += static_cast<int>(to != 0);
    size_ += count_of(to);
  }

  std::array<Square, kArmySize> from_;
  std::array<Bitboard, kArmySize> to_;
  std::array<int, kArmySize> first_;  // The index of each piece's first move.
  int pieces_ = 0;
  int size_ = 0;
};

}  // namespace luzhanqi
