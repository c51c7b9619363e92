// What the learner takes from its games.
#pragma once

#include <cmath>
#include <optional>
#include <vector>

#include "player/luzhanqi/network/belief_network.h"
#include "player/luzhanqi/network/network.h"
#include "player/luzhanqi/network/setup_network.h"
#include "player/luzhanqi/training/future.h"

namespace luzhanqi {

// How much a move can matter at this utility: about 1 in an even game, and a third of that in one
// that is nearly decided. Measured against it, care still pays when the learner is far ahead.
[[nodiscard]] inline float stakes_at(float utility) { return std::sqrt(1.1F - utility * utility); }

struct MoveExperience {
  // An attack, the utility that was expected before it, and the one that came of it.
  struct Fight {
    FightEnd end;
    float before;
    float after;
  };

  Perception perception;
  int choice = 0;         // Among the legal moves.
  float chance = 0;       // That the policy gave it then.
  Prospects prospects{};  // As the network judged them then, and later as they turned out.
  float advantage = 0;    // How much better the move turned out than expected, against the stakes.
  float weight = 1;       // How many experiences this one stands for.
  std::optional<Fight> fight{};
  Future future{};
};

struct BeliefExperience {
  Evidence evidence;
  Setup army{};
};

struct SetupExperience {
  Placings placings;
  float advantage = 0;
};

// One thread's experiences. Its memory is kept from round to round, and has its own cache line.
struct alignas(64) Store {
  std::vector<MoveExperience> moves;
  std::vector<BeliefExperience> beliefs;
};

}  // namespace luzhanqi
