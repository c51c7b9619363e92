// One kind of run, such as a match: what starting, resuming, reporting and viewing it need to know.
#pragma once

#include <memory>

#include "referee/arena/start_check.h"
#include "referee/isolation/isolation.h"
#include "referee/view/run_summary.h"

namespace cli {

struct Growth;

enum class Launch { Fresh, Resumed };

struct RunKind {
  std::string_view name;  // As run.json has it. No two games may use the same.
  std::unique_ptr<arena::Scoreboard> (*scoreboard)(const arena::Run& run);
  isolation::Entrants (*entrants)(const arena::Plan& plan);
  arena::RunGames (*games)(const arena::Plan& plan, isolation::Isolation& isolation, int jobs,
                           Launch launch);
  arena::PlanCheck (*plan_check)(const arena::Plan& plan);
  view::RunSummary summarise;
  const Growth* growth = nullptr;  // If anything can be added to it.
};

template <class Board>
[[nodiscard]] std::unique_ptr<arena::Scoreboard> make_scoreboard(const arena::Run& run) {
  return std::make_unique<Board>(run);
}

}  // namespace cli
