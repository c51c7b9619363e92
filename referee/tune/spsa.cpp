#include "referee/tune/spsa.h"

#include <algorithm>
#include <cmath>

#include "sim/random.h"

namespace tune {
namespace {

// At the last step, as shares of a parameter's range. Games are so noisy that only a wide nudge
// shows in them. The stride is divided by the root of the steps, so that chance alone carries a
// number equally far in a run of any length.
constexpr double kNudge = 0.16;
constexpr double kStride = 0.2;
constexpr double kNudgeDecay = 0.25;
constexpr double kStrideDecay = 0.6;
// The least that makes the two versions of a whole number differ, wherever it stands.
constexpr double kWholeNudge = 0.501;

}  // namespace

Spsa::Spsa(std::vector<Parameter> parameters, std::int64_t steps, std::uint64_t seed)
    : parameters_(std::move(parameters)), steps_(steps), seed_(seed), sums_(parameters_.size()) {
  for (const Parameter& parameter : parameters_) position_.push_back(parameter.start);
}

double Spsa::direction(std::int64_t step, std::size_t parameter) const {
  return sim::Random::derive(sim::Random::derive(seed_, step), parameter) % 2 == 0 ? 1 : -1;
}

double Spsa::decay(std::int64_t step, double rate) const {
  return std::pow(1.1 / (0.1 + static_cast<double>(step) / static_cast<double>(steps_)), rate);
}

std::array<Values, 2> Spsa::versions(std::int64_t step) const {
  std::array<Values, 2> both;
  for (std::size_t i = 0; i < parameters_.size(); ++i) {
    const Parameter& parameter = parameters_[i];
    const double usual = kNudge * decay(step, kNudgeDecay) * parameter.range();
    // A nudge that a bound cuts short on one side would hide a best value near that bound.
    const double room = std::min(position_[i] - parameter.least, parameter.most - position_[i]);
    const double nudge = direction(step, i) * std::max(std::clamp(room, usual / 2, usual),
                                                       parameter.is_whole ? kWholeNudge : 0);
    both[0].push_back(parameter.rounded(position_[i] + nudge));
    both[1].push_back(parameter.rounded(position_[i] - nudge));
  }
  return both;
}

void Spsa::learn(std::int64_t step, double share) {
  const double lead = share - 0.5;
  squares_ += lead * lead;
  ++learnt_;
  const double stride = kStride * decay(step, kStrideDecay) /
                        std::sqrt(static_cast<double>(steps_)) * lead /
                        std::sqrt(squares_ / learnt_);
  const bool is_late = 2 * (step + 1) > steps_;
  summed_ += is_late ? 1 : 0;
  for (std::size_t i = 0; i < parameters_.size(); ++i) {
    const Parameter& parameter = parameters_[i];
    position_[i] = std::clamp(position_[i] + direction(step, i) * stride * parameter.range(),
                              parameter.least, parameter.most);
    if (is_late) sums_[i] += position_[i];
  }
}

Values Spsa::best() const {
  Values values;
  for (std::size_t i = 0; i < parameters_.size(); ++i) {
    const double mean = summed_ > 0 ? sums_[i] / static_cast<double>(summed_) : position_[i];
    values.push_back(mean == parameters_[i].start ? mean : parameters_[i].rounded(mean));
  }
  return values;
}

}  // namespace tune
