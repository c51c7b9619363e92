#include "player/luzhanqi/training/optimiser.h"

#include <cmath>

namespace luzhanqi {
namespace {

constexpr float kMeanDecay = 0.9F;
constexpr float kSquareDecay = 0.995F;
constexpr float kWeightDecay = 0.02F;
// Keeps the means of rarely used rows from sinking to denormal numbers, which are slow.
constexpr float kTiny = 1e-25F;

// Brings all of a matrix's singular values near 1, by the Newton-Schulz iteration.
void orthogonalise(std::span<Row> matrix) {
  const Kernels& kernels = fastest_kernels();
  const int height = static_cast<int>(matrix.size());
  float norm = kTiny;
  for (const Row& row : matrix) {
    for (const float number : row) norm += number * number;
  }
  const Row zeros{};
  SquareMatrix current{};
  SquareMatrix gram;
  SquareMatrix polynomial;
  kernels.add({current.data()}, {matrix.data()}, height, 1 / std::sqrt(norm));
  for (int round = 0; round < 5; ++round) {
    kernels.multiply(gram, {&zeros, 0}, {current[0].data(), height, 1, kWidth}, current.data());
    kernels.multiply(polynomial, {&zeros, 0}, {gram[0].data(), kWidth, kWidth}, gram.data());
    for (int i = 0; i < kWidth; ++i) {
      for (int k = 0; k < kWidth; ++k)
        polynomial[i][k] = 2.0315F * polynomial[i][k] - 4.775F * gram[i][k];
      polynomial[i][i] += 3.4445F;
    }
    kernels.multiply(matrix, {&zeros, 0}, {current[0].data(), kWidth, kWidth}, polynomial.data());
    std::copy(matrix.begin(), matrix.end(), current.begin());
  }
}

// Each turns the gradient into the direction of the step, and returns the step's relative length.
float muon_direction(std::span<Row> gradient, Row* mean) {
  for (Row& row : gradient) {
    Row updated = *mean;
    for (int k = 0; k < kWidth; ++k) {
      updated[k] = kMeanDecay * updated[k] + row[k] + kTiny;
      row[k] += kMeanDecay * updated[k];
    }
    *mean++ = updated;
  }
  orthogonalise(gradient);
  // This makes its steps about as long as Adam's.
  return 0.25F * std::sqrt(float{kWidth});
}

float adam_direction(std::span<Row> gradient, Row* mean, Row* square, std::uint64_t step) {
  for (Row& row : gradient) {
    Row new_mean = *mean;
    Row new_square = *square;
    for (int k = 0; k < kWidth; ++k) {
      new_mean[k] += (1 - kMeanDecay) * (row[k] - new_mean[k]) + kTiny;
      new_square[k] += (1 - kSquareDecay) * (row[k] * row[k] - new_square[k]) + kTiny;
      row[k] = new_mean[k] / (std::sqrt(new_square[k]) + 1e-6F);
    }
    *mean++ = new_mean;
    *square++ = new_square;
  }
  return static_cast<float>(std::sqrt(1 - std::pow(kSquareDecay, step)) /
                            (1 - std::pow(kMeanDecay, step)));
}

}  // namespace

void descend(Model& model, Momentum& momentum, const Part& part, std::span<Row> gradient,
             float rate, std::uint64_t step) {
  Row* mean = &rows_of(momentum.mean)[part.first];
  Row* square = &rows_of(momentum.square)[part.first];
  Row* weights = &rows_of(model.weights)[part.first];
  const float length = part.is_matrix ? muon_direction(gradient, mean)
                                      : adam_direction(gradient, mean, square, step);
  const int count = static_cast<int>(part.size);
  if (part.is_matrix) fastest_kernels().add({weights}, {weights}, count, -rate * kWeightDecay);
  fastest_kernels().add({weights}, {gradient.data()}, count, -rate * length);
  transpose(model, part);
}

}  // namespace luzhanqi
