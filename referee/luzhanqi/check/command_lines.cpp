#include "referee/luzhanqi/check/command_lines.h"

#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/split.hpp>
#include <utility>

#include "base/text.h"
#include "referee/check/patience.h"
#include "referee/luzhanqi/check/criteria.h"
#include "replays/luzhanqi/format.h"
#include "sim/luzhanqi/tokens.h"

namespace check {
namespace {

using namespace luzhanqi;

// One that is silent whatever it is told need not be waited for with every line.
constexpr std::size_t kMostSilences = 3;

// The assignment's own examples.
constexpr std::array kExampleTimes{"2s", "2.0s", "2000ms", "2000.0ms", "1.2s"};

constexpr std::array<std::string_view, 14> kWrongLines{"",
                                                       "--go 1",
                                                       "--time/move 2s",
                                                       "--go 1 --time/move",
                                                       "--go 0 --time/move 2s",
                                                       "--go 3 --time/move 2s",
                                                       "--go first --time/move 2s",
                                                       "--go 1 --time/move 2",
                                                       "--go 1 --time/move s",
                                                       "--go 1 --time/move fast",
                                                       "--go 1 --time/move 2h",
                                                       "--go 1 --time/move -2s",
                                                       "--go 1 --speed 2s",
                                                       "--go 1 --time/move 2s extra"};

// Whatever else is wrong with its first message is for other criteria.
bool is_refusal(const Replay& opening, ProgramRun& program) {
  if (opening.faults.empty()) return false;
  const Fault& fault = opening.faults[0];
  if (fault.received.empty()) return true;
  if (fault.received.starts_with('(')) return false;
  // A usage text on the wrong stream, unless a set-up follows it.
  const ProgramEnd program_end = program.wait_for_end();
  return program_end.exit && (fault.received + program_end.output).find("((") == std::string::npos;
}

std::string describe_refusal(const Replay& opening, const ProgramRun& program) {
  const Fault& fault = opening.faults.at(0);
  if (fault.reason == Reason::Timeout) return fault.rule + last_words(fault.errors);
  const std::string output =
      fault.received.empty() ? "" : ", but " + base::excerpt(fault.received) + ",";
  return "it sent no set-up" + output + " and " + program.process().describe_end() +
         last_words(fault.errors);
}

// Empty if it rejects the line properly.
std::string reaction_to_wrong_line(const Candidate& candidate, std::string_view line,
                                   MeteredLauncher& launcher) {
  host::Command command = candidate.command({Seat::First, candidate.entrant.time_per_move}, 0);
  command.arguments.clear();
  if (!line.empty()) boost::split(command.arguments, line, boost::is_space());
  host::Crew crew(&launcher);
  host::Process& process = crew.start(command);
  process.close_input();
  std::string output;
  give_time_to_exit(launcher, crew, process, candidate.options.startup,
                    [&](std::string_view bytes) {
                      output = bytes;
                      return !std::all_of(output.begin(), output.end(), is_space);
                    });
  if (!std::all_of(output.begin(), output.end(), is_space)) {
    return "it wrote to standard output: " + base::excerpt(output);
  }
  const auto& exit = process.exit();
  if (!exit) return "it did not exit";
  if (exit->clean() || exit->by_signal) return "it " + exit->describe();
  return without_java_notice(process.log().tail()).empty() ? "it wrote no message to standard error"
                                                           : "";
}

// The time in each of the assignment's formats that can spell it exactly.
std::vector<std::string> spellings_of(std::chrono::nanoseconds time) {
  std::vector<std::string> spellings;
  const auto add = [&](std::chrono::nanoseconds unit, const std::string& suffix) {
    const std::string number = to_decimal(time, unit);
    spellings.push_back(number + suffix);
    if (number.find('.') == std::string::npos) spellings.push_back(number + ".0" + suffix);
  };
  add(std::chrono::milliseconds(1), "ms");
  add(std::chrono::seconds(1), "s");
  return spellings;
}

std::string line_name(std::size_t line) { return "line-" + std::to_string(line + 1); }

TrialPlan plan_for_wrong_line(const Candidate& candidate, std::size_t line) {
  return {"wrong-" + line_name(line), [&candidate, line](Trial& trial, MeteredLauncher& launcher) {
            trial.seen = reaction_to_wrong_line(candidate, kWrongLines[line], launcher);
            return true;
          }};
}

}  // namespace

CorrectLines::CorrectLines(const Candidate& candidate, Trials& trials)
    : candidate_(candidate), trials_(trials) {
  std::vector<std::string> times = spellings_of(candidate.entrant.time_per_move);
  if (candidate.has_options()) own_spellings_ = times.size();
  for (const char* example : kExampleTimes) {
    if (std::find(times.begin(), times.end(), example) == times.end()) times.emplace_back(example);
  }
  if (!candidate.has_options()) times.resize(1);
  for (const std::string& time : times) {
    for (const Seat seat : kSeats) lines_.push_back({seat, time});
  }
}

void CorrectLines::mark(Checklist& checklist) {
  std::size_t failed_starts = 0;
  bool expects_rest = false;
  for (std::size_t line = 0; line < lines_.size(); ++line) {
    if (!trials_.wants(line_name(line))) continue;
    const Reaction& reaction = reaction_to(line);
    if (!reaction.is_silence && !std::exchange(expects_rest, true)) {
      for (std::size_t later = line + 1; later < lines_.size(); ++later) {
        if (trials_.wants(line_name(later))) trials_.expect(plan_for(later));
      }
    }
    if (!reaction.refusal) continue;
    checklist.fail(candidate_.has_options() ? kCommandLine : kSetups, *reaction.refusal);
    if (reaction.start_error && ++failed_starts == lines_.size()) {
      std::rethrow_exception(reactions_.at(0).start_error);
    }
  }
  if (candidate_.has_options())
    checklist.pass(kCommandLine, std::to_string(lines_.size()) + " tried");
}

std::optional<CommandLine> CorrectLines::line_for(Seat seat, int number) {
  for (std::size_t i = 0; i < lines_.size() / 2; ++i) {
    const std::size_t spelling = i < own_spellings_ ? (number + i) % own_spellings_ : i;
    const std::size_t line = 2 * spelling + index_of(seat);
    if (accepts(line)) return lines_[line];
  }
  return std::nullopt;
}

const CorrectLines::Reaction& CorrectLines::reaction_to(std::size_t line) {
  if (reactions_.contains(line)) return reactions_.at(line);
  if (silences_ >= kMostSilences && silences_ == reactions_.size())
    return reactions_.begin()->second;
  Reaction& reaction = reactions_[line];
  reaction = std::any_cast<Reaction>(trials_.run(plan_for(line))[0]->seen);
  if (reaction.is_silence) ++silences_;
  return reaction;
}

TrialPlan CorrectLines::plan_for(std::size_t line) const {
  return {line_name(line), [this, line](Trial& trial, MeteredLauncher& launcher) {
            trial.seen = try_line(line, trial, launcher);
            return true;
          }};
}

CorrectLines::Reaction CorrectLines::try_line(std::size_t line, Trial& trial,
                                              MeteredLauncher& launcher) const {
  ProgramRun program(candidate_, lines_[line], static_cast<int>(line), launcher);
  const Replay opening = program.play_opening(0);
  trial.replay = to_text(opening);
  if (!is_refusal(opening, program)) return {};
  Reaction reaction{Failure{program.title() + ": " + describe_refusal(opening, program), &trial}};
  reaction.is_silence = opening.result.reason == Reason::Timeout;
  try {
    program.require_started();
  } catch (const host::StartError&) {
    reaction.start_error = std::current_exception();
  }
  return reaction;
}

void expect_wrong_lines(const Candidate& candidate, Trials& trials) {
  for (std::size_t i = 0; i < kWrongLines.size(); ++i) {
    TrialPlan plan = plan_for_wrong_line(candidate, i);
    if (trials.wants(plan.name)) trials.expect(std::move(plan));
  }
}

void try_wrong_lines(const Candidate& candidate, Trials& trials, Checklist& checklist) {
  for (std::size_t i = 0; i < kWrongLines.size(); ++i) {
    const TrialPlan plan = plan_for_wrong_line(candidate, i);
    if (!trials.wants(plan.name)) continue;
    const Trial* trial = trials.run(plan)[0];
    const auto& reaction = std::any_cast<const std::string&>(trial->seen);
    if (reaction.empty()) continue;
    const std::string line(kWrongLines[i]);
    checklist.fail(kWrongCommandLine,
                   {(line.empty() ? "no options" : line) + ": " + reaction, trial});
  }
  checklist.pass(kWrongCommandLine, std::to_string(kWrongLines.size()) + " tried");
}

}  // namespace check
