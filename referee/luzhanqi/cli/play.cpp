// referee play A B
#include <unistd.h>

#include <CLI/CLI.hpp>
#include <iostream>
#include <nlohmann/json.hpp>

#include "base/text.h"
#include "referee/cli/isolation_options.h"
#include "referee/cli/one_game.h"
#include "referee/cli/replay_argument.h"
#include "referee/host/command.h"
#include "referee/luzhanqi/cli/options.h"
#include "referee/luzhanqi/cli/subcommands.h"
#include "referee/luzhanqi/hosting.h"
#include "referee/luzhanqi/live_board.h"
#include "referee/luzhanqi/play_game.h"
#include "referee/luzhanqi/player_spec.h"
#include "referee/luzhanqi/seat_kind.h"
#include "replays/luzhanqi/format.h"
#include "replays/luzhanqi/verdict_text.h"
#include "replays/record.h"

namespace cli {
namespace {

struct PlayArguments {
  LuzhanqiOptions options;
  isolation::Settings isolation;
  ReplayArgument from;
  int ply = 0;
  std::string replay_path;
  bool show = false;
  bool json = false;
};

luzhanqi::Spectator spectator_for(const PlayArguments& arguments,
                                  const luzhanqi::Matchup& matchup) {
  // A person sees the board anyway, and must not see the opponent's ranks.
  const bool human =
      luzhanqi::is_person(matchup.entrants[0]) || luzhanqi::is_person(matchup.entrants[1]);
  if (!arguments.show || human) return {};
  return luzhanqi::live_board(arguments.json ? STDERR_FILENO : STDOUT_FILENO);
}

void print_as_json(const luzhanqi::Replay& replay, const std::string& path) {
  std::cerr << luzhanqi::explain_faults(replay);
  base::Json result = luzhanqi::verdict_to_json(replay);
  result["players"] = {replay.seats[0].entrant.name, replay.seats[1].entrant.name};
  result["seed"] = replay.seed;
  result["replay"] = path;
  std::cout << base::to_line(result) << '\n';
}

void print_as_text(const luzhanqi::Replay& replay, const std::string& path) {
  const std::string explanation = luzhanqi::explain_faults(replay);
  std::cout << luzhanqi::headline(replay) << '\n'
            << explanation << (explanation.empty() ? "" : "\n")
            << "Replay: " << base::printable(path) << '\n';
  for (const luzhanqi::Fault& fault : replay.faults) {
    if (!replay.began() || !is_forfeit(fault.reason)) continue;
    std::cout << "What it was sent: referee transcript " << base::printable(host::shell_word(path))
              << " --seat " << number_of(fault.seat) << '\n';
  }
}

Status play(const PlayArguments& arguments) {
  const auto entrants = arguments.options.entrants(2, 2);
  luzhanqi::GameOptions options = arguments.options.game(entrants);
  const Output output(arguments.replay_path, kLuzhanqiReplay, "game");
  luzhanqi::Opening opening = Book(arguments.options.setups(), arguments.options.seed()).opening(0);
  if (!arguments.from.path().empty()) {
    output.require_apart_from(arguments.from.path(), "the game to play on from");
    const luzhanqi::Replay earlier = luzhanqi::read_replay(arguments.from.load());
    opening = opening_before(earlier, arguments.ply);
    options.rules = earlier.options.rules;
    for (const luzhanqi::Entrant& entrant : entrants) require_expressible(entrant, options);
  }
  const auto play_it = [&](isolation::Isolation& isolation) -> FinishedGame {
    const luzhanqi::Hosting hosting(isolation, entrants);
    const luzhanqi::Matchup matchup{.entrants = {entrants[0], entrants[1]},
                                    .options = options,
                                    .seed = arguments.options.seed(),
                                    .threads = luzhanqi::threads_for_each_player(1),
                                    .hosting = &hosting,
                                    .opening = opening};
    const luzhanqi::Replay replay = luzhanqi::play_game(matchup, spectator_for(arguments, matchup));
    return {luzhanqi::to_text(replay), replay.result.reason == luzhanqi::Reason::Interrupted,
            luzhanqi::headline(replay) + '\n' + luzhanqi::explain_faults(replay),
            std::bind_front(arguments.json ? print_as_json : print_as_text, replay)};
  };
  const isolation::Entrants programs = to_isolate(entrants);
  return play_one_game(output, programs, arguments.isolation, play_it);
}

}  // namespace

const base::OutputKind kLuzhanqiReplay{
    "a replay of one Luzhanqi game", [](const std::filesystem::path& file) {
      return replays::is_lone_replay(file, luzhanqi::kGameName, "moves");
    }};

Action define_play(CLI::App& command) {
  const auto arguments = std::make_shared<PlayArguments>();
  arguments->options.add_to(command);
  arguments->options.add_book_to(command);
  command.add_option("--replay", arguments->replay_path, "Where to save it (default: under runs/)")
      ->type_name("FILE");
  arguments->from.add_from_to(command, arguments->ply);
  command.get_option("--from")->excludes("--rules", "--max-quiet", "--setups");
  command.add_flag("--show", arguments->show, "Print the board as the game goes");
  add_isolation_options(command, arguments->isolation);
  add_json_flag(command, arguments->json);
  command.footer("The first player moves first. The player \"human\" is you, at the terminal.\n" +
                 command.get_footer());
  return [arguments] { return play(*arguments); };
}

}  // namespace cli
