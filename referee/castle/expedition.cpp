#include "referee/castle/expedition.h"

#include <algorithm>
#include <mutex>
#include <nlohmann/json.hpp>

#include "referee/castle/outcome.h"
#include "referee/castle/play_game.h"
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

class ExpeditionGames {
 public:
  ExpeditionGames(Expedition expedition, isolation::Isolation& isolation)
      : expedition_(std::move(expedition)),
        isolation_(isolation),
        has_started_(expedition_.teams.size()) {}

  arena::Played play(arena::GameNumber game) {
    const auto teams = static_cast<arena::GameNumber>(expedition_.teams.size());
    const std::size_t team = (game - 1) % teams;
    Replay replay = expedition_.fixture_of(game);

    // Other games wait for a team's first, so that a mistyped player gets no result recorded.
    std::unique_lock lock(first_game_);
    if (has_started_[team]) lock.unlock();
    play_game(replay, lock.owns_lock(), isolation_);
    if (lock.owns_lock()) {
      has_started_[team] = true;
      lock.unlock();
    }

    const Outcome outcome = outcome_of(replay);
    return {.replay = base::to_line(to_json(replay)),
            .summary = base::to_line(to_json(outcome)),
            .forfeit = outcome.has_removal(),
            .interrupted = replay.result.interrupted,
            .crashed = std::count(outcome.fates.begin(), outcome.fates.end(), Fate::Crash) > 0};
  }

 private:
  Expedition expedition_;
  isolation::Isolation& isolation_;
  std::mutex first_game_;
  std::vector<bool> has_started_;
};

}  // namespace

Castle Expedition::castle_for(std::uint64_t game_seed) const {
  return castle ? *castle
                : generate(blueprint, host::derive_seed(game_seed, 0), options.rules.edition);
}

isolation::Entrants Expedition::entrants() const {
  isolation::Entrants all;
  for (const Team& team : teams) {
    for (const Entrant& entrant : team) {
      all.is_referee_one |= entrant.spec.starts_with("builtin:explorer");
      if (!is_builtin(entrant.spec) &&
          !std::count(all.commands.begin(), all.commands.end(), entrant.spec))
        all.commands.push_back(entrant.spec);
    }
  }
  return all;
}

Replay Expedition::fixture(std::size_t team, std::uint64_t game_seed) const {
  return {castle_for(game_seed), teams[team], options, game_seed};
}

Replay Expedition::fixture_of(arena::GameNumber game) const {
  return fixture((game - 1) % teams.size(), host::derive_seed(seed, (game - 1) / teams.size() + 1));
}

arena::Plan Expedition::plan(arena::GameNumber castles) const {
  base::Json settings{{"game", kGameName}, {"seed", seed}, {"options", to_json(options)}};
  for (const Team& team : teams) settings["teams"].push_back(to_json(team));
  if (castle) settings["castle"] = to_json(*castle);
  if (!castle) settings["generator"] = blueprint_json(blueprint);
  const int group = static_cast<int>(teams.size());
  return {std::string(kGameName), base::to_line(settings), castles * group, group};
}

Expedition Expedition::of(const arena::Plan& plan) {
  const base::Document document = plan.read_settings();
  const base::Field root = document.root();
  Expedition expedition{{}, {}, {}, read_options(root["options"]), root["seed"].seed()};
  for (const base::Field& team : root["teams"].items(1, 2))
    expedition.teams.push_back(read_team(team));
  if (const auto castle = root.find("castle")) {
    expedition.castle = read_castle(*castle);
  } else {
    expedition.blueprint = read_blueprint(root["generator"]);
  }
  return expedition;
}

arena::PlayGame games_of(Expedition expedition, isolation::Isolation& isolation) {
  const auto games = std::make_shared<ExpeditionGames>(std::move(expedition), isolation);
  return [games](arena::GameNumber game) { return games->play(game); };
}

}  // namespace castle
