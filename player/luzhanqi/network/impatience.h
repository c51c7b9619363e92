// Training and the search both let a result fade with each ply that passes before it, and faster
// the longer nobody has fought. So it pays to win soon, and to attack an opponent who only waits.
#pragma once

#include <cmath>

#include "player/luzhanqi/network/network.h"

namespace luzhanqi {

// The share of a result that outlasts a ply, if that leaves this many plies without a fight.
[[nodiscard]] constexpr float patience(int quiet_plies) {
  const float haste = urgency(quiet_plies);
  return 0.99975F - 0.04F * haste * haste * haste;
}

// The share `kept` of the prospects, with the rest turned into one ending.
[[nodiscard]] inline Prospects faded(Prospects prospects, float kept, Ending into) {
  for (int ending = 0; ending < kEndings; ++ending) {
    prospects[ending] = std::lerp(ending == into ? 1.0F : 0.0F, prospects[ending], kept);
  }
  return prospects;
}

}  // namespace luzhanqi
