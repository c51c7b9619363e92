#include "player/castle/planner.h"

#include "player/castle/prospect_weights.h"

namespace castle {
namespace {

// How far to look: for how many prospects, and how far beside the nearest. Given more, the network
// hardly ever takes one of them.
constexpr std::size_t kMostProspects = 8;
constexpr double kLongestDetour = 1.5;
constexpr int kLongestWalkToSpareAJump = 20;

// In turns.
constexpr double kMostLeaning = 0.3;
constexpr double kLostCost = 5;
constexpr double kWhimAmongAlikes = 0.5;

// The network was trained where jumps go wrong only so often in a row. Beyond that their cost grows
// without bound, so that every room is reached in the end, whatever the network says.
double jump_cost(const Map& map) {
  constexpr double kUsualWaste = 3;
  return 2 * std::max(0.0, map.entries().wasted() - kUsualWaste);
}

// A guess at the turns from an unexplored cell to the outside, by the most promising side.
double turns_to_outside(const Wing& wing, Point cell) {
  constexpr double kTurnsPerCell = 1.5;
  constexpr double kAlongWall = 4;
  constexpr double kBeyondEdge = 8;
  double fewest = HUGE_VAL;
  for (const Direction side : std::span(kDirections).first(4)) {
    fewest = std::min(fewest, kTurnsPerCell * wing.gap(cell, side) + kAlongWall +
                                  kBeyondEdge * (1 - wing.chance_of_wall(side)));
  }
  return fewest;
}

}  // namespace

std::size_t judge_by_network(std::span<const Prospect> prospects, std::span<const float> costs) {
  const ProspectNetwork& network = kProspectNetwork;
  const auto shared = network.sums(prospects.front().features, 0, Prospect::kSituation);
  const auto total_of = [&](std::size_t i) {
    const auto sums =
        network.sums(prospects[i].features, Prospect::kSituation, Prospect::kFeatureCount, shared);
    return costs[i] - network.output(ProspectNetwork::rectified(sums));
  };
  std::pair<float, std::size_t> best{total_of(0), 0};
  for (std::size_t i = 1; i < prospects.size(); ++i) best = std::min(best, {total_of(i), i});
  return best.second;
}

Planner::Planner(std::uint64_t seed, Judge judge) : random_(seed), judge_(std::move(judge)) {
  for (double& cost : leaning_) cost = kMostLeaning * (2 * random_.unit() - 1);
}

// The nearest way into each of the nearest unexplored cells, and the nearest way out.
void Planner::gather_prospects(const Map& map) {
  prospects_.clear();
  double horizon = HUGE_VAL;
  bool has_jump = false;
  search_.spread(map, [&](int id, int distance) {
    if (distance > horizon || prospects_.size() >= kMostProspects) return false;
    const Map::Room& room = map.room(id);
    const Exits ways_out = map.ways_out(room);
    for (const Direction exit : Each(room.unexplored | ways_out)) {
      const Point cell = room.at + step(exit);
      if ((ways_out & exit_bit(exit)) != 0) {
        if (std::exchange(has_jump, true)) continue;
        horizon = std::min(horizon, distance + jump_cost(map) + kLongestWalkToSpareAJump);
      } else {
        if (std::ranges::count(prospects_, cell, &Prospect::cell) > 0) continue;
        horizon = std::min(horizon, distance * kLongestDetour);
      }
      prospects_.push_back({id, exit, distance, cell, map.chance_outside(room, exit)});
    }
    return true;
  });
}

double Planner::cost_of(const Prospect& prospect, const Map& map) const {
  const double outside = prospect.chance_outside;
  // Where looks repeat, finding one's bearings after a jump is slow.
  const double cost =
      prospect.distance + (map.looks() == Map::Looks::MayRepeat ? outside * kLostCost : 0);
  if (outside == 1) return cost + jump_cost(map);
  const Point way = prospect.cell - map.room(map.here()).at;
  return cost + leaning_[0] * way.x + leaning_[1] * way.y + leaning_[2] * way.floor;
}

Route Planner::explore(const Map& map, int round, double whim) {
  gather_prospects(map);
  if (prospects_.empty()) return {};
  if (prospects_.size() == 1) return search_.route(prospects_[0].room, prospects_[0].exit);
  // Where looks repeat, the same wing may be explored many times, which must be in many ways.
  if (map.looks() == Map::Looks::MayRepeat) whim = std::max(whim, kWhimAmongAlikes);
  surveyor_.describe(prospects_, map, round);
  costs_.clear();
  for (const Prospect& prospect : prospects_)
    costs_.push_back(static_cast<float>(cost_of(prospect, map) + whim * random_.unit()));
  const Prospect& chosen = prospects_[judge_(prospects_, costs_)];
  return search_.route(chosen.room, chosen.exit);
}

Route Planner::escape(const Map& map) {
  // Where looks repeat, the map says too little of walls, so any known way out comes first.
  const double gamble_cost = map.looks() == Map::Looks::Unique ? 0 : 1e6;
  return search_.cheapest(map, [&](int id, Direction exit) {
    const Map::Room& room = map.room(id);
    if (room.link(exit) >= 0) return HUGE_VAL;
    const double inside = 1 - map.chance_outside(room, exit);
    return inside == 0
               ? 0
               : gamble_cost + inside * turns_to_outside(map.wing_of(room), room.at + step(exit));
  });
}

}  // namespace castle
