// The sequential probability ratio test: stop as soon as the pairs tell two Elo differences apart.
#pragma once

#include <string_view>

#include "referee/arena/statistics/pentanomial.h"

namespace arena {

enum class SprtVerdict {
  Undecided,
  Pass,     // H1 is accepted.
  Fail,     // H0 is accepted.
  Between,  // The difference is clearly above elo0 and below elo1, and no nearer to either.
};

[[nodiscard]] std::string_view name_of(SprtVerdict verdict);

struct Sprt {
  double elo0 = 0;          // H0: the difference is this.
  double elo1 = 5;          // H1: the difference is this, which is more.
  double alpha = 0.05;      // The chance to pass when H0 is true.
  double beta = 0.05;       // The chance to fail when H1 is true.
  bool normalised = false;  // The differences are in normalised Elo.
  // Whether it discounts a ratio that rests on few pairs among many level ones. A test that was
  // begun without this keeps its verdict.
  bool wary = true;

  // Throws std::invalid_argument if the figures make no test.
  void validate() const;

  [[nodiscard]] double lower_bound() const;
  [[nodiscard]] double upper_bound() const;
  // The log of the likelihood ratio, H1 to H0.
  [[nodiscard]] double llr(const Pentanomial& results) const;
  [[nodiscard]] SprtVerdict verdict(const Pentanomial& results) const;
};

}  // namespace arena
