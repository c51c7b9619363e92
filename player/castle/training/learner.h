// A network that learns: it sums gradients, and takes steps by the Adam rule.
#pragma once

#include <cmath>

#include "player/castle/network.h"
#include "sim/random.h"

namespace castle {

template <std::size_t Inputs>
class Learner {
 public:
  using Net = Network<Inputs>;

  explicit Learner(sim::Random& random) {
    for (auto& row : network.weights) {
      for (float& weight : row) weight = static_cast<float>(random.unit() - 0.5) * 0.5F;
    }
    network.weights.back().fill(0);
  }

  // Asks for a greater output for this input, in proportion to `push`.
  void add(const typename Net::Input& input, const typename Net::Layer& units, float push) {
    typename Net::Layer back;
    for (std::size_t unit = 0; unit < Net::kUnits; ++unit) {
      gradient_.weights[Inputs][unit] += push * units[unit];
      back[unit] = units[unit] > 0 ? push * network.weights[Inputs][unit] : 0;
    }
    Net::for_each_nonzero(input, 0, Inputs, [&](std::size_t row, float value) {
      for (std::size_t unit = 0; unit < Net::kUnits; ++unit)
        gradient_.weights[row][unit] += value * back[unit];
    });
  }

  void step(float rate) {
    constexpr float kMeanMemory = 0.9F;
    constexpr float kSquareMemory = 0.995F;
    warmth_ = warmth_ * kSquareMemory + 1 - kSquareMemory;
    for (std::size_t row = 0; row <= Inputs; ++row) {
      for (std::size_t unit = 0; unit < Net::kUnits; ++unit) {
        const float slope = std::exchange(gradient_.weights[row][unit], 0);
        float& mean = mean_.weights[row][unit];
        float& square = square_.weights[row][unit];
        mean += (1 - kMeanMemory) * (slope - mean);
        square += (1 - kSquareMemory) * (slope * slope - square);
        network.weights[row][unit] += rate * mean / (std::sqrt(square / warmth_) + 1e-3F);
      }
    }
  }

  Net network;

 private:
  Net gradient_;
  Net mean_;
  Net square_;
  float warmth_ = 0;  // The weight of all the steps so far in square_.
};

}  // namespace castle
