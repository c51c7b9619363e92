// Tells whether a replay is of the game that a run of castles has under its number.
#pragma once

#include "referee/arena/plan_check.h"

namespace castle {

// It compares the team, the options, the seed and the castle.
[[nodiscard]] arena::PlanCheck plan_check(const arena::Plan& plan);

}  // namespace castle
