// Sets of directions. Walking through one takes far fewer branches than asking about all six.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

#include "sim/castle/vocabulary.h"

namespace castle {

// A bit for each direction.
using Exits = std::uint8_t;
inline constexpr Exits kAllSides = 0b111111;
inline constexpr Exits kHorizontal = 0b001111;

[[nodiscard]] constexpr Exits exit_bit(Direction direction) { return 1 << index(direction); }

// Without a call into the compiler's library, which std::popcount is on a plain x86-64.
[[nodiscard]] constexpr int count_of(Exits exits) {
  constexpr unsigned kCounts = 0x32212110;  // Of the numbers 0 to 7, in four bits each.
  return static_cast<int>((kCounts >> 4 * (exits & 7) & 3) + (kCounts >> 4 * (exits >> 3 & 7) & 3));
}

// The directions for which test(direction) holds. It is called for each, in order.
template <class Test>
[[nodiscard]] constexpr Exits sides_where(Test test) {
  unsigned sides = 0;
#pragma GCC unroll 6
  for (std::size_t side = 0; side < kDirections.size(); ++side)
    sides |= static_cast<unsigned>(test(kDirections[side])) << side;
  return sides;
}

// As in: for (const Direction exit : Each(exits)).
class Each {
 public:
  constexpr explicit Each(unsigned exits) : left_(exits) {}

  [[nodiscard]] constexpr Each begin() const { return *this; }
  [[nodiscard]] static constexpr Each end() { return Each(0); }
  constexpr Direction operator*() const { return static_cast<Direction>(std::countr_zero(left_)); }
  constexpr void operator++() { left_ &= left_ - 1; }
  bool operator==(const Each&) const = default;

 private:
  unsigned left_;
};

}  // namespace castle
