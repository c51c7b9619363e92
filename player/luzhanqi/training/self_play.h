// One training game, and what the learner takes from it.
#pragma once

#include <vector>

#include "player/luzhanqi/training/outside_opponent.h"
#include "player/luzhanqi/training/pool.h"
#include "player/luzhanqi/training/pupil.h"

namespace luzhanqi {

struct TrainingGame {
  // Where its experiences are.
  std::size_t first_move = 0;
  std::size_t end_move = 0;
  std::size_t first_belief = 0;
  std::size_t end_belief = 0;
  const Store* store = nullptr;

  std::vector<SetupTrial> setups{};
  Ending ending = kDraw;  // For the learner, or against itself for one of its seats.
  int plies = 0;
};

// The learner's experiences are added to `store`.
[[nodiscard]] TrainingGame play_training_game(const Weights& weights, const Pairing& pairing,
                                              const Rules& rules, std::uint64_t seed, Store& store);

[[nodiscard]] TrainingGame play_outside_game(const Weights& weights,
                                             const OutsideOpponent& opponent, std::uint64_t seed,
                                             Store& store);

}  // namespace luzhanqi
