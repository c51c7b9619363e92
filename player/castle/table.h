// A flat hash table from numbers to small values. A player looks up dozens of keys a turn, and adds
// several, so nothing is allocated for a key and nothing is ever erased.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace castle {

// The top bit of a key is ignored. A key that was never set has the value Value{}.
template <class Value>
class Table {
 public:
  [[nodiscard]] const Value& at(std::uint64_t key) const { return slots_[slot_of(key)].value; }

  // The reference holds until the next call.
  Value& operator[](std::uint64_t key) {
    if (3 * size_ > slots_.size()) grow();
    Slot& slot = slots_[slot_of(key)];
    size_ += slot.key == 0 ? 1 : 0;
    slot.key = key | kTaken;
    return slot.value;
  }

  [[nodiscard]] std::size_t size() const { return size_; }

 private:
  static constexpr std::uint64_t kTaken = std::uint64_t{1} << 63;
  static constexpr std::size_t kFewestSlots = 4;

  struct Slot {
    std::uint64_t key = 0;
    Value value{};
  };

  [[nodiscard]] std::size_t slot_of(std::uint64_t key) const {
    key |= kTaken;
    std::size_t slot = key * 0x9e3779b97f4a7c15 >> shift_;
    // One branch, which seldom depends on whether the key is there: that cannot be predicted.
    while (std::min(slots_[slot].key, slots_[slot].key ^ key) != 0)
      slot = (slot + 1) & (slots_.size() - 1);
    return slot;
  }

  [[gnu::noinline]] void grow() {
    constexpr std::size_t kFewestInUse = 64;
    constexpr std::size_t kLarge = 4096;  // Below that, time matters more than memory.
    const std::size_t growth = slots_.size() < kLarge ? 4 : 2;
    const std::size_t count = std::max(kFewestInUse, growth * slots_.size());
    shift_ = std::countl_zero<std::uint64_t>(count - 1);
    for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(count))) {
      if (slot.key != 0) slots_[slot_of(slot.key)] = slot;
    }
  }

  std::vector<Slot> slots_ = std::vector<Slot>(kFewestSlots);  // A power of two of them.
  int shift_ = std::countl_zero<std::uint64_t>(kFewestSlots - 1);
  std::size_t size_ = 0;
};

}  // namespace castle
