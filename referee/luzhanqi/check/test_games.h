// The games of a check: what each is to force, how long it is played, and how it is ended.
#pragma once

#include "referee/luzhanqi/check/command_lines.h"
#include "referee/luzhanqi/check/findings.h"

namespace check {

// Against the examiner, whose moves depend on the player's alone.
[[nodiscard]] Findings play_test_games(const Candidate& candidate, CorrectLines& lines,
                                       Trials& trials);

// One run for each line that it accepts, with nothing on the program's input.
[[nodiscard]] Findings run_prototype(const Candidate& candidate, CorrectLines& lines,
                                     Trials& trials);

}  // namespace check
