#include "referee/arena/statistics/pair_sequence.h"

namespace arena {

void PairSequence::add(std::int64_t pair, int half_points) {
  if (verdict_ != SprtVerdict::Undecided) return;
  const auto place = static_cast<std::size_t>(pair - prefix_.pairs());
  if (place >= waiting_.size()) waiting_.resize(place + 1, kMissing);
  waiting_[place] = static_cast<std::int8_t>(half_points);
  while (verdict_ == SprtVerdict::Undecided && !waiting_.empty() && waiting_.front() != kMissing) {
    extend_prefix(waiting_.front());
    waiting_.pop_front();
  }
}

void PairSequence::extend_prefix(int half_points) {
  prefix_.add(half_points);
  if (sprt_) verdict_ = sprt_->verdict(prefix_);
  if (prefix_.pairs() % trace_step_ != 0) return;
  trace_.push_back(prefix_);
  if (trace_.size() < kMostTracePoints) return;
  trace_step_ *= 2;
  std::erase_if(trace_, [&](const Pentanomial& point) { return point.pairs() % trace_step_ != 0; });
}

std::vector<Pentanomial> PairSequence::trace() const {
  std::vector<Pentanomial> points = trace_;
  if (prefix_.pairs() % trace_step_ != 0) points.push_back(prefix_);
  return points;
}

}  // namespace arena
