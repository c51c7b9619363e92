// Tries a program with correct and with wrong command lines.
#pragma once

#include "referee/check/checklist.h"
#include "referee/check/sitting.h"

namespace check {

// The time in each of the assignment's formats that can spell it exactly.
[[nodiscard]] std::vector<std::string> spellings_of(std::chrono::nanoseconds time);

// A command line that the program accepted.
struct Acceptance {
  luzhanqi::Seat seat;
  std::string time;
};

// Marks kCommandLine. Throws host::StartError if the program fails at once with every line.
[[nodiscard]] std::vector<Acceptance> try_correct_lines(const Candidate& candidate,
                                                        Checklist& checklist);

// Marks kWrongCommandLine.
void try_wrong_lines(const Candidate& candidate, Checklist& checklist);

}  // namespace check
