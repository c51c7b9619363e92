// Castle replays and runs for the page and for the terminal. The first two throw
// base::FormatError for a replay that is damaged or could not have happened.
#pragma once

#include "referee/view/request.h"
#include "referee/view/run_summary.h"
#include "replays/castle/replay.h"
#include "replays/viewer/page.h"

namespace castle {

// A Castle of replays/viewer/castle/model.js.
[[nodiscard]] viewer::PageData page_data(const base::Document& document,
                                         const view::Request& request);
// The same for a verified replay, or for a game that is being played.
[[nodiscard]] viewer::PageData page_data(const Replay& replay, const view::Request& request);

// One turn: the floors after it, and its messages.
[[nodiscard]] std::string position_text(const base::Document& document,
                                        const view::Request& request);

[[nodiscard]] std::unique_ptr<view::Summary> summarise_run(const arena::Run& run);

}  // namespace castle
