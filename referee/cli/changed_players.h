// Tells which of a run's players are no longer what they were, by the files that they have read.
#pragma once

#include "referee/cli/growth.h"

namespace cli {

struct PlayerChanges {
  std::map<int, std::string> changed;  // One file for each such player.
  std::string of_nobody;               // A changed file that is no one player's, if there is one.
  isolation::Digests unchanged;        // Without those of the players that are `leaving`.
};

[[nodiscard]] PlayerChanges changes_in(const arena::Run& run, const isolation::Entrants& entrants,
                                       const std::vector<NamedPlayer>& players,
                                       const std::set<int>& leaving);

}  // namespace cli
