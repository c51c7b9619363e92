// How a match or a tournament takes more players and games.
#include "referee/cli/growth.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "referee/luzhanqi/cli/runs.h"
#include "referee/luzhanqi/player_spec.h"
#include "replays/luzhanqi/format.h"

namespace cli {
namespace {

Lineup contest_lineup(const arena::Plan& plan) {
  const arena::Contest contest = arena::Contest::of(plan);
  Lineup lineup{{}, contest.games_each, plan.kind == kTournament.name};
  for (const luzhanqi::Entrant& entrant : settings_in(plan, contest.names.size()).entrants) {
    lineup.players.push_back({entrant.name, entrant.spec});
  }
  return lineup;
}

// A few may have been given times of their own.
std::chrono::nanoseconds usual_time_among(std::vector<luzhanqi::Entrant> entrants) {
  std::ranges::sort(entrants, {}, &luzhanqi::Entrant::time_per_move);
  return entrants[entrants.size() / 2].time_per_move;
}

arena::Plan grown_contest(arena::Plan plan, const Lineup& lineup) {
  arena::Contest contest = arena::Contest::of(plan);
  LuzhanqiSettings settings = settings_in(plan, contest.names.size());
  base::Json stored = base::Json::parse(plan.settings);
  add_earlier_extent(stored, contest.extent());
  contest.games_each = lineup.games;
  contest.names.clear();
  settings.entrants.resize(lineup.players.size(), {{}, {}, usual_time_among(settings.entrants)});
  for (const auto& [name, spec] : lineup.players) {
    luzhanqi::Entrant& entrant = settings.entrants[contest.names.size()];
    entrant.name = name;
    entrant.spec = spec;
    require_fit_for_a_run(entrant);
    luzhanqi::require_expressible(entrant, settings.options);
    stored["players"][contest.names.size()] = luzhanqi::to_json(entrant);
    contest.names.push_back(name);
    std::erase(contest.skipped, name);
  }
  const arena::Plan larger = contest.plan(plan.kind, stored);
  plan.settings = larger.settings;
  plan.games = larger.games;
  return plan;
}

arena::GameFilter contest_games_of(const arena::Plan& plan, const std::set<int>& players) {
  return [schedule = arena::Schedule(arena::Contest::of(plan)), players](arena::GameNumber game) {
    const arena::Pairing seats = schedule.seating(game).seats;
    return players.contains(seats[0]) || players.contains(seats[1]);
  };
}

std::vector<std::string> contest_start_faults(const arena::Plan& plan, const std::set<int>& players,
                                              isolation::Isolation& isolation, int jobs) {
  LuzhanqiSettings settings = settings_in(plan, arena::Contest::of(plan).names.size());
  const std::vector<luzhanqi::Entrant> all = std::exchange(settings.entrants, {});
  for (const int player : players) settings.entrants.push_back(all[player]);
  return start_faults(settings, isolation, jobs);
}

}  // namespace

const Growth kContestGrowth{contest_lineup, grown_contest, contest_games_of, contest_start_faults};

}  // namespace cli
