// Regularised self-play: rounds of games, each followed by one pass of learning from them.
#pragma once

#include <functional>

#include "base/workers.h"
#include "player/luzhanqi/training/checkpoint.h"
#include "player/luzhanqi/training/self_play.h"

namespace luzhanqi {

struct TrainingPlan {
  // It ends at whichever comes first, and the rates fall as that end nears.
  double minutes = 60;
  std::uint64_t games = UINT64_MAX;
  float rate = 0.002F;
  int threads = 1;
  std::uint64_t seed = 1;
  std::string target{};  // See Pool.
  // It starts from trained weights, which a beginner's small rounds and wild moves would spoil.
  bool seasoned = false;
  Rules rules{};
  OutsideOpponent outside{};  // If there is one, every game is against it, and by its rules.
};

class Trainer {
 public:
  Trainer(const TrainingPlan& plan, TrainingState& state);

  // From 0 to 1, when it is done.
  [[nodiscard]] double completed() const;
  // Adds what it measures to `stretch`.
  void run_round(Stretch& stretch);

 private:
  // One worker's experiences. Its memory is kept from round to round, and has its own cache line.
  struct alignas(64) Store {
    std::vector<MoveExperience> moves;
  };

  void play_games(Stretch& stretch);
  [[nodiscard]] std::vector<SetupExperience> judge_setups(Stretch& stretch) const;
  [[nodiscard]] Losses learn_batch(std::span<const MoveExperience* const> moves,
                                   std::span<const SetupExperience> setups);
  void take_step();
  // From `first` at the start to `last` at the end, by a constant factor.
  [[nodiscard]] float annealed(float first, float last) const;

  TrainingPlan plan_;
  TrainingState& state_;
  Pool pool_;
  std::vector<TrainingGame> games_;
  std::vector<Rival> rivals_;
  std::vector<std::unique_ptr<Learner>> learners_;
  std::vector<Store> stores_;
  base::Workers workers_;
};

}  // namespace luzhanqi
