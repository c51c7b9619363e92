// How many games this machine can play at once without distorting their clocks.
#pragma once

namespace arena {

// One player thinks at a time, so a game needs one core. Two threads of one core count once, since
// each would slow the other, and from five cores up one is left for the referee and the desktop.
[[nodiscard]] int default_jobs();

}  // namespace arena
