#include "referee/castle/plan_check.h"

#include <nlohmann/json.hpp>

#include "referee/castle/settings.h"
#include "replays/castle/format.h"

namespace castle {

arena::PlanCheck plan_check(const arena::Plan& plan) {
  return [settings = Settings::of(plan)](arena::GameNumber game, const base::Field& replay) {
    const Replay planned = settings.unplayed_game(game);
    arena::require_planned(
        replay,
        {{"game", kGameName}, {"players", to_json(planned.players)}, {"seed", planned.seed}});
    if (read_options(replay["options"]) != planned.options) {
      arena::disown(replay["options"], "are not those of run.json");
    }
    if (read_castle(replay) != planned.castle) {
      arena::disown(replay["rooms"], "are not the castle that run.json gives");
    }
  };
}

}  // namespace castle
