#include "player/castle/wanderer.h"

namespace castle {

void Wanderer::record(const Step& step) {
  if (step.via) {
    Tally& tally = by_sight_[here_.key()];
    ++tally.taken[index(*step.via)];
    if (!step.sight) ++tally.led_outside[index(*step.via)];
    // Once all the ways on have been tried, they are all fresh again.
    std::uint8_t& tried = tried_after_[trail_];
    tried |= 1 << index(*step.via);
    const int way_back = came_by_ ? 1 << index(opposite(*came_by_)) : 0;
    if ((here_.exits & ~tried & ~way_back) == 0) tried = 0;
  }
  if (!step.sight) return;
  trail_ = passage_of(here_, step);
  here_ = *step.sight;
  came_by_ = step.via;
}

Direction Wanderer::next_exit(Goal goal) {
  constexpr double kTriedOdds = 0.1;
  constexpr double kTurningBackOdds = 0.05;
  constexpr double kWayOutOdds = 0.5;
  constexpr double kEscapeOdds = 1000;
  const Tally& tally = by_sight_[here_.key()];
  const std::uint8_t tried = tried_after_[trail_];
  std::array<double, 6> odds{};
  for (const Direction exit : kDirections) {
    if (!here_.has_exit(exit)) continue;
    const int i = index(exit);
    odds[i] = (came_by_ == opposite(exit) ? kTurningBackOdds : 1) *
              ((tried >> i & 1) != 0 ? kTriedOdds : 1);
    if (2 * tally.led_outside[i] > tally.taken[i])
      odds[i] *= goal == Goal::Escape ? kEscapeOdds : kWayOutOdds;
  }
  return kDirections[random_.weighted(odds)];
}

}  // namespace castle
