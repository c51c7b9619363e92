// referee merge DIR... --out DIR
#include "referee/arena/merge.h"

#include <CLI/CLI.hpp>
#include <iostream>

#include "referee/cli/run_players.h"
#include "referee/cli/runs.h"
#include "referee/cli/subcommands.h"

namespace cli {
namespace {

struct MergeArguments {
  std::vector<std::string> folders;
  std::string out;
  bool allow_changed = false;
  ReportOptions report;
};

Status merge_runs(const Games& games, const MergeArguments& arguments) {
  std::vector<arena::Run> sources = arena::runs_among(arguments.folders);
  for (arena::Run& source : sources) {
    source = games.open_run(source.folder());
    source.require_own_journal();
  }
  const isolation::Manifest players =
      players_of_all(sources, arguments.out, arguments.allow_changed);
  const arena::Run target =
      games.open_run(merge_target(sources, arguments.out, arguments.allow_changed).folder());
  const auto scoreboard = games.kind_of(target).scoreboard(target);
  arena::RunWriter writer(target, *scoreboard);
  save(players, target.folder());
  arena::GameNumber added = 0;
  for (const arena::Run& source : sources) added += merge_into(writer, source);
  std::cerr << "Merged " << added << " new games\n";
  return print_report({target, writer.games(), *scoreboard}, arguments.report);
}

}  // namespace

Action define_merge(CLI::App& command, const Games& games) {
  const auto arguments = std::make_shared<MergeArguments>();
  command.add_option("folder", arguments->folders, "The shards' run folders")
      ->type_name("")
      ->required();
  command.add_option("--out", arguments->out, "A new folder, or that of an earlier merge")
      ->type_name("DIR")
      ->required();
  command.add_flag("--allow-changed", arguments->allow_changed,
                   "Merge although the shards had different files for a player");
  arguments->report.add_require_pass(command);
  arguments->report.add_fail_on_forfeit(command);
  arguments->report.add_formats(command);
  return [&games, arguments] { return merge_runs(games, *arguments); };
}

}  // namespace cli
