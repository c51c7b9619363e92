// Walks through a castle replay, and says what can be said of each turn.
#pragma once

#include "referee/study/game_study.h"
#include "replays/castle/replay.h"

namespace castle {

[[nodiscard]] std::unique_ptr<study::Cursor> cursor_of(Replay replay);
[[nodiscard]] std::vector<std::string> row_columns();
[[nodiscard]] std::vector<const study::Measure*> loss_measures();

// An action in its usual spelling, on one line.
[[nodiscard]] std::string move_text(const Action& action);
// The kind of rule that the turn broke. Empty if it broke none.
[[nodiscard]] std::string forfeit_of(const Turn& turn);

}  // namespace castle
