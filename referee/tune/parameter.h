// A named number of a player's, with the bounds that it is tuned within.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "referee/host/placeholders.h"

namespace tune {

inline constexpr double kLargestValue = 1e12;

struct Parameter {
  std::string name;
  double start = 0;
  double least = 0;
  double most = 1;
  bool is_whole = false;

  // Reads NAME=START,MIN,MAX, which is whole if none of the three is written with a point or an
  // exponent. Throws std::invalid_argument.
  [[nodiscard]] static Parameter parse(const std::string& text);
  // Throws std::invalid_argument if there is nothing to tune.
  void validate() const;

  [[nodiscard]] double range() const { return most - least; }
  // The nearest value within the bounds that is whole, or has no more digits than could matter.
  [[nodiscard]] double rounded(double value) const;
};

using Values = std::vector<double>;  // One for each parameter.

// As a player is given it.
[[nodiscard]] std::string value_text(double value);
[[nodiscard]] host::Variables variables_of(std::span<const Parameter> parameters,
                                           const Values& values);

}  // namespace tune
