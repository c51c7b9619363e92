#include "referee/cli/games.h"

#include "base/text.h"
#include "replays/record.h"

namespace cli {

Games::Games(std::vector<const GameSupport*> games) : games_(std::move(games)) {
  for (const GameSupport* game : games_) {
    for (const RunKind* kind : game->run_kinds()) {
      if (kinds_.emplace(kind->name, Kind{game, kind}).second) continue;
      throw std::logic_error("two kinds of run are named " + base::excerpt(kind->name));
    }
  }
}

const GameSupport& Games::game_of(const base::Document& replay) const {
  const std::string& name = replays::game_of(replay);
  for (const GameSupport* game : games_) {
    if (game->name() == name) return *game;
  }
  replay.root().fail("is a replay of an unknown game, " + base::excerpt(name));
}

const GameSupport& Games::game_of(const arena::Run& run) const { return *find_kind(run).game; }

const RunKind& Games::kind_of(const arena::Run& run) const { return *find_kind(run).kind; }

arena::Run Games::open_run(const std::filesystem::path& path) const {
  arena::Run run(path);
  run.check_games_by(kind_of(run).plan_check(run.plan()));
  return run;
}

const Games::Kind& Games::find_kind(const arena::Run& run) const {
  if (const auto found = kinds_.find(run.plan().kind); found != kinds_.end()) return found->second;
  throw std::runtime_error(run.folder().string() + " holds a run of an unknown kind, " +
                           base::excerpt(run.plan().kind));
}

}  // namespace cli
