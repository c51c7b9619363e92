// Plays several trials at once, for as long as that can change none of them.
#pragma once

#include <optional>
#include <vector>

#include "referee/check/trial.h"

namespace check {

// The attempts that count, for each plan. Nothing after Ctrl-C, or if there is doubt about one of
// them: see MeteredLauncher::doubt(). Needs a system with no host::CallFilter::obstacle().
[[nodiscard]] std::optional<std::vector<Attempts>> play_side_by_side(
    const std::vector<TrialPlan>& plans, int jobs, const isolation::Limits& limits);

}  // namespace check
