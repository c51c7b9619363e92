// The castles on which the explorer is measured, and how a measure is reported.
#pragma once

#include <benchmark/benchmark.h>

#include <cmath>
#include <string>
#include <vector>

#include "sim/castle/generator.h"

namespace castle::measures {

using Names = std::vector<std::string>;

inline constexpr int kFirstSeed = 1'000'000;  // No player was tuned on these.
inline constexpr int kCastles = 1000;
inline constexpr int kManyCastles = 4000;  // For small differences.
inline constexpr Blueprint kMiddling{.min_rooms = 151, .max_rooms = 500};

// The mean, and half the width of its 95% interval.
inline void report(benchmark::State& state, const std::string& name,
                   const std::vector<double>& values) {
  const auto count = static_cast<double>(values.size());
  double mean = 0;
  double squares = 0;
  for (const double value : values) mean += value / count;
  for (const double value : values) squares += (value - mean) * (value - mean);
  state.counters[name] = mean;
  state.counters[name + "_margin"] = 1.96 * std::sqrt(squares / (count - 1) / count);
}

}  // namespace castle::measures
