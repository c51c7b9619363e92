// What an unexplored or outside exit is worth to a player, as a cost in turns on top of the walk
// to it. No cost is negative, so a search for the cheapest can stop early.
#pragma once

#include "player/castle/map.h"

namespace castle {

[[nodiscard]] double exploring_cost(const Map& map, const Map::Room& room, Direction exit);
// 0 for every known way out, and more than any walk for every gamble.
[[nodiscard]] double escaping_cost(const Map& map, const Map::Room& room, Direction exit);

}  // namespace castle
