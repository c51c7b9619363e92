// Tells whether a replay is of the game that a plan has under its number.
#pragma once

#include <functional>

#include "referee/arena/plan.h"

namespace arena {

// A sound record of a game, but not of one that this run was to play.
struct ForeignGame : base::FormatError {
  using base::FormatError::FormatError;
};

// Throws ForeignGame, or base::FormatError for what is no replay.
using PlanCheck = std::function<void(GameNumber game, const base::Field& replay)>;

// Throws ForeignGame, with the place of the field and `problem`.
[[noreturn]] void disown(const base::Field& field, const std::string& problem);

// Disowns the first value that is not as `planned`. An object may have more keys.
void require_planned(const base::Field& field, const base::Json& planned);

// For a match or a tournament: the game, the players in their seats, the options and the seed.
[[nodiscard]] PlanCheck contest_plan_check(const Plan& plan);

}  // namespace arena
