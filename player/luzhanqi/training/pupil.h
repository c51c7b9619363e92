// One seat that the learner plays, and what it learns there.
#pragma once

#include "player/luzhanqi/player.h"
#include "player/luzhanqi/training/actor.h"
#include "player/luzhanqi/training/experience.h"

namespace luzhanqi {

struct SetupTrial {
  Placings placings;
  float surprise;  // Minus the log of its chance.
  float utility;
};

class Pupil {
 public:
  // Unless it is to `start` from a set-up, it tries one of its own. Its experiences are added to
  // `store`, with more for the belief if it `meets_stranger`.
  Pupil(const Weights& weights, const Start& start, bool meets_stranger, sim::Random& random,
        Store& store);

  [[nodiscard]] const Knowledge& knowledge() const { return actor_.perception().knowledge(); }
  // As for Knowledge.
  void hear(const Event& event);
  void apply(const Ply& ply);
  [[nodiscard]] Move choose();
  // Goes back over its turns, replacing what it expected by what came of it. A draw counts as a
  // `stalemate`. Returns what its own set-up came to.
  std::optional<SetupTrial> reflect(Ending ending, Ending stalemate, const Setup& enemy_army);

 private:
  struct Turn {
    std::size_t place;  // In the store.
    float kept = 1;     // How much of a result lasts until the next turn.
    // For an attack: the utility after each way that it can end, and their mean by the belief.
    std::array<float, kFightEnds> after{};
    float mean_after = 0;
    float luck = 0;  // By how much its end was better than that mean.
  };

  [[nodiscard]] Setup own_setup(const Weights& weights);
  void note(const Ply& ply);
  void foresee(const Actor::Choice& attack, float standing, Turn& turn);

  sim::Random& random_;
  Store& store_;
  std::optional<SetupTrial> trial_;
  Actor actor_;
  double belief_lessons_;  // The share of its turns.
  std::vector<Turn> turns_;
  std::vector<Future::Step> steps_;
  std::vector<std::size_t> belief_places_;
};

// Drops many of the moves, from `first` on, that turned out much as expected. Those that stay stand
// for those that go, so the gradient is right on average.
void thin_out(std::vector<MoveExperience>& moves, std::size_t first, sim::Random& random);

}  // namespace luzhanqi
