// referee resume DIR
#include <CLI/CLI.hpp>

#include "referee/cli/run_players.h"
#include "referee/cli/runs.h"
#include "referee/cli/subcommands.h"

namespace cli {
namespace {

struct ResumeArguments {
  std::string folder;
  int jobs = 0;
  bool allow_changed = false;
  ReportOptions report;
};

Status resume(const Games& games, const ResumeArguments& arguments) {
  const arena::Run run = enter_directory_of(games, games.open_run(arguments.folder));
  run.require_own_journal();
  return resume_run(games.kind_of(run), run, arguments.jobs > 0 ? arguments.jobs : run.plan().jobs,
                    arguments.allow_changed, arguments.report);
}

}  // namespace

Action define_resume(CLI::App& command, const Games& games) {
  const auto arguments = std::make_shared<ResumeArguments>();
  command.add_option("folder", arguments->folder, "A run folder")->type_name("")->required();
  add_jobs_option(command, arguments->jobs);
  command.add_flag("--allow-changed", arguments->allow_changed,
                   "Go on with the players' files as they are now");
  arguments->report.add_require_pass(command);
  arguments->report.add_fail_on_forfeit(command);
  arguments->report.add_formats(command);
  return [&games, arguments] { return resume(games, *arguments); };
}

}  // namespace cli
