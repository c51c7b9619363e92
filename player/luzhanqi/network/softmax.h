// From a network's scores to probabilities.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <span>

#include "sim/random.h"

namespace luzhanqi {

// The score of something that cannot happen.
inline constexpr float kNever = -1e9F;

// e to the power of `gap`, to five digits, and at most 1. It is 0 for a gap below -30, which keeps
// denormal numbers, which are slow, out of all that follows.
[[nodiscard]] inline float fade(float gap) {
  const float exponent = std::min(std::max(gap, -31.0F), 0.0F) * 1.44269504F + 127;
  const auto whole = static_cast<std::int32_t>(exponent);
  const float x = exponent - static_cast<float>(whole);
  const float rest =
      1 + x * (0.69304485F + x * (0.24128022F + x * (0.05224247F + x * 0.01342666F)));
  return rest * std::bit_cast<float>(gap < -30 ? 0 : whole << 23);
}

// `odds` has the size of `scores`, which is not empty.
inline void softmax(std::span<const float> scores, std::span<float> odds) {
  float best = scores.front();
  for (const float score : scores) best = std::max(best, score);
  float total = 0;
  for (std::size_t i = 0; i < scores.size(); ++i) total += odds[i] = fade(scores[i] - best);
  const float share = 1 / total;
  for (float& chance : odds) chance *= share;
}

// The highest of some scores, each with this noise added, is a sample from their softmax. One
// `luck` gives one noise.
[[nodiscard]] inline float gumbel_noise(std::uint64_t luck) {
  constexpr int kBits = 10;
  static const auto kQuantiles = [] {
    std::array<float, 1 << kBits> quantiles{};
    for (std::size_t i = 0; i < quantiles.size(); ++i) {
      quantiles[i] = static_cast<float>(-std::log(-std::log((i + 0.5) / quantiles.size())));
    }
    return quantiles;
  }();
  return kQuantiles[sim::Random(luck).next() >> (64 - kBits)];
}

}  // namespace luzhanqi
