// The games of a check: which are played, how long, and how each is ended.
#pragma once

#include "referee/check/command_lines.h"
#include "referee/check/findings.h"

namespace check {

// Against the examiner, with each of `lines` in turn.
[[nodiscard]] std::vector<Observation> play_test_games(const Candidate& candidate,
                                                       std::vector<Acceptance> lines);

// One run for each of `lines`, with nothing on the program's input.
[[nodiscard]] std::vector<Observation> run_prototype(const Candidate& candidate,
                                                     const std::vector<Acceptance>& lines);

}  // namespace check
