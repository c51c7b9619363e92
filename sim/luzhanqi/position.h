// A position with every rank known, in the board's frame. It knows moves and fights, not endings.
#pragma once

#include <optional>

#include "sim/luzhanqi/arrangement.h"
#include "sim/luzhanqi/move_fault.h"
#include "sim/luzhanqi/moves.h"
#include "sim/luzhanqi/ply.h"

namespace luzhanqi {

class Position {
 public:
  // Each set-up is in its owner's frame. Player 1 is the near side.
  Position(const std::array<Setup, 2>& setups, const Fights& fights,
           const Arrangement& arrangement = {}, Seat to_move = Seat::First);

  [[nodiscard]] Seat to_move() const { return to_move_; }
  [[nodiscard]] const Arrangement& arrangement() const { return arrangement_; }
  [[nodiscard]] const Fights& fights() const { return fights_; }
  [[nodiscard]] const Setup& setup(Seat seat) const { return setups_[index_of(seat)]; }
  [[nodiscard]] Rank rank_of(Piece piece) const { return setups_[side_of(piece)][slot_of(piece)]; }
  // There must be a piece on the square.
  [[nodiscard]] Rank rank_at(Square square) const { return rank_of(arrangement_.piece_at(square)); }

  [[nodiscard]] Moves legal_moves() const {
    return {own(), enemy(), own() & ~immobile_, engineers_};
  }
  [[nodiscard]] bool has_legal_move() const {
    // Nearly always some piece has an empty square beside it, which is much quicker to see.
    const Bitboard sideways = (own() & ~immobile_ & ~kHeadquarters & ~detail::kColumnE) << 1;
    return (sideways & ~arrangement_.occupied()) != 0 || can_move(to_move_);
  }
  // Whether it would have a move if it were its turn.
  [[nodiscard]] bool can_move(Seat seat) const;
  // Nothing for a legal move.
  [[nodiscard]] std::optional<MoveFault> fault_of(Move move) const;

  // The move must be legal.
  Ply play(Move move);

 private:
  [[nodiscard]] Bitboard own() const { return arrangement_.occupied(index_of(to_move_)); }
  [[nodiscard]] Bitboard enemy() const { return arrangement_.occupied(1 - index_of(to_move_)); }
  void resolve_attack(Ply& ply);

  Arrangement arrangement_;
  std::array<Setup, 2> setups_;
  Bitboard immobile_ = 0;
  Bitboard engineers_ = 0;
  Seat to_move_;
  Fights fights_;
};

}  // namespace luzhanqi
