// How each piece has behaved in plain sight, which hints at its rank.
#pragma once

#include <array>
#include <cstdint>

#include "sim/luzhanqi/arrangement.h"
#include "sim/luzhanqi/ply.h"

namespace luzhanqi {

// What a piece did about an opposing piece within reach.
enum Response : std::uint8_t { kApproached, kLeft, kSpared, kResponses };

struct PieceConduct {
  std::uint8_t moves = 0;  // Counts stop at 255.
  std::uint8_t attacks = 0;
  std::uint8_t wins = 0;
  std::array<std::uint8_t, kResponses> responses{};
  // For each response, the last opposing piece that drew it after winning a fight. Fleeing from
  // such a piece, or going for it, says more than usual. Stored as its slot plus 1; 0 for none.
  std::array<std::uint8_t, kResponses> winner_met{};
  int last_moved = -1000;
};

class Conduct {
 public:
  [[nodiscard]] const PieceConduct& of(Piece piece) const { return pieces_[piece]; }

  // `before` is the arrangement that the ply was played in.
  void record(const Ply& ply, const Arrangement& before, int number);

  // As the player opposite sees it.
  [[nodiscard]] Conduct turned() const;

 private:
  void note(Piece piece, Response response, Bitboard others, const Arrangement& board);

  std::array<PieceConduct, kPieces> pieces_{};
  Piece last_mover_ = kNoPiece;
};

}  // namespace luzhanqi
