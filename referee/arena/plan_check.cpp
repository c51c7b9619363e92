#include "referee/arena/plan_check.h"

#include <nlohmann/json.hpp>

#include "base/text.h"
#include "referee/arena/contest.h"

namespace arena {
namespace {

constexpr const char* kOtherLength = "is not as long as run.json has it";

bool is_equal(const base::Field& field, const base::Json& planned) {
  if (!planned.is_string()) return field.json(base::kMostItems) == planned;
  return field.is_text() && field.view() == planned.get_ref<const std::string&>();
}

}  // namespace

void disown(const base::Field& field, const std::string& problem) {
  throw ForeignGame(field.describe(problem) + ", so this is another run's game");
}

void require_planned(const base::Field& field, const base::Json& planned) {
  if (planned.is_object()) {
    for (const auto& [key, value] : planned.get_ref<const base::Json::object_t&>()) {
      if (const auto member = field.find(key)) {
        require_planned(*member, value);
      } else if (!value.is_null()) {
        disown(field, "lacks the " + base::excerpt(key) + " of run.json");
      }
    }
  } else if (planned.is_array()) {
    if (field.size() != planned.size()) disown(field, kOtherLength);
    const std::vector<base::Field> items = field.items();
    for (std::size_t i = 0; i < items.size(); ++i) require_planned(items[i], planned[i]);
  } else if (!is_equal(field, planned)) {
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
    if (replay["players"].size() != 2) disown(replay["players"], kOtherLength);
    const std::vector<base::Field> seated = replay["players"].items();
    for (const int seat : {0, 1}) require_planned(seated[seat], players[seats[seat]]);
    require_planned(replay["seed"], schedule.seed_of(game, seed));
  };
}

}  // namespace arena
