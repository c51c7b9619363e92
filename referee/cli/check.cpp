// referee check PLAYER
#include <CLI/CLI.hpp>
#include <iostream>

#include "referee/check/castle_check.h"
#include "referee/check/luzhanqi_check.h"
#include "referee/cli/luzhanqi_options.h"
#include "referee/host/interrupt.h"

namespace cli {
namespace {

struct CheckArguments {
  LuzhanqiOptions options;
  bool castle = false;
  bool prototype = false;
  bool json = false;
};

check::Checklist examine(const CheckArguments& arguments) {
  const luzhanqi::Entrant player = arguments.options.entrants(1, 1).front();
  const luzhanqi::GameOptions& game = arguments.options.game();
  const std::uint64_t seed = arguments.options.seed();
  if (!arguments.castle) return check::check_luzhanqi({player, game, seed, arguments.prototype});
  return check::check_castle(
      {player.name, player.spec},
      {{}, player.time_per_move, game.startup, game.margin, game.seed_players, game.confine}, seed);
}

Status check_player(const CheckArguments& arguments) {
  host::catch_interrupts();
  const check::Checklist checklist = examine(arguments);
  if (host::interrupted()) return Status::Interrupted;
  std::cout << (arguments.json ? checklist.json() : checklist.text());
  return checklist.all_passed() ? Status::Done : Status::FaultFound;
}

}  // namespace

Action define_check(CLI::App& command) {
  const auto arguments = std::make_shared<CheckArguments>();
  arguments->options.add_to(command);
  command.add_flag("--prototype", arguments->prototype,
                   "Check the one-move prototype: a set-up, player 1's first move, and an exit");
  command.add_flag("--castle", arguments->castle, "Check a player of the castle game")
      ->excludes("--prototype")
      ->excludes("--max-quiet");
  add_json_flag(command, arguments->json);
  return [arguments] { return check_player(*arguments); };
}

}  // namespace cli
