// Means and proportions, with 95% intervals.
#pragma once

#include <cstdint>
#include <optional>

namespace arena {

// A value needs one observation, and a mean's interval needs two.
struct Estimate {
  std::optional<double> value{};
  std::optional<double> low{};
  std::optional<double> high{};
};

// Wilson's interval, which stays honest when all or none succeed.
[[nodiscard]] Estimate proportion(std::int64_t successes, std::int64_t trials);

// Whole numbers, whose sums are exact: the order in which they come does not show in the result.
class Sample {
 public:
  void add(std::int64_t value);

  [[nodiscard]] std::int64_t count() const { return count_; }
  // With Student's interval.
  [[nodiscard]] Estimate mean() const;

 private:
  std::int64_t count_ = 0;
  double sum_ = 0;
  double sum_of_squares_ = 0;
};

}  // namespace arena
