#include "sim/luzhanqi/board.h"

namespace luzhanqi {

std::vector<Square> path_of(Move move, Bitboard occupied) {
  // Rings of open railroad around the destination, out to one that touches the start.
  std::vector<Bitboard> rings{move.to.bit()};
  Bitboard closed = occupied | move.to.bit();
  while (rings.back() != 0 && !move.from.in(rail_links(rings.back()))) {
    rings.push_back(rail_links(rings.back()) & ~closed);
    closed |= rings.back();
  }
  if (rings.back() == 0 || move.to.in(links(move.from))) return {move.from, move.to};
  std::vector<Square> path{move.from};
  for (; !rings.empty(); rings.pop_back()) {
    path.push_back(first_square(rail_links(path.back().bit()) & rings.back()));
  }
  return path;
}

}  // namespace luzhanqi
