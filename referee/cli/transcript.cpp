// referee transcript REPLAY --seat N
#include <CLI/CLI.hpp>
#include <iostream>

#include "referee/cli/replay_argument.h"
#include "referee/cli/subcommands.h"

namespace cli {
namespace {

struct TranscriptArguments {
  ReplayArgument replay;
  int seat = 0;
};

}  // namespace

Action define_transcript(CLI::App& command, const Games& games) {
  const auto arguments = std::make_shared<TranscriptArguments>();
  arguments->replay.add_to(command);
  command.add_option("--seat", arguments->seat, "Whose input to print, from 1")
      ->check(CLI::Range(1, 64).description(""))
      ->type_name("N")
      ->required();
  return [&games, arguments] {
    const base::Document replay = arguments->replay.load(games);
    std::cout << games.game_of(replay).transcript(replay, arguments->seat);
    return Status::Done;
  };
}

}  // namespace cli
