// Where each individual piece stands: the part of a position that both players see.
#pragma once

#include <array>

#include "sim/luzhanqi/combat.h"
#include "sim/luzhanqi/setup.h"

namespace luzhanqi {

// One of the 50 pieces. The near side's, which starts in rows 1 to 6, are its slots; the far
// side's are 25 plus the slot in its own frame.
using Piece = int;

inline constexpr int kPieces = 2 * kArmySize;
inline constexpr Piece kNoPiece = -1;
inline constexpr int kNear = 0;
inline constexpr int kFar = 1;

[[nodiscard]] constexpr int side_of(Piece piece) { return static_cast<int>(piece >= kArmySize); }
[[nodiscard]] constexpr int slot_of(Piece piece) { return piece - side_of(piece) * kArmySize; }
// The same piece as the player opposite numbers it.
[[nodiscard]] constexpr Piece turned(Piece piece) { return (piece + kArmySize) % kPieces; }
[[nodiscard]] constexpr Square start_of(Piece piece) {
  return seen_by(kSeats[side_of(piece)], kHomeSquares[slot_of(piece)]);
}

class Arrangement {
 public:
  // Every piece on its starting square.
  Arrangement();

  [[nodiscard]] Piece piece_at(Square square) const { return pieces_[square.index()]; }
  // For a fallen piece, where it last stood.
  [[nodiscard]] Square square_of(Piece piece) const { return squares_[piece]; }
  [[nodiscard]] bool is_alive(Piece piece) const { return piece_at(square_of(piece)) == piece; }
  [[nodiscard]] Bitboard occupied(int side) const { return occupied_[side]; }
  [[nodiscard]] Bitboard occupied() const { return occupied_[kNear] | occupied_[kFar]; }

  // Equal for equal arrangements in one frame.
  [[nodiscard]] std::uint64_t hash() const { return hash_; }
  // The hash after a move to an empty square.
  [[nodiscard]] std::uint64_t hash_after(Move move) const {
    return hash_ ^ key(piece_at(move.from), move.from) ^ key(piece_at(move.from), move.to);
  }

  // There must be a piece on `move.from`.
  void apply(Move move, Outcome outcome) {
    const Piece mover = piece_at(move.from);
    lift(move.from);
    if (outcome != Outcome::Loss && move.to.in(occupied())) lift(move.to);
    if (!removes_attacker(outcome)) put(mover, move.to);
  }

  // As the player opposite sees it.
  [[nodiscard]] Arrangement turned() const;

 private:
  [[nodiscard]] static std::uint64_t key(Piece piece, Square square) {
    return kKeys[piece * kSquares + square.index()];
  }

  void lift(Square square) {
    const Piece piece = piece_at(square);
    pieces_[square.index()] = kNoPiece;
    occupied_[side_of(piece)] ^= square.bit();
    hash_ ^= key(piece, square);
  }

  void put(Piece piece, Square square) {
    pieces_[square.index()] = static_cast<std::int16_t>(piece);
    squares_[piece] = square;
    occupied_[side_of(piece)] ^= square.bit();
    hash_ ^= key(piece, square);
  }

  static const std::array<std::uint64_t, kPieces * kSquares> kKeys;

  std::array<Bitboard, 2> occupied_{};
  std::uint64_t hash_ = 0;
  std::array<std::int16_t, kSquares> pieces_{};
  std::array<Square, kPieces> squares_{};
};

}  // namespace luzhanqi
