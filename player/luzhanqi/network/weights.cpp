#include "player/luzhanqi/network/weights.h"

#include <algorithm>
#include <cmath>

namespace luzhanqi {
namespace {

// To the nearest, within the limit, and in a way that the compiler can vectorise.
int rounded(float number, int limit) {
  const auto most = static_cast<float>(limit);
  return static_cast<int>(std::min(std::max(number, -most), most) + (most + 0.5F)) - limit;
}

// For each column, the step that just keeps its rounded weights within Matrix::kMostInBatch.
Reals finest_steps(std::span<const Reals> matrix) {
  constexpr float kMost = Matrix::kMostInBatch - 2;  // Rounding adds up to a half to each of four.
  Reals steps;
  steps.fill(1e-6F);
  for (int end = static_cast<int>(matrix.size()); end > 0; end -= 8) {
    for (const int last : {end - 1, end - 3}) {
      Reals above{};
      Reals below{};
      for (const int input : {last, last - 1, last - 4, last - 5}) {
        if (input < 0) break;
        for (int k = 0; k < kWidth; ++k) {
          above[k] += std::max(matrix[input][k], 0.0F);
          below[k] -= std::min(matrix[input][k], 0.0F);
        }
      }
      for (int k = 0; k < kWidth; ++k)
        steps[k] = std::max(steps[k], std::max(above[k], below[k]) / kMost);
    }
  }
  return steps;
}

}  // namespace

Weights::Weights(const Parameters& parameters) : parameters_(parameters) {
  for (const Part& part : kLayout.parts.all()) round(part);
}

std::size_t Weights::number_of(const Row* row) const {
  return (reinterpret_cast<std::uintptr_t>(row) -
          reinterpret_cast<std::uintptr_t>(tables_.data())) /
         sizeof(Row);
}

void Weights::round(const Part& part) {
  if (part.is_matrix()) return round_matrix(part);
  for (int row = part.first; row < part.first + part.size; ++row) {
    for (int k = 0; k < kWidth; ++k) {
      tables_[row][k] = rounded(parameters_[row][k] * Row::kOne, INT16_MAX);
    }
  }
}

// Each column has its own scale.
void Weights::round_matrix(const Part& part) {
  const Reals steps = finest_steps(parameters_.of(part));
  Matrix::Columns columns{};
  for (int input = 0; input < part.size; ++input) {
    std::array<int, kWidth> whole;
    for (int k = 0; k < kWidth; ++k) {
      whole[k] = rounded(parameters_[part.first + input][k] / steps[k], INT8_MAX);
      columns.offsets[k] -= kZeroCode * whole[k];
    }
    std::int8_t* first = &matrices_[(part.first + input / 4 * 4) * kWidth + input % 4];
    for (int k = 0; k < kWidth; ++k) first[4 * k] = static_cast<std::int8_t>(whole[k]);
  }
  for (int k = 0; k < kWidth; ++k) columns.factors[k] = steps[k] * Row::kOne / part.codes_per_one;
  columns_[part.index] = columns;
}

}  // namespace luzhanqi
