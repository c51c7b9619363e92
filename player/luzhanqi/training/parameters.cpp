#include "player/luzhanqi/training/parameters.h"

#include <cmath>

#include "sim/random.h"

namespace luzhanqi {

Model::Model(const Parameters& parameters) : weights(parameters) {
  for (const Part& part : kLayout.parts.all()) transpose(part);
}

void Model::transpose(const Part& part) {
  if (!part.is_matrix()) return;
  const int halves = part.size / kWidth;
  for (int half = 0; half < halves; ++half) {
    const Reals* inputs = &weights.parameters()[part.first + half * kWidth];
    for (int column = 0; column < kWidth; ++column) {
      Reals& row = transposed[part.first + column * halves + half];
      for (int i = 0; i < kWidth; ++i) row[i] = inputs[i][column];
    }
  }
}

SharedWeights initial_weights(std::uint64_t seed) {
  const auto parameters = std::make_unique<Parameters>();
  sim::Random random(seed);
  for (const Part& part : kLayout.parts.all()) {
    const double spread = part.spread / std::sqrt(part.is_matrix() ? part.size : 1);
    for (Reals& row : parameters->of(part)) {
      for (float& number : row) {
        number = static_cast<float>(spread * std::sqrt(12) * (random.unit() - 0.5));
      }
    }
  }
  return std::make_shared<Weights>(*parameters);
}

}  // namespace luzhanqi
