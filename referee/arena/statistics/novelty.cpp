#include "referee/arena/statistics/novelty.h"

#include <algorithm>

namespace arena {

bool DigestSet::insert(std::uint64_t digest) {
  std::vector<std::uint64_t>& bucket = sorted_[digest % sorted_.size()];
  const auto place = std::lower_bound(bucket.begin(), bucket.end(), digest);
  if (place != bucket.end() && *place == digest) return false;
  bucket.insert(place, digest);
  return true;
}

bool Novelty::counts_as_new(bool first_time, bool forfeit) {
  if (first_time && !forfeit) ++forfeits_allowed_;
  if (first_time) return true;
  if (!forfeit || forfeits_allowed_ == 0) return false;
  --forfeits_allowed_;
  return true;
}

}  // namespace arena
