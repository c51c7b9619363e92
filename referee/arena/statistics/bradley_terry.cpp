#include "referee/arena/statistics/bradley_terry.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace arena {
namespace {

using Vector = std::vector<double>;
using Matrix = std::vector<Vector>;

double mean_of(const Vector& values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

// Gauss-Jordan elimination in place. The matrix is positive definite, so it needs no pivoting.
Matrix inverse_of(Matrix matrix) {
  for (std::size_t pivot = 0; pivot < matrix.size(); ++pivot) {
    const double scale = 1 / matrix[pivot][pivot];
    matrix[pivot][pivot] = 1;
    for (double& cell : matrix[pivot]) cell *= scale;
    for (std::size_t row = 0; row < matrix.size(); ++row) {
      if (row == pivot) continue;
      const double factor = matrix[row][pivot];
      matrix[row][pivot] = 0;
      for (std::size_t column = 0; column < matrix.size(); ++column) {
        matrix[row][column] -= factor * matrix[pivot][column];
      }
    }
  }
  return matrix;
}

// The gradient of the log-likelihood and its curvature, at strengths in log-odds.
struct Derivatives {
  Vector gradient;
  Matrix information;
};

Derivatives derivatives_at(const Vector& strength, std::span<const Meeting> meetings) {
  const auto chance_of = [](double lead) { return 1 / (1 + std::exp(-lead)); };
  const std::size_t players = strength.size();
  Derivatives result{Vector(players), Matrix(players, Vector(players))};
  for (std::size_t player = 0; player < players; ++player) {
    const double chance = chance_of(strength[player]);
    result.gradient[player] = 0.5 - chance;
    result.information[player][player] = chance * (1 - chance);
  }
  for (const auto& [first, second, games, points] : meetings) {
    const double chance = chance_of(strength[first] - strength[second]);
    const double weight = games * chance * (1 - chance);
    result.gradient[first] += points - games * chance;
    result.gradient[second] -= points - games * chance;
    result.information[first][first] += weight;
    result.information[second][second] += weight;
    result.information[first][second] -= weight;
    result.information[second][first] -= weight;
  }
  return result;
}

double dot(const Vector& one, const Vector& other) {
  return std::inner_product(one.begin(), one.end(), other.begin(), 0.0);
}

// Solves information * step = gradient by conjugate gradients, scaled by the diagonal. A few passes
// over the matrix do, where an inverse takes one for each player.
Vector newton_step(const Derivatives& at) {
  const std::size_t players = at.gradient.size();
  Vector step(players);
  Vector direction(players);
  Vector scaled(players);
  Vector image(players);
  Vector residual = at.gradient;
  const double close_enough = 1e-16 * dot(residual, residual);
  double last_size = 1;
  for (std::size_t pass = 0; pass < 2 * players && dot(residual, residual) > close_enough; ++pass) {
    for (std::size_t i = 0; i < players; ++i) scaled[i] = residual[i] / at.information[i][i];
    const double size = dot(residual, scaled);
    for (std::size_t i = 0; i < players; ++i)
      direction[i] = scaled[i] + size / last_size * direction[i];
    for (std::size_t i = 0; i < players; ++i) image[i] = dot(at.information[i], direction);
    const double length = size / dot(direction, image);
    for (std::size_t i = 0; i < players; ++i) {
      step[i] += length * direction[i];
      residual[i] -= length * image[i];
    }
    last_size = size;
  }
  return step;
}

// Newton's method, with steps cut to one unit of log-odds so that it cannot overshoot far.
Vector likeliest_strengths(int players, std::span<const Meeting> meetings) {
  Vector strength(players);
  for (int round = 0; round < 200; ++round) {
    const Vector step = newton_step(derivatives_at(strength, meetings));
    double longest = 0;
    for (const double part : step) longest = std::max(longest, std::abs(part));
    if (longest < 1e-8) break;
    for (int i = 0; i < players; ++i) strength[i] += step[i] / std::max(1.0, longest);
  }
  return strength;
}

}  // namespace

std::vector<Rating> bradley_terry(int players, std::span<const Meeting> meetings) {
  constexpr double kEloPerLogOdds = 400 / std::numbers::ln10;
  const Vector strength = likeliest_strengths(players, meetings);
  const Matrix covariance = inverse_of(derivatives_at(strength, meetings).information);
  Vector with_mean;  // Each player's covariance with the field's mean.
  for (const Vector& row : covariance) with_mean.push_back(mean_of(row));

  std::vector<Rating> ratings;
  for (int i = 0; i < players; ++i) {
    const double elo = kEloPerLogOdds * (strength[i] - mean_of(strength));
    const double variance = covariance[i][i] - 2 * with_mean[i] + mean_of(with_mean);
    const double reach = kZ95 * kEloPerLogOdds * std::sqrt(variance);
    ratings.push_back({elo, elo - reach, elo + reach});
  }
  return ratings;
}

}  // namespace arena
