// A Luzhanqi replay for the page and for the terminal. Both throw base::FormatError for a replay
// that is damaged or could not have happened.
#pragma once

#include "base/json.h"
#include "referee/view/request.h"
#include "replays/luzhanqi/replay.h"
#include "replays/viewer/page.h"

namespace luzhanqi {

// A Luzhanqi of replays/viewer/luzhanqi/model.js.
[[nodiscard]] viewer::PageData page_data(const base::Document& document,
                                         const view::Request& request);
// The same for a verified replay, or for a game that is being played.
[[nodiscard]] viewer::PageData page_data(const Replay& replay, const view::Request& request);

// One ply: the board after it, its messages, and the verdict or the engine's advice.
[[nodiscard]] std::string position_text(const base::Document& document,
                                        const view::Request& request);

}  // namespace luzhanqi
