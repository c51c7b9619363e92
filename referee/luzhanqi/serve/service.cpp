#include "referee/luzhanqi/serve/service.h"

#include <CLI/CLI.hpp>

#include "base/toml.h"
#include "referee/cli/isolation_options.h"
#include "referee/cli/options.h"
#include "referee/host/names.h"
#include "referee/luzhanqi/hosting.h"
#include "referee/luzhanqi/player_spec.h"
#include "referee/luzhanqi/seat_kind.h"
#include "referee/luzhanqi/serve/routes.h"
#include "sim/luzhanqi/rules_text.h"

namespace luzhanqi {
namespace {

struct ServiceArguments {
  Offer offer;
  std::vector<std::string> opponents;
  std::chrono::nanoseconds time_per_move = std::chrono::seconds(1);
  std::string rules;
};

void require_opponent(const Entrant& opponent, const Offer& offer) {
  if (is_person(opponent)) throw std::invalid_argument("--opponent: the person is you");
  const std::array entrants{opponent};
  GameOptions options = offer.options;
  options.rules = rules_implied_by(entrants);
  isolation::Isolation isolation(to_isolate(entrants), offer.isolation);
  const Hosting hosting(isolation, entrants);
  require_startable(opponent, options, &hosting);
}

Offer offer_of(const ServiceArguments& arguments) {
  Offer offer = arguments.offer;
  for (const char* level : kLevels) {
    offer.opponents.push_back({"level " + std::to_string(offer.opponents.size() + 1), level});
  }
  const std::vector<std::string> names = host::unique_names(arguments.opponents);
  for (std::size_t i = 0; i < names.size(); ++i) {
    offer.opponents.push_back({names[i], arguments.opponents[i], arguments.time_per_move});
    require_opponent(offer.opponents.back(), offer);
  }
  const Rules first = arguments.rules.empty()
                          ? rules_implied_by(offer.opponents)
                          : rules_named(arguments.rules, base::read_toml_settings);
  offer.rule_sets = {first};
  for (const Rules& preset : {kCourseRules, kCcgcRules}) {
    if (preset != first) offer.rule_sets.push_back(preset);
  }
  return offer;
}

}  // namespace

cli::Service define_service(CLI::App& command) {
  const auto arguments = std::make_shared<ServiceArguments>();
  command
      .add_option("--opponent", arguments->opponents,
                  "A Luzhanqi player to offer beside the engine's levels; repeatable")
      ->type_name("PLAYER")
      ->allow_extra_args(false);
  GameOptions& options = arguments->offer.options;
  cli::add_time_option(command, "--time/move", arguments->time_per_move, "Its time for each move");
  cli::add_time_option(command, "--startup", options.startup, "Its time to send a set-up");
  cli::add_time_option(command, "--margin", options.margin, "How late its move may be",
                       cli::Zero::Allowed);
  command
      .add_option("--rules", arguments->rules,
                  "The rules to offer first: course, ccgc, or a TOML file of house rules")
      ->type_name("RULES");
  cli::add_seed_option(command, arguments->offer.seed);
  cli::add_isolation_options(command, arguments->offer.isolation);
  return [arguments](serve::Site& site) { add_routes(site, offer_of(*arguments)); };
}

}  // namespace luzhanqi
