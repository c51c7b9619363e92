// One training game, and what the learner takes from it.
#pragma once

#include <vector>

#include "player/luzhanqi/training/experience.h"
#include "player/luzhanqi/training/outside_opponent.h"
#include "player/luzhanqi/training/pool.h"

namespace luzhanqi {

struct SetupTrial {
  Placings placings;
  float surprise;  // Minus the log of its chance.
  float utility;
};

struct TrainingGame {
  // Where its experiences are.
  const std::vector<MoveExperience>* store = nullptr;
  std::size_t first_move = 0;
  std::size_t end_move = 0;

  std::vector<SetupTrial> setups;
  Ending ending = kDraw;  // For the learner, or against itself for one of its seats.
  int plies = 0;
};

// The learner's moves are added to `store`.
[[nodiscard]] TrainingGame play_training_game(const Weights& weights, const Pairing& pairing,
                                              const Rules& rules, std::uint64_t seed,
                                              std::vector<MoveExperience>& store);

[[nodiscard]] TrainingGame play_outside_game(const Weights& weights,
                                             const OutsideOpponent& opponent, std::uint64_t seed,
                                             std::vector<MoveExperience>& store);

}  // namespace luzhanqi
