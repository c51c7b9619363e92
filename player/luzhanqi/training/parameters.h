// The weights part by part, and where training starts.
#pragma once

#include <vector>

#include "player/luzhanqi/training/tape.h"

namespace luzhanqi {

struct Part {
  std::size_t first;  // In rows_of(weights).
  std::size_t size;
  bool is_matrix;  // As opposed to rows that are used one at a time.
  float spread;    // Of its first random values.
};

// Together they are all the weights, each once.
[[nodiscard]] const std::vector<Part>& weight_parts();

[[nodiscard]] SharedWeights initial_weights(std::uint64_t seed);

// Brings model.transposed up to date for one part.
void transpose(Model& model, const Part& part);
[[nodiscard]] std::unique_ptr<Model> make_model(const Weights& weights);

}  // namespace luzhanqi
