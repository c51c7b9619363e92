#include "sim/luzhanqi/arrangement.h"

namespace luzhanqi {

constinit const std::array<std::uint64_t, kPieces* kSquares> Arrangement::kKeys = [] {
  std::array<std::uint64_t, kPieces * kSquares> keys{};
  sim::Random random(4500);
  for (auto& key : keys) key = random.next();
  return keys;
}();

Arrangement::Arrangement() {
  pieces_.fill(kNoPiece);
  for (Piece piece = 0; piece < kPieces; ++piece) put(piece, start_of(piece));
}

Arrangement Arrangement::turned() const {
  Arrangement other = *this;
  for (const Square square : Squares(occupied())) other.lift(square);
  for (Piece piece = 0; piece < kPieces; ++piece) {
    const Square square = square_of(piece).turned();
    other.squares_[luzhanqi::turned(piece)] = square;
    if (is_alive(piece)) other.put(luzhanqi::turned(piece), square);
  }
  return other;
}

}  // namespace luzhanqi
