#include "referee/cli/replay_argument.h"

#include <CLI/CLI.hpp>

#include "referee/cli/games.h"

namespace cli {

void ReplayArgument::add_to(CLI::App& command) {
  command.add_option("replay", path_, "A replay file, or a run folder")->type_name("")->required();
  command.add_option("--game", game_, "Which game of a run folder, from 1")
      ->check(CLI::Range(arena::GameNumber{1}, arena::kMostGames).description(""))
      ->type_name("N");
}

bool ReplayArgument::is_whole_run() const { return game_ == 0 && arena::is_run(path_); }

base::Document ReplayArgument::load(const Games& games) const {
  if (is_whole_run()) throw std::invalid_argument(path_ + " is a run: choose a game with --game N");
  if (game_ == 0) return base::Document::read(path_);
  const arena::Run run = games.open_run(path_);
  return {run.replay(game_), run.source_of(game_)};
}

}  // namespace cli
