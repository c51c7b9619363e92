#include "referee/castle/fixtures.h"

#include <nlohmann/json.hpp>

#include "referee/castle/expedition.h"
#include "replays/castle/format.h"

namespace castle {

arena::FixtureCheck expedition_fixtures(const arena::Plan& plan) {
  return [expedition = Expedition::of(plan)](arena::GameNumber game, const base::Field& replay) {
    const Replay planned = expedition.fixture_of(game);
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
