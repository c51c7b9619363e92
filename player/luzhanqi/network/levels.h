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
[[nodiscard]] inline Eight closeness(Eight distances) {
  using Ints = int __attribute__((vector_size(32)));
  using Floats = float __attribute__((vector_size(32)));
  const auto far = __builtin_convertvector(__builtin_convertvector(distances + 2, Ints), Floats);
  return __builtin_convertvector(__builtin_convertvector(2.0F * kFullLevel / far + 0.5F, Ints),
                                 Eight);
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
  // From 0 to 1.
  CodeWriter& operator<<(const RankOdds& odds) {
    std::array<int, kRankCount> wide;
    for (int rank = 0; rank < kRankCount; ++rank) {
      wide[rank] = static_cast<int>(odds[rank] * kFullLevel + (kZeroCode + 0.5F));
    }
    std::array<Code, kRankCount> codes;
    for (int rank = 0; rank < kRankCount; ++rank) codes[rank] = wide[rank];
    return write(codes);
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
