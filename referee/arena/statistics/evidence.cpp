#include "referee/arena/statistics/evidence.h"

#include <algorithm>

namespace arena {

std::array<Pentanomial, 2> Evidence::readings() const {
  Pentanomial lightened = played;
  if (played.pairs() > 0) lightened.weight *= distinct.size() / played.size();
  return {lightened, distinct};
}

Rating spanning(const Rating& first, const Rating& second) {
  return {first.elo, std::min(first.low, second.low), std::max(first.high, second.high)};
}

double weaker_claim(double one, double other, double neutral) {
  return std::clamp(neutral, std::min(one, other), std::max(one, other));
}

Rating rating_of(const Evidence& evidence) {
  const auto [all, distinct] = evidence.readings();
  return spanning(elo_difference(all), elo_difference(distinct));
}

double superiority_of(const Evidence& evidence) {
  const auto [all, distinct] = evidence.readings();
  return weaker_claim(likelihood_of_superiority(all), likelihood_of_superiority(distinct), 0.5);
}

}  // namespace arena
