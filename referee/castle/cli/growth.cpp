// How a run of castles takes more teams and castles.
#include "referee/cli/growth.h"

#include <nlohmann/json.hpp>

#include "referee/castle/cli/castle.h"
#include "referee/castle/play_game.h"
#include "referee/castle/settings.h"
#include "referee/host/interrupt.h"
#include "replays/castle/format.h"

namespace cli {
namespace {

// A player of the lineup: a whole team if each plays alone, and otherwise one seat.
struct Post {
  int team;
  std::optional<std::size_t> seat;
};

std::vector<Post> posts_in(const castle::Settings& settings) {
  std::vector<Post> posts;
  for (int team = 0; team < std::ssize(settings.teams); ++team) {
    if (settings.each_alone) posts.push_back({team, std::nullopt});
    for (std::size_t seat = 0; !settings.each_alone && seat < settings.teams[team].size(); ++seat) {
      posts.push_back({team, seat});
    }
  }
  return posts;
}

Lineup castle_lineup(const arena::Plan& plan) {
  const castle::Settings settings = castle::Settings::of(plan);
  Lineup lineup{{}, plan.games / std::ssize(settings.teams), settings.each_alone};
  for (const auto& [team, seat] : posts_in(settings)) {
    const castle::Team& players = settings.teams[team];
    lineup.players.push_back({seat ? players[*seat].name : castle::name_of_copies(players),
                              players[seat.value_or(0)].spec});
  }
  return lineup;
}

arena::Plan grown_castles(arena::Plan plan, const Lineup& lineup) {
  castle::Settings settings = castle::Settings::of(plan);
  base::Json stored = base::Json::parse(plan.settings);
  const int teams = static_cast<int>(settings.teams.size());
  arena::add_earlier_extent(stored, {teams, plan.games / teams});
  if (settings.each_alone) settings.teams.resize(lineup.players.size(), settings.teams.front());
  auto player = lineup.players.begin();
  for (const auto& [team, seat] : posts_in(settings)) {
    const auto& [name, spec] = *player++;
    castle::Team& players = settings.teams[team];
    if (seat) players[*seat].spec = spec;
    if (!seat) players = castle::copies_of({name, spec}, static_cast<int>(players.size()));
    stored["teams"][team] = castle::to_json(players);
  }
  plan.games = settings.plan(lineup.games).games;
  plan.settings = base::to_line(stored);
  return plan;
}

arena::GameFilter castle_games_of(const arena::Plan& plan, const std::set<int>& players) {
  const castle::Settings settings = castle::Settings::of(plan);
  const std::vector<Post> posts = posts_in(settings);
  std::set<int> teams;
  for (const int player : players) teams.insert(posts[player].team);
  return [teams, rota = settings.rota()](arena::GameNumber game) {
    return teams.contains(rota.turn(game - 1).lineup);
  };
}

std::vector<std::string> castle_start_faults(const arena::Plan& plan, const std::set<int>& players,
                                             isolation::Isolation& isolation, int /*jobs*/) {
  const castle::Settings settings = castle::Settings::of(plan);
  const std::vector<Post> posts = posts_in(settings);
  std::vector<std::string> faults;
  for (const int player : players) {
    std::string& fault = faults.emplace_back();
    const auto [team, seat] = posts[player];
    castle::Replay trial = settings.unplayed(team, 0);
    trial.players = {trial.players[seat.value_or(0)]};
    trial.options.rules.max_rounds = 1;
    try {
      if (!host::interrupted()) castle::play_game(trial, true, isolation);
    } catch (const host::StartError& error) {
      fault = error.what();
    }
  }
  return faults;
}

}  // namespace

const Growth kCastleGrowth{castle_lineup, grown_castles, castle_games_of, castle_start_faults};

}  // namespace cli
