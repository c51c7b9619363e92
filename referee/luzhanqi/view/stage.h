// What the page needs to draw a game without knowing its rules: the board, the armies and advice.
#pragma once

#include "base/json_writer.h"
#include "referee/luzhanqi/view/analysis.h"
#include "replays/viewer/page.h"

namespace luzhanqi {

// Adds the "board", "ranks" and "pieces" of replays/viewer/luzhanqi/model.js, and writes the
// members of the first Ply to `start`. With `only`, they hold nothing but what that seat knew.
void set_stage(viewer::PageData& page, base::JsonWriter& start, const Replay& replay,
               std::optional<Seat> only);

// An Advice of that file. `pieces` are as they stood before the turn.
[[nodiscard]] base::Json advice_data(const Advice& advice, const Arrangement& pieces);

}  // namespace luzhanqi
