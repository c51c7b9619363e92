#include "referee/arena/statistics/estimate.h"

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>

#include "referee/arena/statistics/elo.h"

namespace arena {

void Sample::Sums::add(double value) {
  ++count;
  values += value;
  squares += value * value;
}

Range Sample::Sums::student(double n) const {
  const double spread = std::max(0.0, (squares - values * mean()) / static_cast<double>(count));
  const double half = quantile(boost::math::students_t(n - 1), 0.975) * std::sqrt(spread / (n - 1));
  return {mean() - half, mean() + half};
}

Range Sample::Sums::wilson(double n) const {
  const double share = mean();
  const double z2 = kZ95 * kZ95;
  const double centre = (share * n + z2 / 2) / (n + z2);
  const double half = kZ95 * std::sqrt(n * share * (1 - share) + z2 / 4) / (n + z2);
  return {centre - half, centre + half};
}

void Sample::add(std::int64_t value, bool is_new) {
  all_.add(static_cast<double>(value));
  if (is_new) distinct_.add(static_cast<double>(value));
}

Estimate Sample::estimate(Range (Sums::*interval)(double) const, int fewest, Range possible) const {
  if (all_.count == 0) return {};
  const double value = all_.mean();
  if (distinct_.count < fewest) return {value};
  const Range one = (all_.*interval)(static_cast<double>(distinct_.count));
  const Range other = (distinct_.*interval)(static_cast<double>(distinct_.count));
  return {value, std::min(value, std::max(possible.least, std::min(one.least, other.least))),
          std::max(value, std::min(possible.most, std::max(one.most, other.most)))};
}

Estimate Sample::mean(Range possible) const { return estimate(&Sums::student, 2, possible); }

Estimate Sample::proportion() const { return estimate(&Sums::wilson, 1, {0, 1}); }

}  // namespace arena
