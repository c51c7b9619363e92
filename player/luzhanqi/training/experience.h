// What the learner takes from its games.
#pragma once

#include "player/luzhanqi/network/network.h"
#include "player/luzhanqi/network/setup_network.h"

namespace luzhanqi {

struct MoveExperience {
  Perception perception;
  Setup enemy_army;
  int choice = 0;         // Among the legal moves.
  float chance = 0;       // That the policy gave it then.
  Prospects prospects{};  // As the network judged them then, and later as they turned out.
  float advantage = 0;    // How much better the move turned out than expected.
  float weight = 1;       // How many experiences this one stands for.
  // Those that have it teach the belief too.
  std::shared_ptr<const Evidence> evidence{};
};

struct SetupExperience {
  Placings placings;
  float advantage = 0;
};

}  // namespace luzhanqi
