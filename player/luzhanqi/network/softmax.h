// From a network's scores to probabilities.
#pragma once

#include <algorithm>
#include <cmath>
#include <span>

#include "sim/random.h"

namespace luzhanqi {

// The score of something that cannot happen.
inline constexpr float kNever = -1e9F;

// `odds` has the size of `scores`, which is not empty.
inline void softmax(std::span<const float> scores, std::span<float> odds) {
  const float best = *std::max_element(scores.begin(), scores.end());
  float total = 0;
  for (std::size_t i = 0; i < scores.size(); ++i) {
    // The cut-off keeps denormal numbers, which are slow, out of all that follows.
    const float gap = scores[i] - best;
    total += odds[i] = gap < -30 ? 0 : std::exp(gap);
  }
  for (float& chance : odds) chance /= total;
}

// The highest of some scores, each with this noise added, is a sample from their softmax.
[[nodiscard]] inline double gumbel_noise(sim::Random& random) {
  return -std::log(-std::log(random.unit() + 1e-300));
}

}  // namespace luzhanqi
