#include "referee/arena/statistics/estimate.h"

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>

#include "referee/arena/statistics/elo.h"

namespace arena {

Estimate proportion(std::int64_t successes, std::int64_t trials) {
  if (trials == 0) return {};
  const auto n = static_cast<double>(trials);
  const double share = static_cast<double>(successes) / n;
  const double z2 = kZ95 * kZ95;
  const double centre = (share * n + z2 / 2) / (n + z2);
  const double half = kZ95 * std::sqrt(n * share * (1 - share) + z2 / 4) / (n + z2);
  return {share, std::clamp(centre - half, 0.0, share), std::clamp(centre + half, share, 1.0)};
}

void Sample::add(std::int64_t value) {
  const auto x = static_cast<double>(value);
  ++count_;
  sum_ += x;
  sum_of_squares_ += x * x;
}

Estimate Sample::mean() const {
  if (count_ == 0) return {};
  const auto n = static_cast<double>(count_);
  const double average = sum_ / n;
  if (count_ == 1) return {average};
  const double variance = std::max(0.0, (sum_of_squares_ - sum_ * average) / (n - 1));
  const double half = quantile(boost::math::students_t(n - 1), 0.975) * std::sqrt(variance / n);
  return {average, average - half, average + half};
}

}  // namespace arena
