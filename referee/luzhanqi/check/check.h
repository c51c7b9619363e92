// Examines a Luzhanqi program against the assignment's criteria.
#pragma once

#include "referee/check/checklist.h"
#include "referee/luzhanqi/check/program_run.h"

namespace check {

// Throws std::invalid_argument for a player that is no program.
[[nodiscard]] std::vector<Criterion> criteria_for(const Candidate& candidate);

// Marks those criteria. Throws host::StartError for a program that cannot be started. After Ctrl-C
// it returns at once, with marks that mean nothing.
void examine(const Candidate& candidate, Trials& trials, Checklist& checklist);

}  // namespace check
