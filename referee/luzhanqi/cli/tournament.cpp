// referee tournament A B C...
#include <CLI/CLI.hpp>
#include <iostream>

#include "base/text.h"
#include "referee/luzhanqi/cli/options.h"
#include "referee/luzhanqi/cli/runs.h"
#include "referee/luzhanqi/cli/subcommands.h"

namespace cli {
namespace {

struct TournamentArguments {
  LuzhanqiOptions options;
  RunOptions run;
  arena::Contest contest{.names = {}, .games_each = 10};
  bool skip_broken = false;
};

// Takes the entrants that cannot be started out of `settings`, says why, and returns their names.
std::vector<std::string> remove_broken(LuzhanqiSettings& settings, isolation::Isolation& isolation,
                                       int jobs) {
  std::cerr << "Trying " << settings.entrants.size() << " players\n";
  const std::vector<std::string> faults = start_faults(settings, isolation, jobs);
  std::vector<std::string> names;
  const std::vector<luzhanqi::Entrant> all = std::exchange(settings.entrants, {});
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (faults[i].empty()) {
      settings.entrants.push_back(all[i]);
    } else {
      names.push_back(all[i].name);
      std::cerr << base::printable(all[i].name) << ":\n" << base::indented(faults[i], "  ");
    }
  }
  return names;
}

Status tournament(const CLI::App& command, const TournamentArguments& arguments) {
  const LuzhanqiOptions& options = arguments.options;
  const RunOptions& run = arguments.run;
  const auto entrants = options.entrants(2, arena::kMostEntrants);
  LuzhanqiSettings settings{entrants, options.game(entrants), run.seed(command, options.seed()),
                            options.setups()};
  const std::string challenger = settings.entrants.front().name;
  arena::Contest contest = arguments.contest;

  const auto without_broken = [&](isolation::Isolation& isolation, int jobs) {
    contest.skipped = remove_broken(settings, isolation, jobs);
    if (!contest.skipped.empty() && !arguments.skip_broken) {
      throw std::runtime_error(
          std::to_string(contest.skipped.size()) +
          " of the players cannot be started; --skip-broken plays without them");
    }
    if (contest.gauntlet && !contest.skipped.empty() && contest.skipped.front() == challenger) {
      throw std::runtime_error("there is no gauntlet without its first player");
    }
    return contest_plan(kTournament, contest, settings);
  };
  return start_run(kTournament, contest_plan(kTournament, contest, settings), run, without_broken);
}

}  // namespace

Action define_tournament(CLI::App& command) {
  const auto arguments = std::make_shared<TournamentArguments>();
  command.add_option("--games", arguments->contest.games_each, "For each pairing; an even number")
      ->type_name("N")
      ->capture_default_str();
  command.add_flag("--gauntlet", arguments->contest.gauntlet,
                   "The first player meets all the others, who do not meet");
  command.add_flag("--skip-broken", arguments->skip_broken,
                   "Go on without the players that cannot be started");
  arguments->run.add_to(command);
  arguments->options.add_to(command);
  arguments->options.add_book_to(command);
  add_paired_option(command, arguments->contest.paired);
  arguments->options.add_adjudication_to(command);
  return [&command, arguments] { return tournament(command, *arguments); };
}

}  // namespace cli
