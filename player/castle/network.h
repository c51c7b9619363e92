// A small neural network: some features in, one hidden layer, one number out.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

namespace castle {

// Every 64-bit processor has vectors of this width.
using Quad = float __attribute__((vector_size(4 * sizeof(float))));

template <std::size_t Inputs>
struct Network {
  static constexpr std::size_t kUnits = 32;
  using Input = std::array<float, Inputs>;
  using Layer = std::array<float, kUnits>;

  // A row for each input, and a last one that weighs the units for the output.
  alignas(16) std::array<Layer, Inputs + 1> weights{};

  // Calls visit(index, value) for the inputs from `first` up to `last` that are not zero. They are
  // listed first, since a branch for each would be mispredicted.
  template <class Visit>
  static void for_each_nonzero(const Input& input, std::size_t first, std::size_t last,
                               Visit visit) {
    std::array<std::uint8_t, Inputs> rows;
    std::size_t count = 0;
    for (std::size_t i = first; i < last; ++i) {
      rows[count] = static_cast<std::uint8_t>(i);
      count += std::bit_cast<std::uint32_t>(input[i]) != 0 ? 1 : 0;
    }
    for (std::size_t i = 0; i < count; ++i) visit(rows[i], input[rows[i]]);
  }

  // `start`, plus what those inputs give each unit.
  [[nodiscard]] Layer sums(const Input& input, std::size_t first = 0, std::size_t last = Inputs,
                           const Layer& start = {}) const {
    auto total = std::bit_cast<Quads>(start);
    for_each_nonzero(input, first, last, [&](std::size_t row, float value) {
#pragma GCC unroll 8  // Which keeps the totals in registers.
      for (std::size_t i = 0; i < total.size(); ++i) total[i] += value * quad_of(weights[row], i);
    });
    return std::bit_cast<Layer>(total);
  }

  [[nodiscard]] static Layer rectified(Layer sums) {
    for (float& sum : sums) sum = sum > 0 ? sum : 0;
    return sums;
  }

  [[nodiscard]] Layer hidden(const Input& input) const { return rectified(sums(input)); }

  [[nodiscard]] float output(const Layer& units) const {
    Quad sum{};
    for (std::size_t i = 0; i < kUnits / 4; ++i)
      sum += quad_of(units, i) * quad_of(weights[Inputs], i);
    return sum[0] + sum[1] + sum[2] + sum[3];
  }

 private:
  using Quads = std::array<Quad, kUnits / 4>;

  static Quad quad_of(const Layer& layer, std::size_t i) {
    Quad quad;
    std::memcpy(&quad, &layer[4 * i], sizeof quad);
    return quad;
  }
};

}  // namespace castle
