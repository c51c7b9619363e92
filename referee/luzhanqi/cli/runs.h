// Luzhanqi in the arena: the settings of a match or a tournament, and the playing of its games.
#pragma once

#include "referee/arena/contest.h"
#include "referee/cli/growth.h"
#include "referee/cli/runs.h"
#include "referee/luzhanqi/cli/book.h"
#include "replays/luzhanqi/replay.h"

namespace cli {

struct LuzhanqiSettings {
  std::vector<luzhanqi::Entrant> entrants;
  luzhanqi::GameOptions options;
  std::uint64_t seed = 0;
  std::vector<NamedSetup> setups{};  // The book, if there is one.
};

extern const RunKind kMatch;
extern const RunKind kTournament;
extern const RunKind kMatchTuning;
extern const Growth kContestGrowth;

[[nodiscard]] LuzhanqiSettings settings_in(const arena::Plan& plan, std::size_t players);
// Throws for a person.
void require_fit_for_a_run(const luzhanqi::Entrant& entrant);

// `contest` comes without its names.
[[nodiscard]] arena::Plan contest_plan(const RunKind& kind, arena::Contest contest,
                                       const LuzhanqiSettings& settings);

// Tries each entrant, `jobs` at a time. For each it gives why it cannot be started, or will not
// take a set-up from the book; or nothing.
[[nodiscard]] std::vector<std::string> start_faults(const LuzhanqiSettings& settings,
                                                    isolation::Isolation& isolation, int jobs);

}  // namespace cli
