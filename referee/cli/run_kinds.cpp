#include "referee/cli/run_kinds.h"

#include "base/text.h"
#include "referee/arena/match_scoreboard.h"
#include "referee/arena/tournament_scoreboard.h"
#include "referee/castle/scoreboard.h"
#include "referee/castle/settings.h"
#include "referee/castle/view/view.h"
#include "referee/luzhanqi/cli/runs.h"
#include "replays/castle/format.h"
#include "replays/luzhanqi/format.h"

namespace cli {
namespace {

template <class Board>
std::unique_ptr<arena::Scoreboard> make_scoreboard(const arena::Run& run) {
  return std::make_unique<Board>(run);
}

isolation::Entrants castle_entrants(const arena::Plan& plan) {
  return castle::Settings::of(plan).entrants();
}

arena::PlayGame castle_games(const arena::Plan& plan, isolation::Isolation& isolation, int /*jobs*/,
                             Launch /*launch*/) {
  return games_of(castle::Settings::of(plan), isolation);
}

constexpr std::array kRunKinds{
    RunKind{"match", make_scoreboard<arena::MatchScoreboard>, luzhanqi_entrants, luzhanqi_games,
            luzhanqi::kGameName, view::summarise_match},
    RunKind{"tournament", make_scoreboard<arena::TournamentScoreboard>, luzhanqi_entrants,
            luzhanqi_games, luzhanqi::kGameName, view::summarise_tournament},
    RunKind{castle::kGameName, make_scoreboard<castle::Scoreboard>, castle_entrants, castle_games,
            castle::kGameName, castle::summarise_run},
};

}  // namespace

const RunKind& kind_of(const std::string& name) {
  for (const RunKind& kind : kRunKinds) {
    if (kind.name == name) return kind;
  }
  throw std::runtime_error("a run of an unknown kind, " + base::excerpt(name));
}

const RunKind& kind_of(const arena::Run& run) {
  try {
    return kind_of(run.plan().kind);
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(run.folder().string() + " holds " + error.what());
  }
}

}  // namespace cli
