// The generator's doors. Every step leaves each room reachable from outside and able to get there.
#pragma once

#include "sim/castle/generator.h"
#include "sim/random.h"

namespace castle {

// Bare rooms with two-way doors: those cells of the grid, at least `min_rooms`, that have a way
// out.
[[nodiscard]] Castle build_grid(Size size, int min_rooms, sim::Random& random);
void make_one_way(Castle& castle, double share, sim::Random& random);
// Shuffles the directions of rooms' exits, and joins some of those rooms by long passages.
void twist(Castle& castle, double share, sim::Random& random);

}  // namespace castle
