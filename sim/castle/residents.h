// What the characters that the referee controls do: they wander, and dragons do more.
#pragma once

#include "sim/castle/world.h"

namespace castle {

// In a castle larger than this, and so than any of 2008, time passes only for the residents near a
// player. A round then takes no longer in a larger one.
inline constexpr int kMostRoomsAstir = 2000;

// The end of a round: wounds heal, and the residents have their turn.
void pass_time(World& world, Edition edition);

// The player in `seat` has just dropped a treasure. A dragon there may take it as a gift.
void offer_treasure(World& world, int seat);

}  // namespace castle
