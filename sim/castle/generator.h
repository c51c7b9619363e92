// Seeded castles: by default as the 2008 referee drew them, or of a chosen size, or hard ones.
#pragma once

#include <cstdint>
#include <optional>

#include "sim/castle/castle.h"
#include "sim/castle/edition.h"

namespace castle {

struct Size {
  int floors = 1;
  int width = 1;  // West to east.
  int depth = 1;  // North to south.

  [[nodiscard]] std::int64_t rooms() const { return std::int64_t{floors} * width * depth; }
  bool operator==(const Size&) const = default;
};

struct Blueprint {
  // With a size, every cell of the grid is a room. Without, a grid of min_rooms to max_rooms cells
  // is drawn from the usual ones (or larger, if none fits), and sealed cells are left out.
  std::optional<Size> size{};
  int min_rooms = 1;
  int max_rooms = kMaxRooms;
  double look_alike = 0;  // The share of rooms that are described just like many others.
  double one_way = 0;     // The share of doors that work one way only, as far as that traps nobody.
  double twisted = 0;     // The share of rooms whose exits do not lead where they point.

  bool operator==(const Blueprint&) const = default;
};

// A castle that can be won from every room. Throws std::invalid_argument for an impossible size.
[[nodiscard]] Castle generate(const Blueprint& blueprint, std::uint64_t seed,
                              Edition edition = kLatestEdition);

}  // namespace castle
