// referee view REPLAY|DIR
#include <CLI/CLI.hpp>
#include <iostream>
#include <nlohmann/json.hpp>

#include "base/text.h"
#include "player/luzhanqi/analyst.h"
#include "referee/cli/games.h"
#include "referee/cli/output.h"
#include "referee/cli/replay_argument.h"
#include "referee/cli/run_kinds.h"
#include "referee/host/colour.h"
#include "referee/host/command.h"
#include "referee/view/page_file.h"

namespace cli {
namespace {

// Of a whole run's games, the first so many that its page holds.
constexpr int kMostGamesAnalysed = 5;

struct ViewArguments {
  ReplayArgument replay;
  std::string output;
  bool analyse = false;
  std::uint64_t nodes = luzhanqi::kAnalysisNodes;
  bool no_open = false;
  bool text = false;
  std::optional<int> ply;
  int seat = 0;

  [[nodiscard]] view::Request request(arena::GameNumber game) const {
    const std::string choice = game > 0 ? " --game " + std::to_string(game) : "";
    return {host::shell_word(replay.path()) + choice, analyse ? nodes : 0, ply, seat,
            host::wants_colour(STDOUT_FILENO)};
  }
};

std::string page_of_game(const ViewArguments& arguments) {
  const base::Document replay = arguments.replay.load();
  const GameSupport& game = support_for(replay);
  const view::Request request = arguments.request(arguments.replay.game());
  return viewer::game_page(game.name, game.page_data(replay, request));
}

std::string page_of_run(const ViewArguments& arguments) {
  const arena::Run run = open_run(arguments.replay.path());
  const RunKind& kind = kind_of(run);
  base::Json page;
  const view::GameList list = kind.summarise(run, page);
  int drawn = 0;
  const auto held = list.choose([&](arena::GameNumber number, const std::string& text) {
    const base::Document replay(text, "game " + std::to_string(number));
    view::Request request = arguments.request(number);
    if (++drawn > kMostGamesAnalysed) request.nodes = 0;
    request.place_in_run = replay.source();
    return support_for(replay).page_data(replay, request);
  });
  page["list"] = list.data(held, "referee view " + arguments.request(0).source + " --game");
  return viewer::run_page(kind.game, viewer::PageData(page), held);
}

std::filesystem::path path_of_page(const ViewArguments& arguments) {
  if (!arguments.output.empty()) return arguments.output;
  const std::filesystem::path source = arguments.replay.path();
  if (!arena::is_run(source)) {
    return view::page_path(source, source.stem().string() + ".html");
  }
  const std::int64_t game = arguments.replay.game();
  return view::page_path(arena::Run(source).journal_path(),
                         game > 0 ? "game-" + std::to_string(game) + ".html" : "index.html");
}

Status show_replay(const ViewArguments& arguments) {
  if (arguments.text) {
    const base::Document replay = arguments.replay.load();
    std::cout << support_for(replay).position_text(replay,
                                                   arguments.request(arguments.replay.game()));
    return Status::Done;
  }
  const Output output(path_of_page(arguments), view::kPage);
  const std::string path =
      output.save((arguments.replay.is_whole_run() ? page_of_run : page_of_game)(arguments));
  std::cout << base::printable(path) << '\n';
  if (!arguments.no_open && output.is_file()) view::open_on_desktop(path);
  return Status::Done;
}

}  // namespace

Action define_view(CLI::App& command) {
  const auto arguments = std::make_shared<ViewArguments>();
  arguments->replay.add_to(command);
  CLI::Option* output = command
                            .add_option("-o,--output", arguments->output,
                                        "The page to write (default: beside the replay)")
                            ->type_name("FILE");
  command.add_flag("--no-open", arguments->no_open, "Do not open the page in a browser");
  CLI::Option* analyse = command.add_flag(
      "--analyse,--analyze", arguments->analyse,
      "Add the engine's win chances, moves and the biggest mistakes (of a run, to " +
          std::to_string(kMostGamesAnalysed) + " games)");
  command.add_option("--nodes", arguments->nodes, "The engine's effort on each ply")
      ->check(CLI::Range(std::uint64_t{1}, luzhanqi::kMostNodes).description(""))
      ->type_name("N")
      ->capture_default_str()
      ->needs(analyse);
  CLI::Option* text =
      command.add_flag("--text", arguments->text, "Print one position instead of making a page")
          ->excludes(output);
  command.add_option("--ply", arguments->ply, "Which position: 0 is the start (default: the last)")
      ->check(CLI::Range(0, std::numeric_limits<int>::max()).description(""))
      ->type_name("N")
      ->needs(text);
  command
      .add_option("--seat", arguments->seat, "Show only what this player knew, in its coordinates")
      ->check(CLI::Range(1, 64).description(""))
      ->type_name("N")
      ->needs(text);
  return [arguments] { return show_replay(*arguments); };
}

}  // namespace cli
