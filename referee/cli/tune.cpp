// referee tune PLAYER --param NAME=START,MIN,MAX...
#include <CLI/CLI.hpp>

#include "referee/cli/game_choice.h"
#include "referee/cli/game_hint.h"
#include "referee/cli/runs.h"
#include "referee/cli/subcommands.h"
#include "referee/host/seeds.h"
#include "referee/tune/tuning.h"

namespace cli {
namespace {

constexpr arena::GameNumber kGamesForEachNumber = 1000;

struct TuneArguments {
  PlayerOptions players;
  RunOptions run;
  GameChoice choice;
  std::vector<SelfPlay> self_plays;
  std::vector<const GameSupport*> games_of_plays;
  std::vector<std::string> parameters;
  arena::GameNumber games = 0;
  arena::GameNumber confirm = 500;
};

Status tune_player(const Games& games, const TuneArguments& arguments) {
  // No game has the number 0, so the search's seed is no game's.
  tune::Tuning tuning{.player = arguments.players.roster.players(1, 1).front().spec,
                      .parameters = {},
                      .games = arguments.games,
                      .seed = host::derive_seed(arguments.players.seed, 0)};
  for (const std::string& text : arguments.parameters) {
    tuning.parameters.push_back(tune::Parameter::parse(text));
  }
  tuning.validate();
  if (tuning.games == 0) tuning.games = kGamesForEachNumber * std::ssize(tuning.parameters);
  if (tuning.games % 2 != 0 || arguments.confirm % 2 != 0) {
    throw std::invalid_argument("games are played in pairs, so --games and --confirm must be even");
  }
  const SelfPlay& game = arguments.self_plays[arguments.choice.chosen()];
  hint_at_game(games, *arguments.games_of_plays[arguments.choice.chosen()], tuning.player);
  arena::Plan plan = game.plan(arguments.players, tuning.games + arguments.confirm);
  plan.kind = game.kind->name;
  tuning.store_in(plan);
  return start_run(*game.kind, plan, arguments.run);
}

}  // namespace

Action define_tune(CLI::App& command, const Games& games) {
  const auto arguments = std::make_shared<TuneArguments>();
  const auto game_count = CLI::Range(arena::GameNumber{2}, arena::kMostGames / 2).description("");
  command
      .add_option("--param", arguments->parameters,
                  "A number to tune, whole unless written with a point; repeatable")
      ->type_name("NAME=START,MIN,MAX")
      ->allow_extra_args(false)
      ->required();
  command.add_option("--games", arguments->games, "Games to tune on (1000 for each number)")
      ->check(game_count)
      ->type_name("N");
  command
      .add_option("--confirm", arguments->confirm,
                  "Fresh games of the tuned values against the starting ones (500)")
      ->check(game_count)
      ->type_name("N");
  arguments->players.add_to(command, {"seed in its environment", "The time to start"});
  arguments->run.add_to(command);
  command.remove_option(command.get_option("--shard"));  // Each game needs those before it.
  for (const GameSupport* game : games.all()) {
    arguments->choice.add(command, std::string(game->name()), "Tune", [&] {
      const std::optional<SelfPlay> self_play = game->define_tuning(command);
      if (!self_play) return false;
      arguments->self_plays.push_back(*self_play);
      arguments->games_of_plays.push_back(game);
      return true;
    });
  }
  command.footer(
      "The player gets each number as the environment variable NAME, and in the place of {NAME}:\n"
      "  referee tune './bot --depth {depth}' --param depth=3,1,6 --param GREED=0.5,0.0,2.0\n");
  return [&games, arguments] { return tune_player(games, *arguments); };
}

}  // namespace cli
