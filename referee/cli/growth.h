// What `referee add` needs to know of a kind of run.
#pragma once

#include "referee/arena/revision.h"
#include "referee/cli/roster.h"
#include "referee/isolation/isolation.h"

namespace cli {

struct Lineup {
  std::vector<NamedPlayer> players;
  arena::GameNumber games = 0;  // As the --games of the command that started the run.
  bool is_open = false;         // To more players.
};

// Players are known by their places in the lineup.
struct Growth {
  Lineup (*lineup)(const arena::Plan& plan);
  // The plan for a lineup that has other commands, more players at its end, or more games.
  arena::Plan (*grown)(arena::Plan plan, const Lineup& lineup);
  arena::GameFilter (*games_of)(const arena::Plan& plan, const std::set<int>& players);
  // Why each cannot be started. Empty for one that can.
  std::vector<std::string> (*start_faults)(const arena::Plan& plan, const std::set<int>& players,
                                           isolation::Isolation& isolation, int jobs);
};

}  // namespace cli
