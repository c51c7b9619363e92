// What the characters that the referee controls do: they wander, and dragons do more.
#pragma once

#include "sim/castle/world.h"

namespace castle {

// The residents' turn, at the end of each round.
void move_residents(World& world);

// The player in `seat` has just dropped a treasure. A dragon there may take it as a gift.
void offer_treasure(World& world, int seat);

}  // namespace castle
