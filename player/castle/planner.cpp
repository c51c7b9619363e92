#include "player/castle/planner.h"

#include <cmath>

#include "player/castle/exit_costs.h"
#include "sim/random.h"

namespace castle {

std::optional<Direction> Planner::next_exit(const Map& map, Goal goal) {
  seen_in_search_.resize(map.rooms().size());
  seen_in_search_[map.here()] = ++searches_;
  queue_.assign(1, {map.here(), 0, {}});
  const auto cost_of = goal == Goal::Explore ? exploring_cost : escaping_cost;
  std::optional<Direction> best;
  double best_cost = HUGE_VAL;
  for (std::size_t next = 0; next < queue_.size() && queue_[next].distance < best_cost; ++next) {
    const Visit visit = queue_[next];
    const Map::Room& room = map.rooms()[visit.room];
    for (const Direction exit : kDirections) {
      if (!room.sight.has_exit(exit)) continue;
      const Direction first_exit = next == 0 ? exit : visit.first_exit;
      if (const int to = room.link(exit); to >= 0) {
        if (std::exchange(seen_in_search_[to], searches_) != searches_) {
          queue_.push_back({to, visit.distance + 1, first_exit});
        }
        continue;
      }
      const double cost = visit.distance + cost_of(map, room, exit) + whim(map, visit.room, exit);
      if (cost < best_cost) {
        best_cost = cost;
        best = first_exit;
        destination_ = visit.room;
      }
    }
  }
  return best;
}

// The same for an exit every time, so that a walk towards it is never called off by chance.
double Planner::whim(const Map& map, int room, Direction exit) const {
  // Where rooms look alike, the same wing may be explored many times, and must be in many ways.
  const double scale = map.theory() == Theory::Alike ? 1.5 : 0.05;
  return scale * sim::Random(sim::Random::derive(seed_, room * 6 + index(exit))).unit();
}

}  // namespace castle
