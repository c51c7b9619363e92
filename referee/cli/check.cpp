// referee check PLAYER
#include <CLI/CLI.hpp>
#include <cerrno>
#include <iostream>

#include "referee/castle/check/check.h"
#include "referee/check/report.h"
#include "referee/host/interrupt.h"
#include "referee/luzhanqi/check/check.h"
#include "referee/luzhanqi/cli/options.h"
#include "sim/luzhanqi/tokens.h"

namespace cli {
namespace {

constexpr check::Criterion kStarts{"start", "can be started"};

struct CheckArguments {
  LuzhanqiOptions options;
  std::vector<std::string> only;
  std::string out;
  bool castle = false;
  bool prototype = false;
  bool json = false;
};

// With all that bears on the grade, to be run from the same folder.
std::string command_of(const CheckArguments& arguments, const luzhanqi::Entrant& player) {
  const luzhanqi::GameOptions& game = arguments.options.game();
  const luzhanqi::GameOptions usual;
  std::string command =
      host::shell_word(program_invocation_name) + " check " + host::shell_word(player.spec);
  const auto add_time = [&](const char* name, auto time, auto usual_time) {
    if (time == usual_time) return;
    command += name + luzhanqi::to_decimal(time, std::chrono::milliseconds(1)) + "ms";
  };
  if (arguments.castle) command += " --castle";
  if (arguments.prototype) command += " --prototype";
  add_time(" --time/move ", player.time_per_move, luzhanqi::Entrant().time_per_move);
  add_time(" --startup ", game.startup, usual.startup);
  add_time(" --margin ", game.margin, usual.margin);
  if (game.rules.max_quiet != usual.rules.max_quiet)
    command += " --max-quiet " + std::to_string(game.rules.max_quiet);
  if (game.confine) command += " --confine";
  if (game.seed_players)
    command += " --seed-players --seed " + std::to_string(arguments.options.seed());
  return command;
}

template <class Candidate>
Status grade(const Candidate& candidate, const std::string& program, std::string command,
             const CheckArguments& arguments) {
  const std::vector<check::Criterion> criteria = criteria_for(candidate);
  check::Trials trials(program, arguments.only);
  check::Report report{check::Checklist(criteria), candidate.seed, std::move(command),
                       trials.is_partial()};
  try {
    examine(candidate, trials, report.checklist);
  } catch (const host::StartError& error) {
    std::vector<check::Criterion> untried = criteria;
    untried.insert(untried.begin(), kStarts);
    report.checklist = check::Checklist(untried);
    report.checklist.fail(kStarts, {error.what()});
    if (arguments.json) std::cout << report.json();
    throw;
  }
  if (host::interrupted()) return Status::Interrupted;
  trials.require_known_names();
  try {
    report.save_replays(arguments.out);
  } catch (const std::exception&) {
    std::cout << (arguments.json ? report.json() : report.text());
    throw;
  }
  std::cout << (arguments.json ? report.json() : report.text());
  return report.passed() ? Status::Done : Status::FaultFound;
}

Status check_player(const CheckArguments& arguments) {
  host::catch_interrupts();
  const luzhanqi::Entrant player = arguments.options.entrants(1, 1).front();
  const luzhanqi::GameOptions& game = arguments.options.game();
  const std::uint64_t seed = arguments.options.seed();
  if (!arguments.castle) {
    const check::Candidate candidate{player, game, seed, arguments.prototype};
    return grade(candidate, candidate.spec().text, command_of(arguments, player), arguments);
  }
  const check::CastleCandidate candidate{
      {player.name, player.spec},
      {{}, player.time_per_move, game.startup, game.margin, game.seed_players, game.confine},
      seed};
  return grade(candidate, player.spec, command_of(arguments, player), arguments);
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
  command.add_option("--only", arguments->only, "Run just this trial of the check; repeatable")
      ->type_name("TRIAL")
      ->allow_extra_args(false);
  command
      .add_option("--out", arguments->out,
                  "The folder for the failures' replays (default: a new temporary one)")
      ->type_name("DIR");
  add_json_flag(command, arguments->json);
  return [arguments] { return check_player(*arguments); };
}

}  // namespace cli
