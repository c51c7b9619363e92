// referee match A B
#include <CLI/CLI.hpp>
#include <sstream>

#include "base/text.h"
#include "referee/luzhanqi/cli/options.h"
#include "referee/luzhanqi/cli/runs.h"
#include "referee/luzhanqi/cli/subcommands.h"

namespace cli {
namespace {

constexpr arena::GameNumber kMatchGames = 100;
constexpr arena::GameNumber kMostSprtGames = 100'000;

struct MatchArguments {
  LuzhanqiOptions options;
  RunOptions run;
  arena::GameNumber games = kMatchGames;
  arena::Sprt sprt;
};

void add_sprt_options(CLI::App& command, arena::Sprt& sprt) {
  const auto set_bounds = [&sprt](const std::string& text) {
    std::istringstream words(text);
    char comma = 0;
    char more = 0;
    if (words >> sprt.elo0 >> comma >> sprt.elo1 && comma == ',' && !(words >> more)) return;
    throw CLI::ValidationError("--sprt", base::excerpt(text) + " is not two numbers, as in 0,10");
  };
  CLI::Option* bounds = command.add_option_function<std::string>(
      "--sprt", set_bounds, "Stop when it is clear which of the two A's lead is nearer to");
  bounds->type_name("ELO0,ELO1");
  command.add_option("--alpha", sprt.alpha, "SPRT's chance to pass at a lead of ELO0 (0.05)")
      ->type_name("P")
      ->needs(bounds);
  command.add_option("--beta", sprt.beta, "SPRT's chance to fail at a lead of ELO1 (0.05)")
      ->type_name("P")
      ->needs(bounds);
}

Status match(const CLI::App& command, const MatchArguments& arguments) {
  const bool sharded = arguments.run.shard.count > 1;
  arena::Contest contest{.names = {}, .games_each = arguments.games};
  if (command.count("--sprt") > 0) contest.sprt = arguments.sprt;
  if (contest.sprt && command.count("--games") == 0) {
    if (sharded) throw std::invalid_argument("a shard cannot stop by SPRT, so it needs --games");
    contest.games_each = kMostSprtGames;
  }
  if (arguments.run.report.require_pass && (sharded || !contest.sprt)) {
    throw std::invalid_argument("--require-pass needs --sprt; with shards, give it to `merge`");
  }
  const LuzhanqiOptions& options = arguments.options;
  const auto entrants = options.entrants(2, 2);
  const LuzhanqiSettings settings{entrants, options.game(entrants),
                                  arguments.run.seed(command, options.seed())};
  return start_run(kMatch, contest_plan(kMatch, contest, settings), arguments.run);
}

}  // namespace

Action define_match(CLI::App& command) {
  const auto arguments = std::make_shared<MatchArguments>();
  command
      .add_option("--games", arguments->games, "An even number (100; with --sprt, up to 100000)")
      ->type_name("N");
  add_sprt_options(command, arguments->sprt);
  arguments->run.report.add_require_pass(command);
  arguments->run.add_to(command);
  arguments->options.add_to(command);
  return [&command, arguments] { return match(command, *arguments); };
}

}  // namespace cli
