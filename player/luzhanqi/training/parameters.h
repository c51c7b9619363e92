// The weights while they are trained, and where training starts.
#pragma once

#include "player/luzhanqi/network/weights.h"

namespace luzhanqi {

// Weights, and beside them their matrices transposed, which the way back needs.
struct Model {
  explicit Model(const Parameters& parameters);

  // Brings `transposed` up to date for one part.
  void transpose(const Part& part);

  Weights weights;
  Parameters transposed{};
};

[[nodiscard]] SharedWeights initial_weights(std::uint64_t seed);

}  // namespace luzhanqi
