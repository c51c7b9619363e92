// The castles of a check. Each leaves a player no way round what it is there to try.
#pragma once

#include "sim/castle/castle.h"

namespace castle::exam {

// In these three nothing can harm a player, so a rescue depends on it alone.
[[nodiscard]] Castle one_room();
[[nodiscard]] Castle two_floors();  // Eight rooms, with a loop on each floor.
[[nodiscard]] Castle two_wings();   // The frog is reached only by leaving and entering.

// It starts in a hall with every kind of item and character, and texts that the 2008 referee would
// not send. The only exit leads outside.
[[nodiscard]] Castle everything();
// Every room has paper, a peon to write to, and things to grasp.
[[nodiscard]] Castle paper_everywhere();

}  // namespace castle::exam
