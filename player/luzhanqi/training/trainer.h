// Regularised self-play: rounds of games, each followed by one pass of learning from them.
#pragma once

#include <functional>

#include "base/workers.h"
#include "player/luzhanqi/training/checkpoint.h"
#include "player/luzhanqi/training/schedule.h"
#include "player/luzhanqi/training/self_play.h"

namespace luzhanqi {

struct TrainingPlan {
  // It ends at whichever comes first.
  double minutes = 60;
  std::uint64_t games = UINT64_MAX;
  std::optional<float> rate{};  // The first, if not the Schedule's.
  int threads = 1;
  std::uint64_t seed = 1;
  std::string target{};          // See Pool.
  std::optional<Rules> rules{};  // Without any, the course's in most games and the CCGC's in some.
  OutsideOpponent outside{};     // If there is one, every game is against it, and by its rules.
};

class Trainer {
 public:
  Trainer(const TrainingPlan& plan, TrainingState& state);

  // From 0 to 1, when it is done.
  [[nodiscard]] double completed() const;
  // Adds what it measures to `stretch`.
  void run_round(Stretch& stretch);

 private:
  struct Batch {
    std::span<const MoveExperience* const> moves;
    std::span<const BeliefExperience* const> beliefs;
    std::span<const SetupExperience> setups;
  };

  void play_games(Stretch& stretch);
  [[nodiscard]] std::vector<SetupExperience> judge_setups(Stretch& stretch) const;
  [[nodiscard]] Losses learn_batch(const Batch& batch);
  void take_step();
  // Takes the round's weights into the average, and now and then that into the past versions.
  void remember();
  [[nodiscard]] Schedule schedule() const { return {state_.progress.games, state_.seasoned}; }

  TrainingPlan plan_;
  TrainingState& state_;
  Pool pool_;
  std::vector<TrainingGame> games_;
  std::vector<Rival> rivals_;
  std::vector<std::unique_ptr<Learner>> learners_;
  std::vector<Parameters*> gradients_;  // The learners' own.
  std::vector<Store> stores_;
  base::Workers workers_;
};

}  // namespace luzhanqi
