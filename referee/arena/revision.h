// Changes the plan of a run that has begun. After a crash at any point the folder is a sound run,
// and no game is lost.
#pragma once

#include "referee/arena/run_writer.h"

namespace arena {

using GameFilter = std::function<bool(GameNumber game)>;

// Moves the games that `is_replaced` picks into a new run folder within the run's, so that they are
// played again. Returns how many there were. The writer can add nothing afterwards.
GameNumber set_games_aside(const RunWriter& writer, const GameFilter& is_replaced);

// `plan` must keep the number of every game that the journal still holds.
void revise_plan(const RunWriter& writer, Plan plan);

}  // namespace arena
