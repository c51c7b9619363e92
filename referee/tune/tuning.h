// What a tuning adds to the plan of a run in which a player meets itself, in pairs of games.
#pragma once

#include "referee/arena/plan.h"
#include "referee/tune/parameter.h"

namespace tune {

inline constexpr std::size_t kMostParameters = 100;

struct Tuning {
  std::string player;  // With its placeholders.
  std::vector<Parameter> parameters;
  // So many games tune. In the rest of the run, the tuned values meet the starting ones.
  arena::GameNumber games = 0;
  std::uint64_t seed = 0;

  // Throws std::invalid_argument, with the cause, if the player could not be given the numbers.
  void validate() const;
  [[nodiscard]] Values start() const;

  void store_in(arena::Plan& plan) const;
  // Throws base::FormatError or std::invalid_argument.
  [[nodiscard]] static Tuning of(const arena::Plan& plan);
};

}  // namespace tune
