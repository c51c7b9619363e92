#include "referee/tune/tuning.h"

#include <fmt/core.h>
#include <algorithm>
#include <climits>
#include <nlohmann/json.hpp>
#include <set>

namespace tune {
namespace {

// A run's values are worked out afresh from its games, so any change to Spsa is a new version.
constexpr int kTuningVersion = 1;

}  // namespace

void Tuning::validate() const {
  if (parameters.empty() || parameters.size() > kMostParameters) {
    throw std::invalid_argument(fmt::format("a tuning has from 1 to {} numbers, not {}",
                                            kMostParameters, parameters.size()));
  }
  std::set<std::string> names;
  for (const Parameter& parameter : parameters) {
    parameter.validate();
    if (!names.insert(parameter.name).second) {
      throw std::invalid_argument("two numbers are named " + parameter.name);
    }
  }
  // Braces that name no number may be the player's own, unless a number lacks its place.
  const std::vector<std::string> places = host::placeholders_in(player);
  const auto stray =
      std::ranges::find_if(places, [&](auto& name) { return !names.contains(name); });
  for (const std::string& name : names) {
    if (std::ranges::count(places, name) > 0) continue;
    if (stray != places.end()) {
      throw std::invalid_argument(fmt::format(
          "the player has {{{}}}, which no --param names, and has no {{{}}}", *stray, name));
    }
    if (player.starts_with("builtin:")) {
      throw std::invalid_argument(fmt::format(
          "a built-in player reads no environment, so it needs {{{}}} in its options", name));
    }
  }
}

Values Tuning::start() const {
  Values values;
  for (const Parameter& parameter : parameters) values.push_back(parameter.start);
  return values;
}

void Tuning::store_in(arena::Plan& plan) const {
  base::Json settings = base::Json::parse(plan.settings);
  base::Json& own = settings["tuning"];
  own = {{"version", kTuningVersion}, {"player", player}, {"games", games}, {"seed", seed}};
  for (const auto& [name, start, least, most, is_whole] : parameters) {
    own["parameters"].push_back(
        {{"name", name}, {"start", start}, {"min", least}, {"max", most}, {"whole", is_whole}});
  }
  plan.settings = base::to_line(settings);
}

Tuning Tuning::of(const arena::Plan& plan) {
  const base::Document document = plan.read_settings();
  const base::Field own = document.root()["tuning"];
  own.require_version(kTuningVersion);
  Tuning tuning{own["player"].text(), {}, own["games"].integer(2, plan.games), own["seed"].seed()};
  if (tuning.games % 2 != 0 || plan.group != 2) own["games"].fail("are not in pairs");
  for (const base::Field& field : own["parameters"].items()) {
    const auto value = [&](const char* key) {
      return field[key].number(-kLargestValue, kLargestValue);
    };
    tuning.parameters.push_back({field["name"].text(), value("start"), value("min"), value("max"),
                                 field["whole"].boolean()});
  }
  tuning.validate();
  return tuning;
}

}  // namespace tune
