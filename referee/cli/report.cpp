// referee report DIR
#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>
#include <sstream>

#include "referee/cli/runs.h"
#include "referee/cli/study_options.h"
#include "referee/cli/subcommands.h"
#include "referee/study/losses.h"

namespace cli {
namespace {

struct ReportArguments {
  std::string folder;
  ReportOptions report;
  StudyOptions study;
  bool losses = false;
  bool analyse = false;
};

Status print_with_losses(const Games& games, const arena::Report& report,
                         ReportArguments& arguments) {
  std::ostringstream usual;
  const Status status = print_report(report, arguments.report, usual);
  const arena::Format format = arguments.report.format;
  arguments.study.set_run(arguments.folder);
  const study::Losses losses(arguments.study.scope(games, arguments.analyse));
  if (format == arena::Format::Json) {
    base::Json json = base::Json::parse(usual.str());
    json["losses"] = losses.json();
    std::cout << base::to_line(json) << '\n';
  } else if (format == arena::Format::Csv) {
    losses.write_csv(std::cout);
  } else {
    losses.write_text(std::cout << usual.str());
  }
  return status;
}

}  // namespace

Action define_report(CLI::App& command, const Games& games) {
  const auto arguments = std::make_shared<ReportArguments>();
  command.add_option("folder", arguments->folder, "A run folder, also one that is being played")
      ->type_name("")
      ->required();
  arguments->report.add_require_pass(command);
  arguments->report.add_fail_on_forfeit(command);
  arguments->report.add_formats(command);
  command.add_flag("--losses", arguments->losses,
                   "Say where each player loses most: by phase, piece and kind");
  CLI::Option* analyse = command.add_flag("--analyse,--analyze", arguments->analyse,
                                          "The same, with the mistakes that the engine finds");
  arguments->study.add_to(command);
  arguments->study.add_limit_to(command);
  for (const char* option : {"--nodes", "--games"}) command.get_option(option)->needs(analyse);
  return [&games, &command, arguments] {
    const arena::Run run = games.open_run(arguments->folder);
    const auto scoreboard = games.kind_of(run).scoreboard(run);
    const arena::GameSet played = tally(run, *scoreboard).games;
    const arena::Report report{run, played, *scoreboard};
    const bool with_losses =
        arguments->losses || arguments->analyse || command.count("--player") > 0;
    return with_losses ? print_with_losses(games, report, *arguments)
                       : print_report(report, arguments->report);
  };
}

}  // namespace cli
