// Which games are new, and which only repeat an earlier one.
#pragma once

#include <cstdint>
#include <vector>

namespace arena {

// An exact set of well-mixed digests, in sorted buckets that need no node for each.
class DigestSet {
 public:
  // Whether it was absent.
  bool insert(std::uint64_t digest);

 private:
  std::vector<std::vector<std::uint64_t>> sorted_{1024};
};

// Judges the games of one pairing, or of one team, in the order of the schedule.
class Novelty {
 public:
  // A crash looks the same each time, yet each is a new failure. So every new game that was played
  // out lets one repeated forfeit count as new. Where nothing varies, that soon comes to an end.
  bool counts_as_new(bool first_time, bool forfeit);

 private:
  std::int64_t forfeits_allowed_ = 0;
};

}  // namespace arena
