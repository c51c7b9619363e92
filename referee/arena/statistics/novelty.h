// Which games are new, and which only repeat an earlier one.
#pragma once

#include <cstdint>
#include <vector>

namespace arena {

// An exact set of digests, at 10 to 15 bytes each.
class DigestSet {
 public:
  // Whether it was absent.
  bool insert(std::uint64_t digest);

 private:
  // Open addressing, where zero marks a free slot.
  struct Table {
    std::vector<std::uint64_t> slots;
    std::size_t used = 0;

    // The slot that holds the key, or else the one that would.
    [[nodiscard]] std::uint64_t& slot_for(std::uint64_t key);
    void grow();
  };

  // Each grows by itself, so there is no long pause and never a second copy of them all.
  std::vector<Table> tables_{64};
  bool has_zero_ = false;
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
