// Luzhanqi's part in `ask`, `puzzles`, `export` and the report on losses.
#pragma once

#include "referee/study/game_study.h"

namespace luzhanqi {

[[nodiscard]] const study::GameStudy& game_study();

}  // namespace luzhanqi
