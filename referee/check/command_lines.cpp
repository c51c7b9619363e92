#include "referee/check/command_lines.h"

#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/split.hpp>

#include "referee/check/luzhanqi_criteria.h"
#include "referee/host/interrupt.h"
#include "replays/text.h"
#include "sim/luzhanqi/tokens.h"

namespace check {
namespace {

using namespace luzhanqi;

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
bool is_refusal(const Replay& opening, Sitting& sitting) {
  if (opening.faults.empty()) return false;
  const Fault& fault = opening.faults[0];
  if (fault.received.empty()) return true;
  if (fault.received.starts_with('(')) return false;
  // A usage text on the wrong stream, unless a set-up follows it.
  const Parting parting = sitting.part();
  return parting.exit && (fault.received + parting.output).find("((") == std::string::npos;
}

std::string describe_refusal(const Replay& opening, const Sitting& sitting) {
  const Fault& fault = opening.faults.at(0);
  if (fault.reason == Reason::Timeout) return fault.rule + last_words(fault.errors);
  const std::string output =
      fault.received.empty() ? "" : ", but " + replays::excerpt(fault.received) + ",";
  return "it sent no set-up" + output + " and " + sitting.process().describe_end() +
         last_words(fault.errors);
}

// Empty if it rejects the line properly.
std::string reaction_to_wrong_line(const Candidate& candidate, std::string_view line) {
  host::Command command = candidate.command({Seat::First, candidate.entrant.time_per_move}, 0);
  command.arguments.clear();
  if (!line.empty()) boost::split(command.arguments, line, boost::is_space());
  host::Crew crew;
  host::Process& process = crew.start(command);
  process.close_input();
  std::string output;
  const auto deadline = host::Clock::now() + candidate.options.startup;
  crew.listen(process, deadline, [&](std::string_view bytes) {
    output = bytes;
    return !std::all_of(output.begin(), output.end(), is_space);
  });
  if (!std::all_of(output.begin(), output.end(), is_space)) {
    return "it wrote to standard output: " + replays::excerpt(output);
  }
  crew.await_exit(process, deadline);
  const auto& exit = process.exit();
  if (!exit) return "it did not exit";
  if (exit->clean() || exit->by_signal) return "it " + exit->describe();
  return process.log().tail().empty() ? "it wrote no message to standard error" : "";
}

}  // namespace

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

std::vector<Acceptance> try_correct_lines(const Candidate& candidate, Checklist& checklist) {
  std::vector<std::string> times = spellings_of(candidate.entrant.time_per_move);
  for (const char* example : kExampleTimes) {
    if (std::find(times.begin(), times.end(), example) == times.end()) times.emplace_back(example);
  }
  std::vector<Acceptance> accepted;
  std::exception_ptr start_error;
  int run = 0;
  int failed_starts = 0;
  for (const std::string& time : times) {
    for (const Seat seat : kSeats) {
      if (host::interrupted()) return {};
      Sitting sitting(candidate, seat, time, run++);
      const Replay opening = sitting.play_opening(0);
      if (!is_refusal(opening, sitting)) {
        accepted.push_back({seat, time});
        continue;
      }
      checklist.fail(kCommandLine, sitting.title() + ": " + describe_refusal(opening, sitting));
      // One that is silent whatever it is told need not be waited for with every line.
      if (opening.result.reason == Reason::Timeout && accepted.empty() && run > 2) return {};
      try {
        sitting.process().require_started();
      } catch (const host::StartError&) {
        if (failed_starts++ == 0) start_error = std::current_exception();
      }
    }
  }
  if (failed_starts == run) std::rethrow_exception(start_error);
  checklist.pass(kCommandLine, std::to_string(run) + " tried");
  return accepted;
}

void try_wrong_lines(const Candidate& candidate, Checklist& checklist) {
  for (const std::string_view line : kWrongLines) {
    if (host::interrupted()) return;
    const std::string reaction = reaction_to_wrong_line(candidate, line);
    if (reaction.empty()) continue;
    checklist.fail(kWrongCommandLine,
                   std::string(line.empty() ? "no options" : line).append(": ").append(reaction));
  }
  checklist.pass(kWrongCommandLine, std::to_string(kWrongLines.size()) + " tried");
}

}  // namespace check
