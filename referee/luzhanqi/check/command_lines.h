// Tries a program with correct and with wrong command lines.
#pragma once

#include <map>

#include "referee/check/checklist.h"
#include "referee/luzhanqi/check/program_run.h"

namespace check {

// Both seats with each spelling of the time; or, in a dialect without options, just both seats.
class CorrectLines {
 public:
  CorrectLines(const Candidate& candidate, Trials& trials);

  // Marks kCommandLine, or without options fails kSetups. Throws host::StartError if the program
  // fails at once with every line.
  void mark(Checklist& checklist);

  [[nodiscard]] const std::vector<CommandLine>& all() const { return lines_; }
  [[nodiscard]] bool accepts(std::size_t line) { return !reaction_to(line).refusal; }
  // The line for game `number`: the spellings of the time that was asked for in turn, or the next
  // that it accepts. Nothing if it accepts none for the seat.
  [[nodiscard]] std::optional<CommandLine> line_for(luzhanqi::Seat seat, int number);

 private:
  struct Reaction {
    std::optional<Failure> refusal;
    std::exception_ptr start_error{};
    bool is_silence = false;
  };

  // Tries each line once, when it is first needed.
  const Reaction& reaction_to(std::size_t line);
  [[nodiscard]] TrialPlan plan_for(std::size_t line) const;
  [[nodiscard]] Reaction try_line(std::size_t line, Trial& trial, MeteredLauncher& launcher) const;

  const Candidate& candidate_;
  Trials& trials_;
  std::vector<CommandLine> lines_;
  std::size_t own_spellings_ = 1;
  std::map<std::size_t, Reaction> reactions_;
  std::size_t silences_ = 0;
};

// So that they can be tried beside the games.
void expect_wrong_lines(const Candidate& candidate, Trials& trials);
// Marks kWrongCommandLine.
void try_wrong_lines(const Candidate& candidate, Trials& trials, Checklist& checklist);

}  // namespace check
