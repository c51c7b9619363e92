// A histogram of move times, whose size does not depend on the number of moves.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace arena {

// Times are microseconds. The worst is exact; quantiles are within 2%.
class MoveTimes {
 public:
  // A typical time, and how many had it, in the order of the times.
  using Buckets = std::vector<std::pair<std::int64_t, std::int64_t>>;

  void add(std::int64_t time, std::int64_t moves = 1);
  void add(const MoveTimes& other);

  [[nodiscard]] std::int64_t moves() const;
  // The time that `share` of the moves did not exceed; zero when there are none.
  [[nodiscard]] std::int64_t quantile(double share) const;
  [[nodiscard]] std::int64_t worst() const { return worst_; }
  // With the worst time standing for its own bucket, so that adding these again loses nothing.
  [[nodiscard]] Buckets buckets() const;

 private:
  void count(std::int64_t bucket, std::int64_t moves);

  Buckets buckets_;
  std::int64_t worst_ = 0;
};

}  // namespace arena
