// The losses, and their gradients.
#pragma once

#include "player/luzhanqi/training/experience.h"
#include "player/luzhanqi/training/tape.h"

namespace luzhanqi {

// Weighted sums over experiences.
struct Losses {
  double total = 0;  // What the gradient is of.
  double weight = 0;
  double entropy = 0;
  double value = 0;
  double hidden_pieces = 0;
  double belief = 0;

  Losses& operator+=(const Losses& other);
};

// For one thread.
class Learner {
 public:
  explicit Learner(const Model& model)
      : tape_(model),
        network_(model.weights, tape_),
        beliefs_(model.weights, tape_),
        setups_(model.weights, tape_) {}

  // Each adds to gradient(). `temperature` is what a nat of the policy's entropy is worth.
  Losses learn(const MoveExperience& experience, float temperature);
  Losses learn(const BeliefExperience& experience);
  Losses learn(const SetupExperience& experience);

  [[nodiscard]] Parameters& gradient() { return tape_.gradient(); }

 private:
  void policy_loss(const MoveExperience& experience, std::span<const float> scores,
                   float temperature, Losses& losses);
  void value_loss(const MoveExperience& experience, std::span<const float> scores, Losses& losses);
  void swing_loss(const MoveExperience& experience, std::span<const float> swings, Losses& losses);
  void fate_loss(const Fates& fates, std::span<const float> scores, float share, Losses& losses);
  void sequel_loss(const MoveExperience& experience, std::span<const float> scores, Losses& losses);

  Tape tape_;
  Network network_;
  BeliefNetwork beliefs_;
  SetupNetwork setups_;
};

}  // namespace luzhanqi
