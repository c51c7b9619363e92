#include "referee/luzhanqi/cli/runs.h"

#include <atomic>
#include <future>
#include <nlohmann/json.hpp>

#include "referee/host/interrupt.h"
#include "referee/host/seeds.h"
#include "referee/luzhanqi/cli/played.h"
#include "referee/luzhanqi/hosting.h"
#include "referee/luzhanqi/play_game.h"
#include "referee/luzhanqi/player_spec.h"
#include "replays/luzhanqi/format.h"

namespace cli {
namespace {

LuzhanqiSettings settings_in(const arena::Plan& plan, std::size_t players) {
  const base::Document document = plan.read_settings();
  const base::Field root = document.root();
  LuzhanqiSettings settings{{}, luzhanqi::read_options(root["options"]), root["seed"].seed()};
  for (const base::Field& player : root["players"].items(players, players)) {
    settings.entrants.push_back(luzhanqi::read_entrant(player));
  }
  return settings;
}

class ContestGames {
 public:
  // `opener`, if not 0, is the first game of both players, which shows whether they can be started.
  ContestGames(const arena::Contest& contest, LuzhanqiSettings settings,
               isolation::Isolation& isolation, int threads, arena::GameNumber opener)
      : schedule_(contest),
        settings_(std::move(settings)),
        hosting_(isolation, settings_.entrants),
        threads_(threads),
        opener_(opener) {}

  luzhanqi::Replay play(arena::GameNumber game) {
    if (game == opener_) {
      opening_(game);
      return opened_.get();
    }
    luzhanqi::Replay replay = play_game(matchup(game));
    // A mistyped player must not lose a game beside the opener: this throws what that threw.
    if (opener_ != 0 && !replay.began()) opened_.get();
    return replay;
  }

 private:
  [[nodiscard]] luzhanqi::Matchup matchup(arena::GameNumber game) const {
    const arena::Pairing seats = schedule_.seating(game).seats;
    return {.entrants = {settings_.entrants[seats[0]], settings_.entrants[seats[1]]},
            .options = settings_.options,
            .seed = host::derive_seed(settings_.seed, game),
            .threads = threads_,
            .first_game = {game == opener_, game == opener_},
            .hosting = &hosting_};
  }

  arena::Schedule schedule_;
  LuzhanqiSettings settings_;
  luzhanqi::Hosting hosting_;
  int threads_;
  arena::GameNumber opener_;
  std::packaged_task<luzhanqi::Replay(arena::GameNumber)> opening_{
      [this](arena::GameNumber game) { return play_game(matchup(game)); }};
  std::shared_future<luzhanqi::Replay> opened_ = opening_.get_future();
};

}  // namespace

arena::Plan contest_plan(const std::string& kind, arena::Contest contest,
                         const LuzhanqiSettings& settings) {
  base::Json stored{{"game", luzhanqi::kGameName},
                    {"seed", settings.seed},
                    {"options", luzhanqi::to_json(settings.options)}};
  for (const luzhanqi::Entrant& entrant : settings.entrants) {
    contest.names.push_back(entrant.name);
    stored["players"].push_back(luzhanqi::to_json(entrant));
    if (luzhanqi::is_human(entrant.spec)) {
      throw std::invalid_argument("a person plays one game at a time: use `referee play`");
    }
  }
  return contest.plan(kind, stored);
}

isolation::Entrants luzhanqi_entrants(const arena::Plan& plan) {
  return to_isolate(settings_in(plan, arena::Contest::of(plan).names.size()).entrants);
}

arena::PlayGame luzhanqi_games(const arena::Plan& plan, isolation::Isolation& isolation, int jobs,
                               Launch launch) {
  const arena::Contest contest = arena::Contest::of(plan);
  const LuzhanqiSettings settings = settings_in(plan, contest.names.size());
  if (launch == Launch::Resumed) {
    std::string faults;
    for (const std::string& fault : start_faults(settings, isolation, jobs)) {
      if (!fault.empty()) faults += (faults.empty() ? "" : "\n") + fault;
    }
    if (!faults.empty()) throw std::runtime_error(faults);
  }
  const bool untried = launch == Launch::Fresh && plan.kind == "match";
  const auto games = std::make_shared<ContestGames>(contest, settings, isolation,
                                                    luzhanqi::threads_for_each_player(jobs),
                                                    untried ? 2 * plan.shard.index - 1 : 0);
  return [games](arena::GameNumber game) {
    arena::Played played = played_of(games->play(game));
    // Built-in players never wait, and Ctrl-C may have cut their thinking short.
    played.interrupted |= host::interrupted();
    return played;
  };
}

std::vector<std::string> start_faults(const LuzhanqiSettings& settings,
                                      isolation::Isolation& isolation, int jobs) {
  const luzhanqi::Hosting hosting(isolation, settings.entrants);
  std::vector<std::string> faults(settings.entrants.size());
  std::atomic<std::size_t> next = 0;
  const auto try_entrants = [&] {
    for (std::size_t i = next++; i < faults.size() && !host::interrupted(); i = next++) {
      try {
        require_startable(settings.entrants[i], settings.options, &hosting);
      } catch (const host::StartError& error) {
        faults[i] = error.what();
      } catch (const host::MachineFault& fault) {
        faults[i] = fault.what();
      }
    }
  };
  std::vector<std::future<void>> workers(std::min<std::size_t>(jobs, faults.size()));
  for (std::future<void>& worker : workers) worker = std::async(std::launch::async, try_entrants);
  for (std::future<void>& worker : workers) worker.get();
  return faults;
}

}  // namespace cli
