// Tells a page of each ply of a game, as the changes that it made and the messages that went with
// it.
#pragma once

#include "referee/luzhanqi/view/analysis.h"
#include "referee/view/request.h"
#include "replays/viewer/page.h"

namespace luzhanqi {

// The seat to whose knowledge the request is limited, if any.
[[nodiscard]] std::optional<Seat> only_seat_of(const view::Request& request);

// Adds the "steps", and the Extras of replays/viewer/luzhanqi/model.js. `analysis` may be empty,
// and must be of no seat but those that the request tells of.
void narrate(viewer::PageData& page, const Replay& replay, const Analysis& analysis,
             const view::Request& request);

}  // namespace luzhanqi
