// Turns a map into a trail for a stranger, and a stranger's trail into rumours on a map.
#pragma once

#include "player/castle/map.h"
#include "player/castle/trail.h"

namespace castle {

// From here through as many searched cells as a note has space for.
[[nodiscard]] Trail trail_of(const Map& map);

void add_trail(Map& map, const Trail& trail);

}  // namespace castle
