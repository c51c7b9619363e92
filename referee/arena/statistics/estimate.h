// Means and proportions, with 95% intervals.
#pragma once

#include <cmath>
#include <cstdint>
#include <optional>

namespace arena {

// A value needs one observation, and a mean's interval needs two that are new.
struct Estimate {
  std::optional<double> value{};
  std::optional<double> low{};
  std::optional<double> high{};
};

// The values that are possible, and so the means too.
struct Range {
  double least = -HUGE_VAL;
  double most = HUGE_VAL;
};

// Whole numbers, read with and without their repeats as Evidence is. An estimate is that of them
// all. Its interval spans both readings, and is as wide as the number of new values makes it.
class Sample {
 public:
  void add(std::int64_t value, bool is_new = true);

  [[nodiscard]] std::int64_t count() const { return all_.count; }
  [[nodiscard]] std::int64_t count_of_new() const { return distinct_.count; }
  // With Student's interval, cut to what is possible.
  [[nodiscard]] Estimate mean(Range possible) const;
  // The share of ones among ones and zeros, with Wilson's interval, which stays honest when all or
  // none succeed.
  [[nodiscard]] Estimate proportion() const;

 private:
  struct Sums {
    std::int64_t count = 0;
    double values = 0;
    double squares = 0;

    void add(double value);
    [[nodiscard]] double mean() const { return values / static_cast<double>(count); }
    // These are for `n` observations that are spread as the summed ones are.
    [[nodiscard]] Range student(double n) const;
    [[nodiscard]] Range wilson(double n) const;
  };

  [[nodiscard]] Estimate estimate(Range (Sums::*interval)(double) const, int fewest,
                                  Range possible) const;

  Sums all_;
  Sums distinct_;
};

}  // namespace arena
