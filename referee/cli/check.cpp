// referee check PLAYER
#include <CLI/CLI.hpp>
#include <iostream>

#include "referee/check/luzhanqi_check.h"
#include "referee/cli/luzhanqi_options.h"
#include "referee/host/interrupt.h"

namespace cli {
namespace {

struct CheckArguments {
  LuzhanqiOptions options;
  bool prototype = false;
  bool json = false;
};

Status check_player(const CheckArguments& arguments) {
  const LuzhanqiOptions& options = arguments.options;
  host::catch_interrupts();
  const check::Checklist checklist = check::check_luzhanqi(
      {options.entrants(1, 1).front(), options.game(), options.seed(), arguments.prototype});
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
  add_json_flag(command, arguments->json);
  return [arguments] { return check_player(*arguments); };
}

}  // namespace cli
