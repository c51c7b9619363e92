// The kinds of run: what `resume`, `merge`, `report` and `view` need to know of each.
#pragma once

#include <memory>

#include "referee/arena/runner.h"
#include "referee/isolation/isolation.h"
#include "referee/view/run_summary.h"

namespace cli {

enum class Launch { Fresh, Resumed };

struct RunKind {
  std::string_view name;
  std::unique_ptr<arena::Scoreboard> (*scoreboard)(const arena::Run& run);
  isolation::Entrants (*entrants)(const arena::Plan& plan);
  // In a later sitting it first makes sure that the players still start.
  arena::PlayGame (*games)(const arena::Plan& plan, isolation::Isolation& isolation, int jobs,
                           Launch launch);
  std::string_view game;  // As its replays name it.
  view::RunSummary summarise;
};

// Throws for a kind that there is not.
[[nodiscard]] const RunKind& kind_of(const std::string& name);
[[nodiscard]] const RunKind& kind_of(const arena::Run& run);

}  // namespace cli
