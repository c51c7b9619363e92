// A number for each of some cells of a grid. A player looks up hundreds of cells a turn, so this is
// one flat table.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "sim/castle/vocabulary.h"

namespace castle {

class Cells {
 public:
  static constexpr int kEmpty = -1;

  [[nodiscard]] int at(Point cell) const { return slots_[slot_of(cell)].number; }
  [[nodiscard]] bool contains(Point cell) const { return at(cell) != kEmpty; }

  void set(Point cell, int number) {
    if (4 * (size_ + 1) > slots_.size()) grow();
    Slot& slot = slots_[slot_of(cell)];
    size_ += slot.number == kEmpty ? 1 : 0;
    slot = {cell, number};
  }

  template <class Visit>
  void for_each(Visit visit) const {
    for (const Slot& slot : slots_) {
      if (slot.number != kEmpty) visit(slot.cell, slot.number);
    }
  }

 private:
  struct Slot {
    Point cell;
    int number = kEmpty;
  };

  [[nodiscard]] std::size_t slot_of(Point cell) const {
    const auto mixed = static_cast<std::uint64_t>(cell.x) * 0x9e3779b97f4a7c15 +
                       static_cast<std::uint64_t>(cell.y) * 0xc2b2ae3d27d4eb4f +
                       static_cast<std::uint64_t>(cell.floor) * 0x165667b19e3779f9;
    const std::size_t mask = slots_.size() - 1;
    std::size_t slot = mixed >> 40 & mask;
    while (slots_[slot].number != kEmpty && slots_[slot].cell != cell) slot = (slot + 1) & mask;
    return slot;
  }

  void grow() {
    for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
      if (slot.number != kEmpty) slots_[slot_of(slot.cell)] = slot;
    }
  }

  std::vector<Slot> slots_{4};  // A power of two of them, at most a quarter full.
  std::size_t size_ = 0;
};

}  // namespace castle
