#include "referee/cli/run_kinds.h"

#include "referee/arena/match_scoreboard.h"
#include "referee/arena/tournament_scoreboard.h"
#include "referee/cli/luzhanqi_runs.h"
#include "replays/luzhanqi/format.h"
#include "replays/text.h"

namespace cli {
namespace {

template <class Board>
std::unique_ptr<arena::Scoreboard> make_scoreboard(const arena::Run& run) {
  return std::make_unique<Board>(run);
}

constexpr std::array kRunKinds{
    RunKind{"match", make_scoreboard<arena::MatchScoreboard>, luzhanqi_games, luzhanqi::kGameName,
            view::summarise_match},
    RunKind{"tournament", make_scoreboard<arena::TournamentScoreboard>, luzhanqi_games,
            luzhanqi::kGameName, view::summarise_tournament},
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
