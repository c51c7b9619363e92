#include "player/luzhanqi/engine/race.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numeric>

namespace luzhanqi {
namespace {

// The utility that one nat of the policy's preference outweighs: before any round, and once they
// are many. The policy has met all kinds of opponent, and the rollouts only guess at this one.
constexpr double kFirstCaution = 0.007;
constexpr double kLastCaution = 0.003;
// They guess worst at a flag rush, which the policy is drilled in.
constexpr double kRushCaution = 0.025;
// How many rounds it takes for their mean to count half.
constexpr double kHalfTrust = 8;
// A few rounds that happen to agree say little of rare disasters, so the spread starts at this.
constexpr double kAssumedSquares = 0.05;
constexpr double kHopelessErrors = 3;

}  // namespace

Race::Race(std::vector<Candidate> candidates, float rush_chance)
    : candidates_(std::move(candidates)),
      last_caution_(std::lerp(kLastCaution, kRushCaution, rush_chance)),
      running_(candidates_.size()) {
  assert(candidates_.size() <= kMostCandidates);
  std::iota(running_.begin(), running_.end(), 0);
}

float Race::win_chance(int candidate) const {
  return static_cast<float>(points_[candidate] / rounds_);
}

void Race::add(const Round& round) {
  ++rounds_;
  std::erase_if(running_, [&](int candidate) { return !round[candidate]; });
  assert(!running_.empty());
  if (rounds_ == 1) field_ = running_.size();
  for (const int one : running_) {
    const RolloutResult& result = *round[one];
    points_[one] += result.win_chance;
    utilities_[one] += result.utility;
    for (const int other : running_)
      products_[one][other] += result.utility * round[other]->utility;
  }
  std::stable_sort(running_.begin(), running_.end(),
                   [&](int a, int b) { return merit(a) > merit(b); });
}

// The policy's liking for a candidate gives way to its mean utility as the rounds grow.
double Race::merit(int candidate) const {
  const double prior = candidates_[candidate].prior;
  return std::lerp(kFirstCaution * prior, last_caution_ * prior + utilities_[candidate] / rounds_,
                   rounds_ / (rounds_ + kHalfTrust));
}

void Race::drop_stragglers(double spent) {
  // The field narrows by a constant factor, from all at first to two at 90% of the budget.
  const auto field = static_cast<double>(field_);
  const double room = field * std::pow(2 / field, std::min(spent / 0.9, 1.0));
  running_.resize(std::min<std::size_t>(running_.size(), std::lround(room)));

  const int leader = running_.front();
  std::erase_if(running_, [&](int other) {
    // The luck of a round is mostly shared, so it is the spread of the difference that matters.
    const double difference = utilities_[leader] - utilities_[other];
    const double squares = products_[leader][leader] - 2 * products_[leader][other] +
                           products_[other][other] - difference * difference / rounds_;
    const double error = std::sqrt(std::max(squares, 0.0) + kAssumedSquares) / rounds_;
    return merit(leader) - merit(other) > kHopelessErrors * error;
  });
}

}  // namespace luzhanqi
