// Trains the explorer's network by policy gradient, to waste few turns before the frog is found.
// The frog is left out, so that one game stands for all the rooms that it might have been in.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "player/castle/planner.h"
#include "player/castle/training/learner.h"

namespace castle {

class Trainer {
 public:
  // Without a network to start from, the explorer starts with the nearest exit.
  Trainer(std::uint64_t seed, const std::optional<ProspectNetwork>& start);

  // Plays one castle with one of several teams, and learns from it. Returns how many moves the
  // team took for each new room.
  double play(float rate);

  [[nodiscard]] const ProspectNetwork& network() const { return actor_.network; }

 private:
  // The critic sees the best prospect, and some facts that no player knows.
  static constexpr std::size_t kCriticInputs = Prospect::kFeatureCount + 4;

  struct Option {
    Prospect::Features features;
    ProspectNetwork::Layer units;
    float chance;
  };
  struct Choice {
    int round;
    std::size_t first_option;
    std::size_t options;
    std::size_t chosen;
    Network<kCriticInputs>::Input state;
  };

  [[nodiscard]] Choice choose(std::span<const Prospect> prospects, std::span<const float> costs);
  void learn(const std::vector<Choice>& choices, const std::vector<float>& waste);

  sim::Random random_;
  Learner<Prospect::kFeatureCount> actor_;
  Learner<kCriticInputs> critic_;
  std::vector<Option> options_;  // Of all the choices in this game.
  int games_ = 0;
};

// As prospect_weights.h holds it.
[[nodiscard]] std::string to_header(const ProspectNetwork& network);

}  // namespace castle
