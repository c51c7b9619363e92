#include "referee/arena/statistics/pentanomial.h"

#include <algorithm>
#include <boost/math/tools/minima.hpp>
#include <cmath>
#include <numeric>
#include <utility>

namespace arena {
namespace {

// A figure for each of a pair's results.
using ByResult = std::array<double, 5>;

template <class Function>
ByResult by_result(Function of_score) {
  return {of_score(0.0), of_score(0.25), of_score(0.5), of_score(0.75), of_score(1.0)};
}

// The log-likelihood lost by insisting that `terms`, which have both signs, average zero. It has
// the sign of their observed mean.
//
// The likeliest such distribution is p[i] = frequency[i] / (1 + tilt * terms[i]), where the
// Lagrange multiplier `tilt` maximises the concave sum of counts[i] * log(1 + tilt * terms[i]) over
// the range that keeps every p[i] positive. That maximum is the misfit.
double signed_misfit(const Pentanomial& results, const ByResult& terms) {
  const auto slope_and_bend = [&](double tilt) {
    std::pair<double, double> sums;
    for (std::size_t i = 0; i < terms.size(); ++i) {
      const double pull = terms[i] / (1 + tilt * terms[i]);
      sums.first += static_cast<double>(results.counts[i]) * pull;
      sums.second += static_cast<double>(results.counts[i]) * pull * pull;
    }
    return sums;
  };
  const double direction = slope_and_bend(0).first;
  if (direction == 0) return 0;
  double near = 0;
  double far = -(1 - 1e-13) / (direction > 0 ? std::ranges::min(terms) : std::ranges::max(terms));
  double tilt = far;  // The maximum is there if it gives weight to a result that was never seen.
  if (slope_and_bend(far).first * direction < 0) {
    const double close_enough = 1e-15 * static_cast<double>(results.pairs());
    tilt = 0;
    for (int step = 0; step < 60; ++step) {
      const auto [slope, bend] = slope_and_bend(tilt);
      if (slope * slope < close_enough * bend) break;
      (slope * direction > 0 ? near : far) = tilt;
      tilt += slope / bend;
      if ((tilt - near) * (far - tilt) <= 0) tilt = (near + far) / 2;
    }
  }
  double sum = 0;
  for (std::size_t i = 0; i < terms.size(); ++i) {
    if (results.counts[i] == 0) continue;
    sum += static_cast<double>(results.counts[i]) * std::log1p(tilt * terms[i]);
  }
  return std::copysign(results.weight * std::fmax(0, sum), direction);
}

// A standard deviation is the least value of (s + mean square about m / s) / 2, over all m and s.
// So each s, with the m that `lead` gives it, makes a linear condition that touches the true one,
// and the greatest of their signed misfits is the true one's. `lead` is positive.
double misfit_of_positive_lead(const Pentanomial& results, double lead) {
  const auto loss_at = [&](double log_spread) {
    const double spread = std::exp(log_spread);
    const ByResult terms = by_result([&](double score) {
      const double deviation = (score - 0.5) / spread - lead;
      return deviation + lead * (1 - deviation * deviation) / 2;
    });
    return -signed_misfit(results, terms);
  };
  // Beyond these, no distribution of the five results has that lead.
  const double root = std::hypot(1, lead);
  const double least = std::log(0.25 / (lead + (1 + root) / lead)) + 1e-6;
  const double most = std::log(0.5 / root);
  // Few kinds of result may leave two peaks, so a coarse look comes first.
  constexpr int kSteps = 8;
  const double step = (most - least) / kSteps;
  std::pair<double, double> best{HUGE_VAL, most};
  for (int i = 0; i < kSteps; ++i)
    best = std::min(best, {loss_at(most - i * step), most - i * step});
  const auto peak = boost::math::tools::brent_find_minima(loss_at, best.second - step,
                                                          std::min(best.second + step, most), 14);
  return std::abs(std::min(peak.second, best.first));
}

}  // namespace

std::int64_t Pentanomial::pairs() const {
  return std::accumulate(counts.begin(), counts.end(), std::int64_t{0});
}

double Pentanomial::score() const {
  if (pairs() == 0) return 0.5;
  const std::int64_t half_points = counts[1] + 2 * counts[2] + 3 * counts[3] + 4 * counts[4];
  return static_cast<double>(half_points) / static_cast<double>(4 * pairs());
}

double Pentanomial::misfit(double expected) const {
  return std::abs(signed_misfit(*this, by_result([&](double each) { return each - expected; })));
}

double Pentanomial::standard_lead() const {
  const double mean = score();
  if (mean == 0.5) return 0;
  const ByResult squares = by_result([&](double each) { return (each - mean) * (each - mean); });
  const double sum = std::inner_product(squares.begin(), squares.end(), counts.begin(), 0.0);
  return sum > 0 ? (mean - 0.5) / std::sqrt(sum / static_cast<double>(pairs()))
                 : std::copysign(HUGE_VAL, mean - 0.5);
}

double Pentanomial::misfit_of_standard_lead(double lead) const {
  if (std::abs(lead) < 1e-9) return misfit(0.5);
  Pentanomial of_leader = *this;
  if (lead < 0) std::ranges::reverse(of_leader.counts);
  return misfit_of_positive_lead(of_leader, std::abs(lead));
}

}  // namespace arena
