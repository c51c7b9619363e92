// A small neural network: some features in, one hidden layer, one number out.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

namespace castle {

template <std::size_t Inputs>
struct Network {
  static constexpr std::size_t kUnits = 32;
  using Input = std::array<float, Inputs>;
  using Layer = std::array<float, kUnits>;

  // A row for each input, and a last one that weighs the units for the output.
  std::array<Layer, Inputs + 1> weights{};

  [[nodiscard]] Layer hidden(const Input& input) const {
    Layer sums{};
    for (std::size_t i = 0; i < Inputs; ++i) {
      if (input[i] == 0) continue;
      for (std::size_t unit = 0; unit < kUnits; ++unit) sums[unit] += input[i] * weights[i][unit];
    }
    for (float& sum : sums) sum = std::max(sum, 0.0F);
    return sums;
  }

  [[nodiscard]] float output(const Layer& units) const {
    float sum = 0;
    for (std::size_t unit = 0; unit < kUnits; ++unit) sum += units[unit] * weights[Inputs][unit];
    return sum;
  }
};

}  // namespace castle
