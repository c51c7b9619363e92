// referee export REPLAY|DIR...
#include <CLI/CLI.hpp>
#include <iostream>

#include "referee/cli/study_options.h"
#include "referee/cli/subcommands.h"
#include "referee/study/rows.h"

namespace cli {
namespace {

struct ExportArguments {
  StudyOptions study;
  bool analyse = false;
  bool csv = false;
};

}  // namespace

Action define_export(CLI::App& command, const Games& games) {
  const auto arguments = std::make_shared<ExportArguments>();
  arguments->study.add_replays_to(command);
  CLI::Option* csv = command.add_flag("--csv", arguments->csv, "Print CSV");
  command.add_flag("--json")
      ->description("Print a JSON object a line (the default)")
      ->excludes(csv);
  CLI::Option* analyse = command.add_flag("--analyse,--analyze", arguments->analyse,
                                          "Add the engine's opinion of each move");
  arguments->study.add_to(command);
  command.get_option("--nodes")->needs(analyse);
  return [&games, arguments] {
    study::write_rows(arguments->study.scope(games, arguments->analyse),
                      arguments->csv ? study::RowFormat::Csv : study::RowFormat::JsonLines,
                      std::cout);
    return Status::Done;
  };
}

}  // namespace cli
