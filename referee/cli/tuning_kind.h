// Makes the kind of run for `referee tune` out of a game's run of two sides.
#pragma once

#include "referee/cli/run_kind.h"
#include "referee/tune/page.h"
#include "referee/tune/scoreboard.h"
#include "referee/tune/steering.h"

namespace cli {

// Sides take turns in pairs of games, and summaries have a "digest".
struct TwoSides {
  const RunKind& kind;
  tune::PlayWithNumbers (*games)(const arena::Plan& plan, isolation::Isolation& isolation,
                                 int jobs);
  tune::ShareOfPair share_of;
};

template <const TwoSides& kSides>
[[nodiscard]] constexpr RunKind tuning_kind(std::string_view name) {
  return {
      name,
      [](const arena::Run& run) -> std::unique_ptr<arena::Scoreboard> {
        return std::make_unique<tune::Scoreboard>(run, kSides.share_of);
      },
      [](const arena::Plan& plan) { return kSides.kind.entrants(plan); },
      [](const arena::Plan& plan, isolation::Isolation& isolation, int jobs, Launch /*launch*/) {
        return tune::steered(plan, kSides.games(plan, isolation, jobs));
      },
      [](const arena::Plan& plan) { return kSides.kind.plan_check(plan); },
      [](const arena::Run& run) {
        return tune::summarise_run(run, kSides.kind.summarise, kSides.share_of);
      }};
}

}  // namespace cli
