// Odds in a tenth of the room, for a page that holds many games. The engine's odds drift a little
// at every ply, which is nearly all of a game's data. Which ranks are possible stays exact.
#pragma once

#include "base/json.h"

namespace luzhanqi {

// Replaces the "odds" of the plies in `data` with what replays/viewer/luzhanqi/thin_odds.js
// restores them from, to within `tolerance` points. No ply's odds depend on a later ply.
void thin_odds(base::Json& data, int tolerance);

}  // namespace luzhanqi
