// Tells whether a replay is of the game that a run of castles has under its number.
#pragma once

#include "referee/arena/fixture_check.h"

namespace castle {

// It compares the team, the options, the seed and the castle.
[[nodiscard]] arena::FixtureCheck expedition_fixtures(const arena::Plan& plan);

}  // namespace castle
