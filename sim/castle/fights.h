// Assaults: weapons, shields, training, and what follows from them.
#pragma once

#include "sim/castle/world.h"

namespace castle {

// The player in `seat` assaults everyone else in its room, and the residents strike back.
void assault(World& world, int seat);

// One blow by a resident at a player, `fury` times as hard as usual.
void strike(World& world, int resident, int seat, int fury = 1);

}  // namespace castle
