#include "referee/arena/statistics/shares.h"

#include <algorithm>
#include <cmath>

namespace arena {

void Shares::add(std::optional<double> share, bool is_new) {
  counts_.paired += 2;
  (!share ? counts_.unplayed : is_new ? counts_.evidence : counts_.repeats) += 2;
  if (!share) return;
  const std::int64_t place = std::llround(*share * 4 * kParts);
  const std::int64_t below = std::min<std::int64_t>(place / kParts, 3);
  const std::int64_t above = place - below * kParts;
  const auto add_to = [&](Pentanomial& pairs) {
    pairs.counts[below] += kParts - above;
    pairs.counts[below + 1] += above;
  };
  add_to(evidence_.played);
  if (is_new) add_to(evidence_.distinct);
}

}  // namespace arena
