#include "player/luzhanqi/training/optimiser.h"

#include <cmath>
#include <vector>

#include "player/luzhanqi/training/calculus.h"

namespace luzhanqi {
namespace {

constexpr float kMeanDecay = 0.9F;
constexpr float kSquareDecay = 0.995F;
constexpr float kWeightDecay = 0.02F;
// Keeps the means of rarely used rows from sinking to denormal numbers, which are slow.
constexpr float kTiny = 1e-25F;

// Brings all of a matrix's singular values near 1, by the Newton-Schulz iteration.
void orthogonalise(std::span<Reals> matrix) {
  using Gram = std::array<Reals, kWidth>;
  const int height = static_cast<int>(matrix.size());
  float norm = kTiny;
  for (const Reals& row : matrix) {
#pragma omp simd reduction(+ : norm)
    for (int k = 0; k < kWidth; ++k) norm += row[k] * row[k];
  }
  std::vector<Reals> current(height);
  Gram gram;
  Gram polynomial;
  const Strided<const Reals> zeros{&kNoReals, 0};
  calculus().add({current.data()}, {matrix.data()}, height, 1 / std::sqrt(norm));
  for (int round = 0; round < 5; ++round) {
    calculus().multiply(gram, zeros, {current[0].data(), height, 1, kWidth}, current.data());
    calculus().multiply(polynomial, zeros, {gram[0].data(), kWidth, kWidth}, gram.data());
    for (int i = 0; i < kWidth; ++i) {
      for (int k = 0; k < kWidth; ++k)
        polynomial[i][k] = 2.0315F * polynomial[i][k] - 4.775F * gram[i][k];
      polynomial[i][i] += 3.4445F;
    }
    calculus().multiply(matrix, zeros, {current[0].data(), kWidth, kWidth}, polynomial.data());
    std::copy(matrix.begin(), matrix.end(), current.begin());
  }
}

// Each turns the gradient into the direction of the step, and returns the step's relative length.
float muon_direction(std::span<Reals> gradient, Reals* mean) {
  for (Reals& row : gradient) {
    Reals updated = *mean;
    for (int k = 0; k < kWidth; ++k) {
      updated[k] = kMeanDecay * updated[k] + row[k] + kTiny;
      row[k] += kMeanDecay * updated[k];
    }
    *mean++ = updated;
  }
  orthogonalise(gradient);
  // This makes its steps about as long as Adam's.
  return 0.25F * std::sqrt(std::max<float>(gradient.size(), kWidth));
}

float adam_direction(std::span<Reals> gradient, Reals* mean, Reals* square, std::uint64_t step) {
  for (Reals& row : gradient) {
    Reals new_mean = *mean;
    Reals new_square = *square;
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

void descend(Model& model, Momentum& momentum, const Part& part, std::span<Reals> gradient,
             float rate, std::uint64_t step) {
  Reals* mean = &momentum.mean[part.first];
  Reals* square = &momentum.square[part.first];
  const float length = part.is_matrix() ? muon_direction(gradient, mean)
                                        : adam_direction(gradient, mean, square, step);
  model.weights.change(part, [&](std::span<Reals> rows) {
    if (part.is_matrix())
      calculus().add({rows.data()}, {rows.data()}, part.size, -rate * kWeightDecay);
    calculus().add({rows.data()}, {gradient.data()}, part.size, -rate * length);
  });
  model.transpose(part);
}

}  // namespace luzhanqi
