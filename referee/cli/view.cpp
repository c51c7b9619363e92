// referee view REPLAY|DIR
#include <CLI/CLI.hpp>
#include <iostream>
#include <nlohmann/json.hpp>

#include "base/text.h"
#include "referee/cli/output.h"
#include "referee/cli/replay_argument.h"
#include "referee/cli/subcommands.h"
#include "referee/host/colour.h"
#include "referee/host/command.h"
#include "referee/view/held_games.h"
#include "referee/view/page_file.h"
#include "referee/view/run_reader.h"
#include "referee/view/tally.h"

namespace cli {
namespace {

// Of a whole run's games, the first so many that its page holds.
constexpr int kMostGamesAnalysed = 5;

struct ViewArguments {
  ReplayArgument replay;
  std::string output;
  bool analyse = false;
  std::optional<std::uint64_t> nodes;
  bool no_open = false;
  bool text = false;
  std::optional<int> ply;
  int seat = 0;
  int only_seat = 0;

  [[nodiscard]] view::Request request(const GameSupport& support, arena::GameNumber game) const {
    const std::uint64_t budget = nodes.value_or(support.analysis_nodes().usual);
    const std::string choice = game > 0 ? " --game " + std::to_string(game) : "";
    return {.source = host::shell_word(replay.path()) + choice,
            .nodes = analyse ? budget : 0,
            .only_seat = only_seat,
            .step = ply,
            .seat = seat,
            .colour = host::wants_colour(STDOUT_FILENO)};
  }
};

std::string page_of_game(const Games& games, const ViewArguments& arguments) {
  const base::Document replay = arguments.replay.load(games);
  const GameSupport& game = games.game_of(replay);
  const view::Request request = arguments.request(game, arguments.replay.game());
  return viewer::game_page(game.stage(), game.page_data(replay, request));
}

std::string page_of_run(const Games& games, const ViewArguments& arguments) {
  const arena::Run run = games.open_run(arguments.replay.path());
  const GameSupport& game = games.game_of(run);
  view::RunReader reader(run, games.kind_of(run).summarise);
  reader.catch_up();
  view::Tally plies_analysed("plies analysed");
  const auto drawer = [&](bool may_analyse) -> view::Drawer {
    return [&, may_analyse](const view::GamePlace& place, int odds_tolerance) {
      const base::Document replay(run.quick_replay(place.game, place.offset),
                                  run.source_of(place.game));
      view::Request request = arguments.request(game, place.game);
      if (!may_analyse) request.nodes = 0;
      request.game_in_run = place.game;
      request.is_packed = true;
      request.odds_tolerance = odds_tolerance;
      request.plies_analysed = &plies_analysed;
      return game.page_data(replay, request);
    };
  };
  const view::HeldGames held = view::hold_games(
      reader.wanted(), drawer(false), arguments.analyse ? kMostGamesAnalysed : 0, drawer(true));

  base::Json summary = reader.describe();
  summary["command"] = "referee view " + arguments.request(game, 0).source + " --game";
  summary["odds_tolerance"] = held.odds_tolerance;
  viewer::PageData page(summary);
  reader.list().write(page, 0);
  return viewer::run_page(game.stage(), page, held.blocks);
}

std::filesystem::path path_of_page(const ViewArguments& arguments) {
  if (!arguments.output.empty()) return arguments.output;
  const std::filesystem::path source = arguments.replay.path();
  const std::string end =
      (arguments.only_seat > 0 ? "-seat-" + std::to_string(arguments.only_seat) : "") + ".html";
  if (!arena::is_run(source)) return view::page_path(source, source.stem().string() + end);
  const std::int64_t game = arguments.replay.game();
  return view::page_path(arena::Run(source).journal_path(),
                         game > 0 ? "game-" + std::to_string(game) + end : "index.html");
}

Status show_replay(const Games& games, const ViewArguments& arguments) {
  if (arguments.text) {
    const base::Document replay = arguments.replay.load(games);
    const GameSupport& game = games.game_of(replay);
    std::cout << game.position_text(replay, arguments.request(game, arguments.replay.game()));
    return Status::Done;
  }
  if (arguments.only_seat > 0 && arguments.replay.is_whole_run()) {
    throw std::invalid_argument("--only-seat is for one game: add --game N");
  }
  const Output output(path_of_page(arguments), view::kPage);
  const std::string path =
      output.save((arguments.replay.is_whole_run() ? page_of_run : page_of_game)(games, arguments));
  std::cout << base::printable(path) << '\n';
  if (!arguments.no_open && output.is_file())
    view::open_on_desktop(std::filesystem::absolute(path));
  return Status::Done;
}

}  // namespace

Action define_view(CLI::App& command, const Games& games) {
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
  std::string nodes_help = "The engine's effort on each ply";
  std::uint64_t most_nodes = 1;
  for (const GameSupport* game : games.all()) {
    const auto [usual, most] = game->analysis_nodes();
    if (usual > 0)
      nodes_help += " (" + std::string(game->name()) + ": " + std::to_string(usual) + ")";
    most_nodes = std::max(most_nodes, most);
  }
  command.add_option("--nodes", arguments->nodes, nodes_help)
      ->check(CLI::Range(std::uint64_t{1}, most_nodes).description(""))
      ->type_name("N")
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
  command
      .add_option("--only-seat", arguments->only_seat,
                  "Put in the page only what this player knew, so that its team may have it")
      ->check(CLI::Range(1, 64).description(""))
      ->type_name("N")
      ->excludes(text);
  return [&games, arguments] { return show_replay(games, *arguments); };
}

}  // namespace cli
