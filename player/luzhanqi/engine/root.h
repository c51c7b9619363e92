// The position to move in, with what the engine makes of it before any search.
#pragma once

#include <optional>
#include <vector>

#include "player/luzhanqi/engine/belief.h"
#include "player/luzhanqi/engine/race.h"

namespace luzhanqi {

// Threads may share it only as a constant.
class Root {
 public:
  Root(const Memory& memory, const Weights& weights, const Kernels& kernels, std::uint64_t seed);

  [[nodiscard]] const Memory& memory() const { return memory_; }
  // The memory's, with a belief.
  [[nodiscard]] const Perception& perception() const { return perception_; }
  [[nodiscard]] Belief belief(std::uint64_t seed) const {
    return {perception_.knowledge().deductions(), perception_.enemy_odds(), seed};
  }

  // Every legal move, the policy's favourite first, with `temperature` times its own randomness.
  [[nodiscard]] std::vector<Candidate> candidates(float temperature);
  [[nodiscard]] const StyleOdds& styles();

 private:
  const Memory& memory_;
  std::uint64_t seed_;
  Network network_;
  BeliefNetwork beliefs_;
  Perception perception_;
  std::optional<StyleOdds> styles_;
};

}  // namespace luzhanqi
