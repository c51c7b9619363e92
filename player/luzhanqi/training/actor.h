// One seat that the policy plays in training, with no search.
#pragma once

#include "player/luzhanqi/engine/style.h"

namespace luzhanqi {

class Actor {
 public:
  Actor(const Weights& weights, const Knowledge& knowledge)
      : network_(weights), beliefs_(weights), perception_(knowledge) {}

  [[nodiscard]] const Perception& perception() const { return perception_; }
  [[nodiscard]] Evidence evidence() const { return {perception_, history_}; }
  // As choose() left it.
  [[nodiscard]] Network& network() { return network_; }

  // As for Knowledge.
  std::optional<Ply> hear(const Event& event);
  void apply(const Ply& ply);
  // Unless it is up to date.
  void renew_belief();

  struct Choice {
    Move move;
    int index;  // Among the legal moves.
    float chance;
  };
  [[nodiscard]] Choice choose(Style style, sim::Random& random);

 private:
  Network network_;
  BeliefNetwork beliefs_;
  Perception perception_;
  History history_{kFar};
  bool has_belief_ = false;
};

}  // namespace luzhanqi
