// Features are numbers from -2 to 2, worked out as whole levels and passed on as codes.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

#include "player/luzhanqi/network/kernels.h"
#include "player/luzhanqi/odds.h"

namespace luzhanqi {

// The level of 1.
inline constexpr int kLevelBits = 6;
inline constexpr int kFullLevel = 1 << kLevelBits;

// Eight whole numbers side by side.
using Eight = std::int16_t __attribute__((vector_size(16)));

[[nodiscard]] inline Eight highest(Eight a, Eight b) { return a > b ? a : b; }

// Four numbers side by side, and those of the ranks as three such.
using Four = float __attribute__((vector_size(16)));
using Fours = std::array<Four, kRankCount / 4>;

[[nodiscard]] inline Fours fours_of(const RankOdds& odds) {
  Fours fours;
#pragma GCC unroll 3
  for (std::size_t i = 0; i < fours.size(); ++i) std::memcpy(&fours[i], &odds[4 * i], sizeof(Four));
  return fours;
}

[[nodiscard]] constexpr int level_of(float number) {
  const auto code = static_cast<int>(number * kFullLevel + (kZeroCode + 0.5F));
  return std::min(std::max(code, 0), UINT8_MAX) - kZeroCode;
}
[[nodiscard]] constexpr int level_of(bool truth) { return truth ? kFullLevel : 0; }

template <class Level>
[[nodiscard]] constexpr Level level_product(Level a, Level b) {
  return (a * b + kFullLevel / 2) >> kLevelBits;
}

// The level of a count below 256, from 0 towards 1, and half way at kHalf.
template <int kHalf>
[[nodiscard]] int saturating(int count) {
  static constexpr auto kLevels = [] {
    std::array<std::uint8_t, 256> levels{};
    for (int n = 0; n < std::ssize(levels); ++n) levels[n] = level_of(1.0F * n / (n + kHalf));
    return levels;
  }();
  return kLevels[count];
}

// 1 on the spot, falling off with distance.
[[nodiscard]] inline int closeness(int distance) { return kFullLevel - saturating<2>(distance); }
// Nearly the same up to 15, in three straight lines, which need no division.
[[nodiscard]] inline Eight closeness(Eight distances) {
  return highest(highest(kFullLevel - 20 * distances, 48 - 7 * distances), 30 - 2 * distances);
}

// Writes one feature after another. A whole number is a level already.
class CodeWriter {
 public:
  explicit CodeWriter(Code* first) : next_(first) {}

  [[nodiscard]] const Code* end() const { return next_; }

  CodeWriter& operator<<(int level) {
    // As volatile, the codes are not gathered into a vector first, which takes twice as long.
    *static_cast<volatile Code*>(next_++) = static_cast<Code>(kZeroCode + level);
    return *this;
  }
  CodeWriter& operator<<(bool truth) { return *this << level_of(truth); }
  CodeWriter& operator<<(float number) { return *this << level_of(number); }
  CodeWriter& operator<<(Eight levels) {
    using Codes = Code __attribute__((vector_size(8)));
    return write(__builtin_convertvector(levels + kZeroCode, Codes));
  }
  // From 0 to just under 2.
  CodeWriter& operator<<(Four numbers) {
    using Ints = int __attribute__((vector_size(16)));
    using Bytes = Code __attribute__((vector_size(16)));
    const auto wide =
        Bytes(__builtin_convertvector(numbers * float{kFullLevel} + (kZeroCode + 0.5F), Ints));
    return write(Ints(
        __builtin_shufflevector(wide, wide, 0, 4, 8, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0))[0]);
  }
  CodeWriter& operator<<(const RankOdds& odds) {
    const Fours fours = fours_of(odds);
    return *this << fours[0] << fours[1] << fours[2];
  }
  template <class Codes>
  CodeWriter& write(const Codes& codes) {
    std::memcpy(next_, &codes, sizeof codes);
    next_ += sizeof codes;
    return *this;
  }

 private:
  Code* next_;
};

}  // namespace luzhanqi
