// The castle game's part in `ask`, `puzzles`, `export` and the report on losses. A ply is a turn.
#pragma once

#include "referee/study/game_study.h"

namespace castle {

[[nodiscard]] const study::GameStudy& game_study();

}  // namespace castle
