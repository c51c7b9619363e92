// referee check PLAYER
#include <sys/prctl.h>

#include <CLI/CLI.hpp>
#include <cerrno>
#include <iostream>

#include "referee/check/report.h"
#include "referee/cli/exam_options.h"
#include "referee/cli/game_hint.h"
#include "referee/cli/isolation_options.h"
#include "referee/cli/subcommands.h"
#include "referee/host/command.h"
#include "referee/host/interrupt.h"

namespace cli {
namespace {

constexpr check::Criterion kStarts{"start", "can be started"};
constexpr int kUsualTrialsAtOnce = 8;
constexpr int kMostTrialsAtOnce = 64;
constexpr std::chrono::milliseconds kShortestSharedMove{250};

struct CheckArguments {
  PlayerOptions players;
  ExamOptions exams;
  isolation::Limits limits;
  std::vector<std::string> only;
  std::string out;
  std::optional<int> jobs;
  bool json = false;
  bool is_graded = false;
};

// With all that bears on the grade, to be run from the same folder.
std::string command_of(const CheckArguments& arguments) {
  std::string command = arguments.is_graded ? "referee" : host::shell_word(program_invocation_name);
  command += " check " + host::shell_word(arguments.players.roster.players(1, 1)[0].spec);
  for (const std::string& word : arguments.exams.arguments(arguments.players, arguments.limits)) {
    command += " " + host::shell_word(word);
  }
  return command;
}

// Trials spend most of their time waiting, or thinking by the clock, so there may be more than
// cores. A share of a very short move could be too little for any answer, though, and `grade` has a
// check on every core already.
int trials_at_once(const CheckArguments& arguments) {
  const PlayerOptions& players = arguments.players;
  const bool is_hurried = players.times_of(players.roster.players(1, 1))[0] < kShortestSharedMove;
  return arguments.jobs.value_or(
      is_hurried || arguments.is_graded || !arguments.only.empty() ? 1 : kUsualTrialsAtOnce);
}

void hint_after_failure(const Games& games, const CheckArguments& arguments) {
  if (arguments.is_graded) return;
  std::cout.flush();
  hint_at_game(games, arguments.exams.game(), arguments.players.roster.players(1, 1)[0].spec);
}

Status check_player(const Games& games, const CheckArguments& arguments) {
  host::catch_interrupts();
  // Then the player cannot reach this process's memory or streams, and so not its own marks.
  if (arguments.is_graded) prctl(PR_SET_DUMPABLE, 0);
  const Exam exam = arguments.exams.exam(arguments.players);
  check::Trials trials(exam.program, arguments.only, arguments.limits, trials_at_once(arguments));
  check::Report report{check::Checklist(exam.criteria), arguments.players.seed,
                       command_of(arguments), trials.is_partial(), arguments.is_graded};
  try {
    exam.examine(trials, report.checklist);
  } catch (const host::StartError& error) {
    std::vector<check::Criterion> untried = exam.criteria;
    untried.insert(untried.begin(), kStarts);
    report.checklist = check::Checklist(untried);
    report.checklist.fail(kStarts, {error.what()});
    if (arguments.json) std::cout << report.json();
    hint_after_failure(games, arguments);
    throw;
  }
  if (host::interrupted()) return Status::Interrupted;
  trials.require_known_names();
  try {
    if (!arguments.is_graded) report.save_replays(arguments.out);
  } catch (const std::exception&) {
    std::cout << (arguments.json ? report.json() : report.text());
    throw;
  }
  std::cout << (arguments.json ? report.json() : report.text());
  if (!report.passed()) hint_after_failure(games, arguments);
  return report.passed() ? Status::Done : Status::FaultFound;
}

}  // namespace

Action define_check(CLI::App& command, const Games& games) {
  const auto arguments = std::make_shared<CheckArguments>();
  arguments->players.add_to(command, {"seed in its environment", "The time to start"});
  arguments->players.add_own_times_to(command);
  arguments->exams.add_to(command, games);
  add_limit_options(command, arguments->limits);
  command.add_option("--only", arguments->only, "Run just this trial of the check; repeatable")
      ->type_name("TRIAL")
      ->allow_extra_args(false);
  command
      .add_option("--out", arguments->out,
                  "The folder for the failures' replays (default: a new temporary one)")
      ->type_name("DIR");
  command
      .add_option("--jobs", arguments->jobs,
                  "Trials at once (default: 8, or 1 with --only or under 250ms a move)")
      ->check(CLI::Range(1, kMostTrialsAtOnce).description(""))
      ->type_name("N");
  add_json_flag(command, arguments->json);
  // For `referee grade` alone, and so not in the help.
  command.add_flag("--graded", arguments->is_graded)->group("");
  return [&games, arguments] { return check_player(games, *arguments); };
}

}  // namespace cli
