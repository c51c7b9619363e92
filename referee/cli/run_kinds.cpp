#include "referee/cli/run_kinds.h"

#include "referee/arena/match_scoreboard.h"
#include "referee/arena/tournament_scoreboard.h"
#include "referee/castle/expedition.h"
#include "referee/castle/scoreboard.h"
#include "referee/cli/luzhanqi_runs.h"
#include "referee/view/castle_view.h"
#include "replays/castle/format.h"
#include "replays/luzhanqi/format.h"
#include "replays/text.h"

namespace cli {
namespace {

template <class Board>
std::unique_ptr<arena::Scoreboard> make_scoreboard(const arena::Run& run) {
  return std::make_unique<Board>(run);
}

arena::PlayGame castle_games(const arena::Plan& plan, int /*jobs*/, Sitting /*sitting*/) {
  return games_of(castle::Expedition::of(plan));
}

constexpr std::array kRunKinds{
    RunKind{"match", make_scoreboard<arena::MatchScoreboard>, luzhanqi_games, luzhanqi::kGameName,
            view::summarise_match},
    RunKind{"tournament", make_scoreboard<arena::TournamentScoreboard>, luzhanqi_games,
            luzhanqi::kGameName, view::summarise_tournament},
    RunKind{castle::kGameName, make_scoreboard<castle::Scoreboard>, castle_games, castle::kGameName,
            castle::summarise_run},
};

}  // namespace

const RunKind& kind_of(const arena::Run& run) {
  for (const RunKind& kind : kRunKinds) {
    if (kind.name == run.plan().kind) return kind;
  }
  throw std::runtime_error(run.folder().string() + " holds a run of an unknown kind, " +
                           replays::excerpt(run.plan().kind));
}

}  // namespace cli
