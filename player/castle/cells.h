// A number for each of some cells of a grid.
#pragma once

#include <cstdint>

#include "player/castle/table.h"
#include "sim/castle/vocabulary.h"

namespace castle {

// For a Table. Cells less than two million steps apart have different keys.
[[nodiscard]] constexpr std::uint64_t key_of(Point cell) {
  return static_cast<std::uint64_t>(cell.x) + (static_cast<std::uint64_t>(cell.y) << 21) +
         (static_cast<std::uint64_t>(cell.floor) << 42);
}

class Cells {
 public:
  static constexpr int kEmpty = -1;

  [[nodiscard]] int at(Point cell) const { return numbers_.at(key_of(cell)) + kEmpty; }
  [[nodiscard]] bool contains(Point cell) const { return at(cell) != kEmpty; }
  void set(Point cell, int number) { numbers_[key_of(cell)] = number - kEmpty; }

 private:
  Table<int> numbers_;
};

}  // namespace castle
