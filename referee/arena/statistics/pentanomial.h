// The results of game pairs, and how well each expected score explains them.
#pragma once

#include <array>
#include <cstdint>

namespace arena {

// Pairs counted by the half points, 0 to 4, that one player took from the two games. The pair is
// the unit of evidence because the advantage of a seat cancels inside it.
struct Pentanomial {
  std::array<std::int64_t, 5> counts{};
  double weight = 1;  // How much of an independent pair each of them is worth.

  void add(int half_points) { ++counts[half_points]; }
  [[nodiscard]] std::int64_t pairs() const;
  // How many independent pairs they are worth in all.
  [[nodiscard]] double size() const { return weight * static_cast<double>(pairs()); }
  // The share of the points taken: a half when there are no pairs.
  [[nodiscard]] double score() const;
  // The log-likelihood lost by insisting that the expected score is `expected`, in (0, 1): zero at
  // score(), growing on both sides. Outcomes that were never seen may still be given weight, so a
  // run of equal results is not taken for certainty, as it is by a sample variance of zero.
  [[nodiscard]] double misfit(double expected) const;

  // How far score() is above a half, in standard deviations of one pair: infinite if they are all
  // alike and not level.
  [[nodiscard]] double standard_lead() const;
  // As misfit(), for insisting on that figure. It must be within 1.3 of zero.
  [[nodiscard]] double misfit_of_standard_lead(double lead) const;

  bool operator==(const Pentanomial&) const = default;
};

}  // namespace arena
