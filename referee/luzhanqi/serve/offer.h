// Whom a person may play in the browser, and under which rules. A request only picks from these.
#pragma once

#include <string>
#include <vector>

#include "referee/isolation/settings.h"
#include "replays/luzhanqi/replay.h"

namespace luzhanqi {

// From the weakest. None thinks by the clock, so a level is the same on every machine.
inline constexpr std::array kLevels{"builtin:random", "builtin:greedy", "builtin:engine,nodes=1",
                                    "builtin:engine,nodes=150", "builtin:engine,nodes=2000"};

struct Offer {
  std::vector<Entrant> opponents;  // The levels, and then those of the command line.
  std::vector<Rules> rule_sets;    // The default first.
  GameOptions options;             // But for the rules.
  isolation::Settings isolation;
  std::uint64_t seed = 0;  // Each game's is derived from it.
};

}  // namespace luzhanqi
