// How far apart squares are.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "sim/luzhanqi/board.h"

namespace luzhanqi {

// For each square, how many moves it is from somewhere; and padding.
using Distances = std::array<std::uint8_t, 64>;

inline constexpr int kFarAway = 15;

namespace detail {

// Each bit of a byte, in a byte of its own.
inline constexpr auto kSpreadBits = [] {
  std::array<std::uint64_t, 256> spread{};
  for (std::uint64_t byte = 0; byte < spread.size(); ++byte) {
    for (int bit = 0; bit < 8; ++bit) spread[byte] |= (byte >> bit & 1) << 8 * bit;
  }
  return spread;
}();

}  // namespace detail

// Moves from each square to the nearest of some targets, for a piece that goes straight and must
// stop to fight on each `occupied` square. It cannot stop on `closed` squares or leave a
// headquarters. The compiler searches from several sets of targets at once, in one vector.
template <std::size_t kSets>
[[nodiscard]] std::array<Distances, kSets> distances_to(const std::array<Bitboard, kSets>& targets,
                                                        Bitboard occupied, Bitboard closed) {
  using Sets = std::array<Bitboard, kSets>;
  // For each of a distance's four bits, the squares where it is 0.
  std::array<Sets, 4> zeros{targets, targets, targets, targets};
  Sets reached = targets;
  Sets stops = targets;
  Bitboard any_stop = 1;
  for (Bitboard distance = 1; any_stop != 0 && distance < kFarAway; ++distance) {
    any_stop = 0;
#pragma GCC unroll 1
    for (std::size_t set = 0; set < kSets; ++set) {
      const Bitboard ring =
          detail::travel_any_way(stops[set], ~occupied) & ~reached[set] & ~kHeadquarters;
#pragma GCC unroll 4
      for (int bit = 0; bit < 4; ++bit) zeros[bit][set] |= ring & ((distance >> bit & 1) - 1);
      reached[set] |= ring;
      any_stop |= stops[set] = ring & ~closed;
    }
  }
  std::array<std::array<std::uint64_t, 8>, kSets> eights{};
  for (std::size_t set = 0; set < kSets; ++set) {
#pragma GCC unroll 32
    for (int i = 0; i < 32; ++i) {
      eights[set][i / 4] |= detail::kSpreadBits[~zeros[i % 4][set] >> i / 4 * 8 & 0xff] << i % 4;
    }
  }
  return std::bit_cast<std::array<Distances, kSets>>(eights);
}

[[nodiscard]] inline Distances distances_to(Bitboard targets, Bitboard occupied, Bitboard closed) {
  return distances_to(std::array{targets}, occupied, closed).front();
}

}  // namespace luzhanqi
