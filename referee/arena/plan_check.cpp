#include "referee/arena/plan_check.h"

#include <nlohmann/json.hpp>

#include "base/text.h"
#include "referee/arena/contest.h"
#include "referee/host/seeds.h"

namespace arena {

void disown(const base::Field& field, const std::string& problem) {
  throw ForeignGame(field.describe(problem) + ", so this is another run's game");
}

void require_planned(const base::Field& field, const base::Json& planned) {
  if (planned.is_object()) {
    for (const auto& [key, value] : planned.items()) {
      if (const auto member = field.find(key)) {
        require_planned(*member, value);
      } else if (!value.is_null()) {
        disown(field, "lacks the " + base::excerpt(key) + " of run.json");
      }
    }
  } else if (planned.is_array()) {
    if (field.size() != planned.size()) disown(field, "is not as long as run.json has it");
    const std::vector<base::Field> items = field.items();
    for (std::size_t i = 0; i < items.size(); ++i) require_planned(items[i], planned[i]);
  } else if (field.json(base::kMostValuesInItem) != planned) {
    disown(field, "should be " + base::printable(base::to_line(planned)) + " by run.json");
  }
}

PlanCheck contest_plan_check(const Plan& plan) {
  const Contest contest = Contest::of(plan);
  const base::Document document = plan.read_settings();
  const base::Field settings = document.root();
  std::vector<base::Json> players;
  for (const auto& player : settings["players"].items(contest.names.size(), contest.names.size())) {
    players.push_back(player.json());
  }
  const base::Json common{{"game", settings["game"].text()},
                          {"options", settings["options"].json()}};
  return [common, players, schedule = Schedule(contest), seed = settings["seed"].seed()](
             GameNumber game, const base::Field& replay) {
    const Pairing seats = schedule.seating(game).seats;
    require_planned(replay, common);
    require_planned(replay["players"], {players[seats[0]], players[seats[1]]});
    require_planned(replay["seed"], host::derive_seed(seed, game));
  };
}

}  // namespace arena
