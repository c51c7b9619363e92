#include "referee/arena/statistics/novelty.h"

#include <utility>

namespace arena {

std::uint64_t& DigestSet::Table::slot_for(std::uint64_t key) {
  std::size_t place = (key >> 26 & 0xFFFF'FFFF) * slots.size() >> 32;
  while (slots[place] != 0 && slots[place] != key) {
    if (++place == slots.size()) place = 0;
  }
  return slots[place];
}

void DigestSet::Table::grow() {
  const auto keys = std::exchange(slots, std::vector<std::uint64_t>(slots.size() * 3 / 2 + 16));
  for (const std::uint64_t key : keys) {
    if (key != 0) slot_for(key) = key;
  }
}

bool DigestSet::insert(std::uint64_t digest) {
  // An odd factor loses nothing, and stirs every bit into the high ones that choose the place.
  const std::uint64_t key = digest * 0x9E37'79B9'7F4A'7C15;
  if (key == 0) return !std::exchange(has_zero_, true);
  Table& table = tables_[key >> 58];
  if (5 * table.used >= 4 * table.slots.size()) table.grow();
  if (std::exchange(table.slot_for(key), key) == key) return false;
  ++table.used;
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
