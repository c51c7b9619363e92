#include "referee/arena/statistics/elo.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace arena {
namespace {

// How many standard deviations the results are from an expected score. Twice the misfit tends to
// the square of a normal deviate; the divisor does for a short match what Student's t does.
double deviations_from(const Pentanomial& results, double expected) {
  const double pairs = results.size();
  return std::sqrt(2 * results.misfit(expected) * pairs / (pairs + 2));
}

// The score between `inside` and `outside` at which the results stop fitting.
double interval_end(const Pentanomial& results, double inside, double outside) {
  for (int step = 0; step < 32; ++step) {
    const double middle = (inside + outside) / 2;
    (deviations_from(results, middle) < kZ95 ? inside : outside) = middle;
  }
  return (inside + outside) / 2;
}

}  // namespace

double score_of_elo(double elo) { return 1 / (1 + std::pow(10, -elo / 400)); }

double elo_of_score(double score) { return 400 * std::log10(score / (1 - score)); }

double elo_of(const Pentanomial& results, bool normalised) {
  return normalised ? kNormalisedEloOfLead * results.standard_lead()
                    : elo_of_score(results.score());
}

Rating elo_difference(const Pentanomial& results) {
  const double point = 1 / std::max(2 * results.size(), 1.0);
  const double score = std::clamp(results.score(), point / 2, 1 - point / 2);
  return {.elo = elo_of_score(score),
          .low = elo_of_score(interval_end(results, score, point / 40)),
          .high = elo_of_score(interval_end(results, score, 1 - point / 40))};
}

double likelihood_of_superiority(const Pentanomial& results) {
  const double lead = std::copysign(deviations_from(results, 0.5), results.score() - 0.5);
  return std::erfc(-lead / std::numbers::sqrt2) / 2;
}

}  // namespace arena
