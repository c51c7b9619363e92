// referee check PLAYER
#include <CLI/CLI.hpp>
#include <cerrno>
#include <iostream>

#include "referee/check/report.h"
#include "referee/cli/game_choice.h"
#include "referee/cli/subcommands.h"
#include "referee/host/command.h"
#include "referee/host/interrupt.h"
#include "sim/time_text.h"

namespace cli {
namespace {

constexpr check::Criterion kStarts{"start", "can be started"};

struct CheckArguments {
  PlayerOptions players;
  GameChoice choice;
  std::vector<ExamMaker> exams;
  std::vector<std::string> only;
  std::string out;
  bool json = false;
};

// With all that bears on the grade, to be run from the same folder.
std::string command_of(const PlayerOptions& players, const GameChoice& choice) {
  const std::vector<NamedPlayer> player = players.roster.players(1, 1);
  std::string command =
      host::shell_word(program_invocation_name) + " check " + host::shell_word(player[0].spec);
  for (const CLI::Option* option : choice.options()) {
    for (const std::string& value : option->results()) {
      command += " " + option->get_name();
      if (option->get_expected_min() > 0) command += " " + host::shell_word(value);
    }
  }
  const auto add_time = [&](const char* name, auto time, auto usual_time) {
    if (time == usual_time) return;
    command += name + sim::to_decimal(time, std::chrono::milliseconds(1)) + "ms";
  };
  const PlayerOptions usual;
  add_time(" --time/move ", players.times_of(player)[0],
           players.has_time_per_move ? std::nullopt : std::optional(usual.time_per_move));
  add_time(" --startup ", players.startup, usual.startup);
  add_time(" --margin ", players.margin, usual.margin);
  if (players.confine) command += " --confine";
  if (players.seed_players) command += " --seed-players --seed " + std::to_string(players.seed);
  return command;
}

Status check_player(const CheckArguments& arguments) {
  host::catch_interrupts();
  const GameChoice& choice = arguments.choice;
  const Exam exam = arguments.exams[choice.chosen()](arguments.players);
  check::Trials trials(exam.program, arguments.only);
  check::Report report{check::Checklist(exam.criteria), arguments.players.seed,
                       command_of(arguments.players, choice), trials.is_partial()};
  try {
    exam.examine(trials, report.checklist);
  } catch (const host::StartError& error) {
    std::vector<check::Criterion> untried = exam.criteria;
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

}  // namespace

Action define_check(CLI::App& command, const Games& games) {
  const auto arguments = std::make_shared<CheckArguments>();
  arguments->players.add_to(command, {"seed in its environment", "The time to start"});
  arguments->players.add_own_times_to(command);
  for (const GameSupport* game : games.all()) {
    arguments->choice.add(command, std::string(game->name()), "Check", [&] {
      const ExamMaker exam = game->define_exam(command);
      if (exam) arguments->exams.push_back(exam);
      return exam != nullptr;
    });
  }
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
