#include "referee/castle/settings.h"

#include <nlohmann/json.hpp>

#include "referee/arena/course_report.h"
#include "referee/castle/seat_kind.h"
#include "referee/host/seeds.h"
#include "replays/castle/format.h"

namespace castle {
namespace {

base::Json blueprint_json(const Blueprint& blueprint) {
  base::Json json{{"rooms", {blueprint.min_rooms, blueprint.max_rooms}},
                  {"look_alike", blueprint.look_alike},
                  {"one_way", blueprint.one_way},
                  {"twisted", blueprint.twisted}};
  if (const auto& size = blueprint.size) json["size"] = {size->floors, size->width, size->depth};
  return json;
}

Blueprint read_blueprint(const base::Field& field) {
  const auto count = [](const base::Field& list, int i) {
    return static_cast<int>(list.items(i + 1)[i].integer(1, kMaxRooms));
  };
  Blueprint blueprint{std::nullopt,
                      count(field["rooms"], 0),
                      count(field["rooms"], 1),
                      field["look_alike"].number(0, 1),
                      field["one_way"].number(0, 1),
                      field["twisted"].number(0, 1)};
  if (const auto size = field.find("size")) {
    blueprint.size = {count(*size, 0), count(*size, 1), count(*size, 2)};
  }
  return blueprint;
}

}  // namespace

Castle Settings::castle_for(std::uint64_t game_seed) const {
  return castle ? *castle
                : generate(blueprint, host::derive_seed(game_seed, 0), options.rules.edition);
}

isolation::Entrants Settings::entrants() const {
  isolation::Entrants all;
  for (const Team& team : teams) {
    for (const Entrant& entrant : team) seat_kind(entrant.spec).add_files(entrant.spec, all);
  }
  return all;
}

Replay Settings::unplayed(std::size_t team, std::uint64_t game_seed) const {
  return {castle_for(game_seed), teams[team], options, game_seed};
}

Replay Settings::unplayed_game(arena::GameNumber game) const {
  return unplayed((game - 1) % teams.size(),
                  host::derive_seed(seed, (game - 1) / teams.size() + 1));
}

arena::Plan Settings::plan(arena::GameNumber castles) const {
  base::Json stored{{"game", kGameName}, {"seed", seed}, {"options", to_json(options)}};
  for (const Team& team : teams) stored["teams"].push_back(to_json(team));
  if (castle) stored["castle"] = to_json(*castle);
  if (!castle) stored["generator"] = blueprint_json(blueprint);
  arena::store_sprt(stored, sprt);
  const int group = static_cast<int>(teams.size());
  return {std::string(kGameName), base::to_line(stored), castles * group, group};
}

Settings Settings::of(const arena::Plan& plan) {
  const base::Document document = plan.read_settings();
  const base::Field root = document.root();
  Settings settings{{}, {}, {}, read_options(root["options"]), root["seed"].seed()};
  settings.sprt = arena::stored_sprt(root);
  for (const base::Field& team : root["teams"].items(settings.sprt ? 2 : 1, 2))
    settings.teams.push_back(read_team(team));
  if (const auto castle = root.find("castle")) {
    settings.castle = read_castle(*castle);
  } else {
    settings.blueprint = read_blueprint(root["generator"]);
  }
  return settings;
}

}  // namespace castle
