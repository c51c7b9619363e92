#include "referee/arena/statistics/match_course.h"

#include <algorithm>

namespace arena {

std::string_view name_of(DeadEnd dead_end) {
  constexpr std::array kNames{"repeats", "unplayed", "disagreement"};
  return kNames[static_cast<int>(dead_end)];
}

void MatchCourse::follow(const GameCounts& counts, const Evidence& evidence) {
  if (ended() || counts.paired == latest_.games) return;
  latest_ = {counts.paired, evidence};
  if (sprt_) judge(counts);
  if (latest_.games % trace_step_ != 0) return;
  trace_.push_back(latest_);
  if (trace_.size() < kMostTracePoints) return;
  trace_step_ *= 2;
  std::erase_if(trace_, [&](const Point& point) { return point.games % trace_step_ != 0; });
}

void MatchCourse::judge(const GameCounts& counts) {
  if (counts.evidence == at_last_news_.evidence) {
    const std::int64_t idle = counts.paired - at_last_news_.paired;
    // Players that have varied get longer to vary again.
    if (idle < std::min<std::int64_t>(patience_ + 10 * counts.evidence, 400)) return;
    const std::int64_t unplayed = counts.unplayed - at_last_news_.unplayed;
    dead_end_ = 2 * unplayed > idle ? DeadEnd::Unplayed : DeadEnd::Repeats;
    return;
  }
  at_last_news_ = counts;
  const auto [all, distinct] = latest_.evidence.readings();
  const SprtVerdict one = sprt_->verdict(all);
  if (one == SprtVerdict::Undecided) return;
  const SprtVerdict other = sprt_->verdict(distinct);
  if (one == other) {
    verdict_ = one;
  } else if (other != SprtVerdict::Undecided) {
    dead_end_ = DeadEnd::Disagreement;
  }
}

std::optional<bool> MatchCourse::passed() const {
  return sprt_ ? std::optional(verdict_ == SprtVerdict::Pass) : std::nullopt;
}

// The ratio drifts towards a bound at about a steady rate.
std::optional<std::int64_t> MatchCourse::expected_games(std::int64_t played) const {
  if (!sprt_) return std::nullopt;
  if (ended()) return played;
  const double ratio = llr();
  const double share = ratio / (ratio > 0 ? sprt_->upper_bound() : sprt_->lower_bound());
  return static_cast<std::int64_t>(static_cast<double>(played + 2) / std::max(share, 0.02));
}

std::vector<MatchCourse::Point> MatchCourse::trace() const {
  std::vector<Point> points = trace_;
  if (latest_.games % trace_step_ != 0) points.push_back(latest_);
  return points;
}

double MatchCourse::llr(const Evidence& evidence) const {
  const auto [all, distinct] = evidence.readings();
  return weaker_claim(sprt_->llr(all), sprt_->llr(distinct), 0);
}

}  // namespace arena
