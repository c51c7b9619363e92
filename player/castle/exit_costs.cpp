#include "player/castle/exit_costs.h"

#include <cmath>

namespace castle {
namespace {

// The figures were fitted by stochastic gradient descent on the rounds of one and four explorers.
constexpr double kStrayOutsideCost = 3;
constexpr double kLostWingCost = 20;  // The same, where finding one's bearings again is slow.
constexpr double kLeaveCost = 3;
constexpr double kWastedEntryCost = 2.5;
constexpr double kWayBackCost = 20;
// By how many unexplored cells lie around the new room: filling gaps now saves a walk back later.
constexpr std::array kOpennessCosts{0.4, 0.2, 0.1, 0.1, 0.2, 0.5};
constexpr double kOtherDoorCost = 0.5;
constexpr double kDeadEndCost = 1.3;
constexpr double kNoDoorChance = 4.0 / 9;
// These three divide the work: stay near home, and leave a partner's ground to the partner.
constexpr double kRoamingCost = 0.25;
constexpr double kHearsayCost = 4;
constexpr double kClaimCost = 3;
constexpr double kClaimRadius = 8;

constexpr double kGambleCost = 1e6;

// What the map shows around the unexplored cell behind an exit.
struct Surroundings {
  int open_cells = 0;
  int doors_in = 0;
  bool has_onward_exit = false;  // Unexplored, in a room with one of those doors.
};

bool has_unexplored_exit(const Wing& wing, const Map::Room& room, Direction except) {
  return std::any_of(kDirections.begin(), kDirections.end(), [&](Direction exit) {
    return exit != except && room.sight.has_exit(exit) && room.link(exit) == Map::kUnknown &&
           !wing.is_wall(room.at, exit);
  });
}

Surroundings survey(const Map& map, const Wing& wing, Point cell) {
  Surroundings around;
  for (const Direction side : kDirections) {
    const int id = wing.room_at(cell + step(side));
    if (id == Wing::kEmpty) {
      around.open_cells +=
          !(is_horizontal(side) ? wing.is_wall(cell, side) : wing.is_edge(cell, side));
    } else if (map.rooms()[id].sight.has_exit(opposite(side))) {
      ++around.doors_in;
      around.has_onward_exit |= has_unexplored_exit(wing, map.rooms()[id], opposite(side));
    }
  }
  return around;
}

double shape_cost(const Surroundings& around) {
  return kOpennessCosts[around.open_cells] + (around.doors_in > 1 ? kOtherDoorCost : 0) +
         (around.has_onward_exit ? 0 : kDeadEndCost * std::pow(kNoDoorChance, around.open_cells));
}

int distance_on_floor(Point a, Point b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y); }

double territory_cost(const Map& map, const Map::Room& room, Point cell) {
  constexpr int kSlack = 4;  // Keeps the cost of a step towards home above zero.
  const Point home = map.home().at;
  const int outwards =
      distance_on_floor(cell, home) - distance_on_floor(map.rooms()[map.here()].at, home);
  double cost =
      kRoamingCost * std::max(0, outwards + kSlack) + (room.is_visited ? 0 : kHearsayCost);
  for (const int id : map.claims()) {
    const Map::Room& claimed = map.rooms()[id];
    const int distance =
        distance_on_floor(cell, claimed.at) + std::abs(cell.floor - claimed.at.floor);
    if (claimed.wing == room.wing) cost += kClaimCost * std::max(0.0, 1 - distance / kClaimRadius);
  }
  return cost;
}

// A guess at the turns from an unexplored cell to the outside, by the most promising side.
double turns_to_outside(const Wing& wing, Point cell) {
  constexpr double kTurnsPerCell = 1.5;
  constexpr double kAlongWall = 4;
  constexpr double kBeyondEdge = 7;
  double fewest = HUGE_VAL;
  for (const Direction side : kDirections) {
    if (!is_horizontal(side)) continue;
    fewest = std::min(fewest, kTurnsPerCell * wing.gap(cell, side) +
                                  (wing.has_wall(side) ? kAlongWall : kBeyondEdge));
  }
  return fewest;
}

// Without geometry, the exit opposite to one that led here most likely leads back.
double way_back_cost(const Map::Room& room, Direction exit) {
  return room.is_way_back(exit) ? kWayBackCost : 0;
}

}  // namespace

double exploring_cost(const Map& map, const Map::Room& room, Direction exit) {
  const double outside = map.chance_outside(room, exit);
  // Leaving and re-entering is a jump to a random entrance, which may well be new.
  if (outside == 1) {
    return kLeaveCost + kWastedEntryCost * (1 / std::max(map.chance_of_new_entrance(), 1e-6) - 1);
  }
  const double risk = outside * (map.theory() == Theory::Alike ? kLostWingCost : kStrayOutsideCost);
  if (!map.has_geometry()) return risk + way_back_cost(room, exit);
  const Point cell = room.at + step(exit);
  return risk + shape_cost(survey(map, map.wing_of(room), cell)) + territory_cost(map, room, cell);
}

double escaping_cost(const Map& map, const Map::Room& room, Direction exit) {
  constexpr double kBlindGuess = 10;
  const double outside = map.chance_outside(room, exit);
  if (outside == 1) return 0;
  const double rest = map.has_geometry() ? turns_to_outside(map.wing_of(room), room.at + step(exit))
                                         : kBlindGuess + way_back_cost(room, exit);
  return kGambleCost + (1 - outside) * rest;
}

}  // namespace castle
