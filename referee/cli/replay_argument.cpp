#include "referee/cli/replay_argument.h"

#include <CLI/CLI.hpp>

#include "referee/cli/games.h"

namespace cli {
namespace {

base::Document game_in(const arena::Run& run, arena::GameNumber game) {
  return {run.replay(game), run.source_of(game)};
}

}  // namespace

void ReplayArgument::add_to(CLI::App& command) {
  command.add_option("replay", path_, "A replay file, or a run folder")->type_name("")->required();
  add_game_to(command);
}

void ReplayArgument::add_from_to(CLI::App& command, int& ply) {
  CLI::Option* from =
      command.add_option("--from", path_, "Play on from this replay or run, under its rules")
          ->type_name("REPLAY");
  add_game_to(command);
  command.get_option("--game")->needs(from);
  command
      .add_option("--ply", ply, "The first ply to play anew, from 1 (default: where it broke off)")
      ->check(CLI::Range(1, std::numeric_limits<int>::max()).description(""))
      ->type_name("N")
      ->needs(from);
}

void ReplayArgument::add_game_to(CLI::App& command) {
  command.add_option("--game", game_, "Which game of a run folder, from 1")
      ->check(CLI::Range(arena::GameNumber{1}, arena::kMostGames).description(""))
      ->type_name("N");
}

bool ReplayArgument::is_whole_run() const { return game_ == 0 && arena::is_run(path_); }

base::Document ReplayArgument::load(const Games& games) const {
  return game_ == 0 ? load() : game_in(games.open_run(path_), game_);
}

base::Document ReplayArgument::load() const {
  if (is_whole_run()) throw std::invalid_argument(path_ + " is a run: choose a game with --game N");
  return game_ == 0 ? base::Document::read(path_) : game_in(arena::Run(path_), game_);
}

}  // namespace cli
