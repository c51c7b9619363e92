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
      : tape_(model, *gradient_), network_(model.weights, tape_), setups_(model.weights, tape_) {}

  // Each adds to gradient(). `temperature` is what a nat of the policy's entropy is worth.
  Losses learn(const MoveExperience& experience, float temperature);
  double learn(const SetupExperience& experience);

  [[nodiscard]] Weights& gradient() { return *gradient_; }

 private:
  void policy_loss(const MoveExperience& experience, std::span<const float> scores,
                   float temperature, Losses& losses);
  void value_loss(const MoveExperience& experience, std::span<const float> scores, Losses& losses);
  void belief_loss(const MoveExperience& experience, std::span<const float> scores, Losses& losses);

  std::unique_ptr<Weights> gradient_ = std::make_unique<Weights>();
  Tape tape_;
  Network network_;
  SetupNetwork setups_;
};

}  // namespace luzhanqi
