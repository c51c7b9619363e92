#include "referee/luzhanqi/cli/runs.h"

#include <nlohmann/json.hpp>

#include "base/workers.h"
#include "referee/arena/game_result.h"
#include "referee/arena/match_scoreboard.h"
#include "referee/arena/tournament_scoreboard.h"
#include "referee/cli/tuning_kind.h"
#include "referee/host/interrupt.h"
#include "referee/luzhanqi/cli/book_results.h"
#include "referee/luzhanqi/cli/played.h"
#include "referee/luzhanqi/hosting.h"
#include "referee/luzhanqi/play_game.h"
#include "referee/luzhanqi/player_spec.h"
#include "referee/luzhanqi/seat_kind.h"
#include "replays/luzhanqi/format.h"

namespace cli {
namespace {

isolation::Entrants contest_entrants(const arena::Plan& plan) {
  return to_isolate(settings_in(plan, arena::Contest::of(plan).names.size()).entrants);
}

void require_all_startable(const LuzhanqiSettings& settings, isolation::Isolation& isolation,
                           int jobs) {
  std::string faults;
  for (const std::string& fault : start_faults(settings, isolation, jobs)) {
    if (!fault.empty()) faults += (faults.empty() ? "" : "\n") + fault;
  }
  if (!faults.empty()) throw std::runtime_error(faults);
}

tune::PlayWithNumbers contest_play(const arena::Plan& plan, isolation::Isolation& isolation,
                                   int jobs) {
  const arena::Contest contest = arena::Contest::of(plan);
  const LuzhanqiSettings settings = settings_in(plan, contest.names.size());
  return [settings, schedule = arena::Schedule(contest),
          book = Book(settings.setups, settings.seed),
          hosting = luzhanqi::Hosting(isolation, settings.entrants),
          threads = luzhanqi::threads_for_each_player(jobs)](
             arena::GameNumber game, bool first_game, const std::array<host::Variables, 2>& sides) {
    const arena::Seating seating = schedule.seating(game);
    const arena::Pairing seats = seating.seats;
    const luzhanqi::Replay replay =
        luzhanqi::play_game({.entrants = {settings.entrants[seats[0]], settings.entrants[seats[1]]},
                             .options = settings.options,
                             .seed = schedule.seed_of(game, settings.seed),
                             .threads = threads,
                             .first_game = {first_game, first_game},
                             .hosting = &hosting,
                             .opening = book.opening(seating.pair),
                             .numbers = {sides[seating.swapped], sides[!seating.swapped]}});
    arena::Played played = played_of(replay);
    played.replay = luzhanqi::to_line(replay);
    return played;
  };
}

arena::RunGames contest_games(const arena::Plan& plan, isolation::Isolation& isolation, int jobs,
                              Launch launch) {
  if (launch == Launch::Resumed) {
    require_all_startable(settings_in(plan, arena::Contest::of(plan).names.size()), isolation,
                          jobs);
  }
  // A tournament tries its players before it begins.
  const bool untried = launch == Launch::Fresh && plan.kind == kMatch.name;
  return {tune::without_numbers(contest_play(plan, isolation, jobs)), untried ? 1 : 0};
}

arena::PlanCheck check_with_book(const arena::Plan& plan) {
  return [check = arena::contest_plan_check(plan), book = Book::of(plan),
          schedule = arena::Schedule(arena::Contest::of(plan))](arena::GameNumber game,
                                                                const base::Field& replay) {
    check(game, replay);
    const luzhanqi::Opening opening = book.opening(schedule.seating(game).pair);
    for (std::size_t seat = 0; seat < opening.setups.size(); ++seat) {
      if (!opening.setups[seat]) continue;
      const auto sent = replay["players"].few_items(2, 2)[seat].find("setup");
      if (!sent) continue;
      arena::require_planned(*sent, to_string(*opening.setups[seat]));
    }
  };
}

template <view::RunSummary kSummarise>
std::unique_ptr<view::Summary> summarise_with_book(const arena::Run& run) {
  return std::make_unique<BookSummary>(run, kSummarise);
}

// Throws as a game would, for a player that sends a set-up of its own.
void require_opt_in(const luzhanqi::Entrant& entrant, const LuzhanqiSettings& settings,
                    const luzhanqi::Hosting& hosting) {
  const luzhanqi::Matchup matchup{.entrants = {entrant, {"random", "builtin:random"}},
                                  .options = settings.options,
                                  .hosting = &hosting,
                                  .opening = {.setups = {settings.setups.front().setup}}};
  std::ignore = play_game(matchup, [](const auto&... /*so_far*/) { return false; });
}

std::optional<double> share_of_pair(const base::Field& first, const base::Field& second) {
  return (arena::parse_result(first).half_points_of(0) +
          arena::parse_result(second).half_points_of(1)) /
         4.0;
}

constexpr TwoSides kMatchSides{kMatch, contest_play, share_of_pair};

}  // namespace

const RunKind kMatch{"match",          make_scoreboard<WithBook<arena::MatchScoreboard>>,
                     contest_entrants, contest_games,
                     check_with_book,  summarise_with_book<view::summarise_match>,
                     &kContestGrowth};
const RunKind kTournament{"tournament",     make_scoreboard<WithBook<arena::TournamentScoreboard>>,
                          contest_entrants, contest_games,
                          check_with_book,  summarise_with_book<view::summarise_tournament>,
                          &kContestGrowth};
const RunKind kMatchTuning = tuning_kind<kMatchSides>("tuning");

LuzhanqiSettings settings_in(const arena::Plan& plan, std::size_t players) {
  const base::Document document = plan.read_settings();
  const base::Field root = document.root();
  LuzhanqiSettings settings{
      {}, luzhanqi::read_options(root["options"]), root["seed"].seed(), Book::of(plan).setups()};
  for (const base::Field& player : root["players"].items(players, players)) {
    settings.entrants.push_back(luzhanqi::read_entrant(player));
  }
  return settings;
}

void require_fit_for_a_run(const luzhanqi::Entrant& entrant) {
  if (!luzhanqi::is_person(entrant)) return;
  throw std::invalid_argument("a person plays one game at a time: use `referee play`");
}

arena::Plan contest_plan(const RunKind& kind, arena::Contest contest,
                         const LuzhanqiSettings& settings) {
  luzhanqi::GameOptions options = settings.options;
  options.seed_players |= contest.paired;
  base::Json stored{{"game", luzhanqi::kGameName},
                    {"seed", settings.seed},
                    {"options", luzhanqi::to_json(options)}};
  for (const luzhanqi::Entrant& entrant : settings.entrants) {
    contest.names.push_back(entrant.name);
    stored["players"].push_back(luzhanqi::to_json(entrant));
    require_fit_for_a_run(entrant);
  }
  Book(settings.setups, settings.seed).store_in(stored);
  return contest.plan(std::string(kind.name), stored);
}

std::vector<std::string> start_faults(const LuzhanqiSettings& settings,
                                      isolation::Isolation& isolation, int jobs) {
  const luzhanqi::Hosting hosting(isolation, settings.entrants);
  std::vector<std::string> faults(settings.entrants.size());
  base::Workers workers(std::min(jobs, static_cast<int>(faults.size())));
  workers.for_each(faults.size(), [&](std::size_t i, int /*worker*/) {
    if (host::interrupted()) return;
    try {
      require_startable(settings.entrants[i], settings.options, &hosting);
      if (!settings.setups.empty()) require_opt_in(settings.entrants[i], settings, hosting);
    } catch (const host::StartError& error) {
      faults[i] = error.what();
    } catch (const host::MachineFault& fault) {
      faults[i] = fault.what();
    }
  });
  return faults;
}

}  // namespace cli
