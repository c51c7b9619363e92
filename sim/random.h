// Seeded random numbers that are the same with every compiler and standard library.
#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace sim {

// SplitMix64. Quick and well mixed, but its state can be recovered from its output: it hides
// nothing from a player that sees its numbers.
class Random {
 public:
  constexpr explicit Random(std::uint64_t seed) : state_(mix(seed)) {}

  // The seed of the independent stream number `stream` under `seed`.
  [[nodiscard]] static constexpr std::uint64_t derive(std::uint64_t seed, std::uint64_t stream) {
    return mix(mix(seed) + (stream + 1) * kStep);
  }

  constexpr std::uint64_t next() { return mix(state_ += kStep); }
  // From 0 to bound - 1.
  constexpr int below(int bound) {
    return static_cast<int>((next() >> 32) * static_cast<std::uint64_t>(bound) >> 32);
  }
  // From low to high, both included.
  constexpr int between(int low, int high) { return low + below(high - low + 1); }
  // In [0, 1).
  constexpr double unit() { return static_cast<double>(next() >> 11) * 0x1p-53; }
  constexpr bool chance(double probability) { return unit() < probability; }

  template <class Range>
  constexpr void shuffle(Range&& items) {
    for (int i = static_cast<int>(std::size(items)); i > 1; --i) {
      std::swap(items[i - 1], items[below(i)]);
    }
  }

  // An index, with odds in proportion to its weight. Some weight must be positive.
  template <class Range>
  constexpr int weighted(const Range& weights) {
    double rest = 0;
    for (const auto weight : weights) rest += weight;
    rest *= unit();
    int chosen = 0;
    for (int i = 0; i < static_cast<int>(std::size(weights)) && rest >= 0; ++i) {
      if (weights[i] > 0) chosen = i;
      rest -= weights[i];
    }
    return chosen;
  }

 private:
  static constexpr std::uint64_t kStep = 0x9e3779b97f4a7c15;

  static constexpr std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

  std::uint64_t state_;
};

}  // namespace sim
