#include "referee/arena/statistics/pentanomial.h"

#include <cmath>
#include <numeric>

namespace arena {

std::int64_t Pentanomial::pairs() const {
  return std::accumulate(counts.begin(), counts.end(), std::int64_t{0});
}

double Pentanomial::score() const {
  if (pairs() == 0) return 0.5;
  const std::int64_t half_points = counts[1] + 2 * counts[2] + 3 * counts[3] + 4 * counts[4];
  return static_cast<double>(half_points) / static_cast<double>(4 * pairs());
}

// The likeliest distribution with that mean is p[i] = frequency[i] / (1 + tilt * offset[i]), where
// the Lagrange multiplier `tilt` maximises the concave sum of counts[i] * log(1 + tilt * offset[i])
// over the range that keeps every p[i] positive. That maximum is the misfit.
double Pentanomial::misfit(double expected) const {
  const auto sum_over_pairs = [&](auto term) {
    double sum = 0;
    for (int i = 0; i < 5; ++i) {
      if (counts[i] > 0) sum += static_cast<double>(counts[i]) * term(i / 4.0 - expected);
    }
    return sum;
  };
  double low = -1 / (1 - expected);
  double high = 1 / expected;
  double tilt = 0;
  for (int step = 0; step < 44; ++step) {
    const double slope =
        sum_over_pairs([&](double offset) { return offset / (1 + tilt * offset); });
    if (slope == 0) break;
    (slope > 0 ? low : high) = tilt;
    tilt = (low + high) / 2;
  }
  return weight *
         std::fmax(0, sum_over_pairs([&](double offset) { return std::log1p(tilt * offset); }));
}

}  // namespace arena
