// Simultaneous perturbation (SPSA): each step sets two nearby versions against each other, with
// every number nudged up in one and down in the other, and moves towards whichever did better.
#pragma once

#include <array>
#include <cstdint>

#include "referee/tune/parameter.h"

namespace tune {

// Steps count from 0. Its sizes follow from the bounds, the number of steps and the noise that it
// meets, so there is nothing to set.
class Spsa {
 public:
  Spsa(std::vector<Parameter> parameters, std::int64_t steps, std::uint64_t seed);

  // The two versions for a step, which may be asked for before earlier ones have been learnt from.
  [[nodiscard]] std::array<Values, 2> versions(std::int64_t step) const;
  // Takes the first version's share of the step's point. Steps come in rising order.
  void learn(std::int64_t step, double share);

  [[nodiscard]] const Values& position() const { return position_; }
  // The mean position in the second half of the steps, which has far less noise than the last.
  [[nodiscard]] Values best() const;

 private:
  // One or minus one: which way a parameter is nudged in the first version.
  [[nodiscard]] double direction(std::int64_t step, std::size_t parameter) const;
  // How many times its last size something is at this step, if it shrinks at that `rate`.
  [[nodiscard]] double decay(std::int64_t step, double rate) const;

  std::vector<Parameter> parameters_;
  std::int64_t steps_;
  std::uint64_t seed_;
  Values position_;
  Values sums_;
  std::int64_t summed_ = 0;
  // Of the shares' distances from a half. They begin with a guess, so no first step is huge.
  double squares_ = 0.1;
  double learnt_ = 2;
};

}  // namespace tune
