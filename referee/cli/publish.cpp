// referee publish DIR
#include <CLI/CLI.hpp>
#include <iostream>

#include "base/text.h"
#include "referee/cli/growth.h"
#include "referee/cli/output.h"
#include "referee/cli/subcommands.h"
#include "referee/grade/team_names.h"
#include "referee/view/page_file.h"
#include "referee/view/publication.h"

namespace cli {
namespace {

struct PublishArguments {
  std::string folder;
  std::string out;
  bool analyse = false;
};

Status publish(const Games& games, const PublishArguments& arguments) {
  const arena::Run run = games.open_run(arguments.folder);
  const RunKind& kind = games.kind_of(run);
  const GameSupport& game = games.game_of(run);
  if (kind.growth == nullptr || !kind.growth->lineup(run.plan()).is_open) {
    throw std::invalid_argument("only a run of `referee " +
                                std::string(game.assignment().round_robin) +
                                "` can be published; `referee view` makes a page of any run");
  }
  const auto game_data = [&](const base::Document& replay, view::Request request) {
    if (arguments.analyse) request.nodes = game.analysis_nodes().usual;
    return game.page_data(replay, request);
  };
  const view::Publication publication(run, kind.summarise, game.stage(), game_data);
  const std::filesystem::path out =
      arguments.out.empty() ? run.folder() / "published" : std::filesystem::path(arguments.out);
  const auto save = [&](const std::filesystem::path& name, const std::string& page) {
    std::cout << base::printable(Output(out / name, view::kPage).save(page)) << '\n';
  };
  save("standings.html", publication.standings_page());
  grade::TeamNames names;
  for (int player = 0; player < std::ssize(publication.players()); ++player) {
    const std::string name = names.claim(grade::plain_name(publication.players()[player]));
    save("teams/" + name + ".html", publication.page_of(player));
  }
  std::cerr << "The standings are for everybody. A team's page holds its own secrets: give it to "
               "that team alone.\n";
  return Status::Done;
}

}  // namespace

Action define_publish(CLI::App& command, const Games& games) {
  const auto arguments = std::make_shared<PublishArguments>();
  command.add_option("folder", arguments->folder, "A run folder")->type_name("")->required();
  command
      .add_option("--out", arguments->out,
                  "The folder for the pages (default: published, in the run's)")
      ->type_name("DIR");
  command.add_flag("--analyse,--analyze", arguments->analyse,
                   "Add the engine's view of each team's own moves");
  return [&games, arguments] { return publish(games, *arguments); };
}

}  // namespace cli
