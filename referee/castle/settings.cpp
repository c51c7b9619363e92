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

Team copies_of(const Entrant& player, int copies) {
  if (player.spec == "human") throw std::invalid_argument("a person can play Luzhanqi only");
  Team team(copies, player);
  for (int copy = 0; copies > 1 && copy < copies; ++copy)
    team[copy].name += " #" + std::to_string(copy + 1);
  return team;
}

std::string name_of_copies(const Team& team) {
  const std::string& name = team.front().name;
  return team.size() == 1 ? name : name.substr(0, name.rfind(" #"));
}

arena::Rota Settings::rota() const {
  return {earlier, {static_cast<int>(teams.size()), arena::kMostGames}};
}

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
  const auto [team, round] = rota().turn(game - 1);
  return unplayed(team, host::derive_seed(seed, round + 1));
}

arena::Plan Settings::plan(arena::GameNumber castles) const {
  base::Json stored{{"game", kGameName}, {"seed", seed}, {"options", to_json(options)}};
  for (const Team& team : teams) stored["teams"].push_back(to_json(team));
  if (castle) stored["castle"] = to_json(*castle);
  if (!castle) stored["generator"] = blueprint_json(blueprint);
  arena::store_sprt(stored, sprt);
  if (each_alone) stored["each"] = true;
  const int count = static_cast<int>(teams.size());
  if (count > kMostTeams || castles > arena::kMostGames / count) {
    throw std::invalid_argument("a run holds at most 500 teams and a billion games");
  }
  return {std::string(kGameName), base::to_line(stored), castles * count, each_alone ? 1 : count};
}

Settings Settings::of(const arena::Plan& plan) {
  const base::Document document = plan.read_settings();
  const base::Field root = document.root();
  Settings settings{{}, {}, {}, read_options(root["options"]), root["seed"].seed()};
  settings.sprt = arena::stored_sprt(root);
  if (const auto each = root.find("each")) settings.each_alone = each->boolean();
  settings.earlier = arena::earlier_extents(root);
  const int most_teams = settings.each_alone ? kMostTeams : 2;
  for (const base::Field& team : root["teams"].items(settings.sprt ? 2 : 1, most_teams))
    settings.teams.push_back(read_team(team));
  if (const auto castle = root.find("castle")) {
    settings.castle = read_castle(*castle);
  } else {
    settings.blueprint = read_blueprint(root["generator"]);
  }
  return settings;
}

}  // namespace castle
