// referee transcript REPLAY --seat N
#include <CLI/CLI.hpp>
#include <iostream>

#include "referee/cli/games.h"
#include "referee/cli/replay_argument.h"

namespace cli {
namespace {

struct TranscriptArguments {
  ReplayArgument replay;
  int seat = 0;
};

}  // namespace

Action define_transcript(CLI::App& command) {
  const auto arguments = std::make_shared<TranscriptArguments>();
  arguments->replay.add_to(command);
  command.add_option("--seat", arguments->seat, "Whose input to print, from 1")
      ->check(CLI::Range(1, 64).description(""))
      ->type_name("N")
      ->required();
  return [arguments] {
    const base::Document replay = arguments->replay.load();
    std::cout << support_for(replay).transcript(replay, arguments->seat);
    return Status::Done;
  };
}

}  // namespace cli
