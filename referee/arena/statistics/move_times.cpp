#include "referee/arena/statistics/move_times.h"

#include <algorithm>
#include <bit>

namespace arena {
namespace {

// The middle of the times that share their leading six bits with this one.
std::int64_t bucket_of(std::int64_t time) {
  const int dropped = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(time))) - 6;
  return dropped <= 0 ? time : (time >> dropped << dropped) | std::int64_t{1} << (dropped - 1);
}

}  // namespace

void MoveTimes::add(std::int64_t time, std::int64_t moves) {
  buckets_[bucket_of(std::max<std::int64_t>(time, 0))] += moves;
  worst_ = std::max(worst_, time);
}

void MoveTimes::add(const MoveTimes& other) {
  for (const auto& [time, count] : other.buckets_) buckets_[time] += count;
  worst_ = std::max(worst_, other.worst_);
}

std::int64_t MoveTimes::moves() const {
  std::int64_t sum = 0;
  for (const auto& [time, count] : buckets_) sum += count;
  return sum;
}

std::int64_t MoveTimes::quantile(double share) const {
  double wanted = share * static_cast<double>(moves());
  for (const auto& [time, count] : buckets()) {
    wanted -= static_cast<double>(count);
    if (wanted <= 0) return time;
  }
  return worst_;
}

MoveTimes::Buckets MoveTimes::buckets() const {
  Buckets result = buckets_;
  if (auto slowest = result.extract(bucket_of(worst_))) result[worst_] = slowest.mapped();
  return result;
}

}  // namespace arena
