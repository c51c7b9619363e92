// referee match A B
#include <CLI/CLI.hpp>

#include "referee/cli/sprt_options.h"
#include "referee/luzhanqi/cli/options.h"
#include "referee/luzhanqi/cli/runs.h"
#include "referee/luzhanqi/cli/subcommands.h"

namespace cli {
namespace {

constexpr arena::GameNumber kMatchGames = 100;

struct MatchArguments {
  LuzhanqiOptions options;
  RunOptions run;
  arena::GameNumber games = kMatchGames;
  SprtOptions sprt;
  bool paired = false;
};

Status match(const CLI::App& command, const MatchArguments& arguments) {
  arena::Contest contest{.names = {}, .games_each = arguments.games, .paired = arguments.paired};
  contest.sprt = arguments.sprt.test(command, arguments.run);
  if (contest.sprt && command.count("--games") == 0) contest.games_each = kMostSprtGames;
  const LuzhanqiOptions& options = arguments.options;
  const auto entrants = options.entrants(2, 2);
  const LuzhanqiSettings settings{entrants, options.game(entrants),
                                  arguments.run.seed(command, options.seed()), options.setups()};
  return start_run(kMatch, contest_plan(kMatch, contest, settings), arguments.run);
}

}  // namespace

Action define_match(CLI::App& command) {
  const auto arguments = std::make_shared<MatchArguments>();
  command
      .add_option("--games", arguments->games, "An even number (100; with --sprt, up to 100000)")
      ->type_name("N");
  arguments->sprt.add_to(command, arguments->run);
  arguments->run.add_to(command);
  arguments->options.add_to(command);
  arguments->options.add_book_to(command);
  add_paired_option(command, arguments->paired);
  arguments->options.add_adjudication_to(command);
  return [&command, arguments] { return match(command, *arguments); };
}

}  // namespace cli
