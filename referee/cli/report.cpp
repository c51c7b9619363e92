// referee report DIR
#include <CLI/CLI.hpp>

#include "referee/cli/runs.h"
#include "referee/cli/subcommands.h"

namespace cli {
namespace {

struct ReportArguments {
  std::string folder;
  ReportOptions report;
};

}  // namespace

Action define_report(CLI::App& command, const Games& games) {
  const auto arguments = std::make_shared<ReportArguments>();
  command.add_option("folder", arguments->folder, "A run folder, also one that is being played")
      ->type_name("")
      ->required();
  arguments->report.add_require_pass(command);
  arguments->report.add_fail_on_forfeit(command);
  arguments->report.add_formats(command);
  return [&games, arguments] {
    const arena::Run run = games.open_run(arguments->folder);
    const auto scoreboard = games.kind_of(run).scoreboard(run);
    return print_report({run, tally(run, *scoreboard).games, *scoreboard}, arguments->report);
  };
}

}  // namespace cli
