// Examines a Luzhanqi program against the assignment's criteria.
#pragma once

#include "referee/check/checklist.h"
#include "referee/check/sitting.h"

namespace check {

// Throws host::StartError for a program that cannot be started, and std::invalid_argument for a
// player that is no program. After Ctrl-C it returns at once, with marks that mean nothing.
[[nodiscard]] Checklist check_luzhanqi(const Candidate& candidate);

}  // namespace check
