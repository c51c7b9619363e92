// referee rerun REPLAY --seat N PLAYER
#include "referee/cli/rerun.h"

#include <CLI/CLI.hpp>
#include <iostream>

#include "referee/cli/isolation_options.h"
#include "referee/cli/replay_argument.h"
#include "referee/cli/subcommands.h"
#include "referee/host/interrupt.h"

namespace cli {
namespace {

struct RerunArguments {
  ReplayArgument replay;
  RerunRequest request;
};

Status rerun_player(const Games& games, const RerunArguments& arguments) {
  const base::Document replay = arguments.replay.load(games);
  host::catch_interrupts();
  const RerunResult result = games.game_of(replay).rerun(replay, arguments.request);
  if (result.interrupted) return Status::Interrupted;
  if (!result.departure.empty()) {
    std::cout << "The player left the record at " << result.departure
              << ", so this was another game.\n";
  }
  std::cout << (result.failure.empty() ? "The player did not fail.\n" : result.failure);
  return result.failure.empty() ? Status::Done : Status::FaultFound;
}

}  // namespace

RerunResult GameSupport::rerun(const base::Document& /*replay*/,
                               const RerunRequest& /*request*/) const {
  throw std::invalid_argument("a game of " + std::string(name()) + " cannot be run again");
}

Action define_rerun(CLI::App& command, const Games& games) {
  const auto arguments = std::make_shared<RerunArguments>();
  arguments->replay.add_to(command);
  command.add_option("player", arguments->request.player, "The player to run in that seat")
      ->type_name("PLAYER")
      ->required();
  command.add_option("--seat", arguments->request.seat, "Whose place it takes, from 1")
      ->check(CLI::Range(1, 64).description(""))
      ->type_name("N")
      ->required();
  add_isolation_options(command, arguments->request.isolation);
  command.footer(
      "The other seats play as recorded, with the recorded clocks, rules and seed.\n"
      "The exit status is 1 if the player forfeits or is removed.");
  return [&games, arguments] { return rerun_player(games, *arguments); };
}

}  // namespace cli
