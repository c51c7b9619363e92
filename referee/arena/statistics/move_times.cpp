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

void MoveTimes::count(std::int64_t bucket, std::int64_t moves) {
  const auto place = std::ranges::lower_bound(buckets_, bucket, {}, &Buckets::value_type::first);
  if (place != buckets_.end() && place->first == bucket) {
    place->second += moves;
  } else {
    buckets_.emplace(place, bucket, moves);
  }
}

void MoveTimes::add(std::int64_t time, std::int64_t moves) {
  count(bucket_of(std::max<std::int64_t>(time, 0)), moves);
  worst_ = std::max(worst_, time);
}

void MoveTimes::add(const MoveTimes& other) {
  for (const auto& [time, moves] : other.buckets_) count(time, moves);
  worst_ = std::max(worst_, other.worst_);
}

std::int64_t MoveTimes::moves() const {
  std::int64_t sum = 0;
  for (const auto& [time, moves] : buckets_) sum += moves;
  return sum;
}

std::int64_t MoveTimes::quantile(double share) const {
  double wanted = share * static_cast<double>(moves());
  for (const auto& [time, had_it] : buckets()) {
    wanted -= static_cast<double>(had_it);
    if (wanted <= 0) return time;
  }
  return worst_;
}

MoveTimes::Buckets MoveTimes::buckets() const {
  Buckets result = buckets_;
  if (!result.empty()) result.back().first = worst_;
  return result;
}

}  // namespace arena
