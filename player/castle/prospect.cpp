#include "player/castle/prospect.h"

#include <cmath>
#include <span>

namespace castle {
namespace {

using enum Prospect::Feature;

constexpr float kOpennessOfNoPocket = 4.5F;
constexpr float kDoorOdds = 5.0F / 9;  // The generator's, between two neighbours.

float share(auto part, auto whole) {
  return std::min(1.0F, static_cast<float>(part) / static_cast<float>(whole));
}

int blocks_apart(Point a, Point b) {
  return std::abs(a.x - b.x) + std::abs(a.y - b.y) + std::abs(a.floor - b.floor);
}

// The chance that the castle goes on, on each side of a cell.
using Chances = std::array<float, 6>;

// Of the cells beyond some open sides: how many there are, and the chance of a door to none.
struct Openness {
  float sides = 0;
  float dead_end = 1;
  float one_door = 0;
};

Openness openness_of(Exits open, const Chances& goes_on) {
  Openness openness;
#pragma GCC unroll 6
  for (std::size_t side = 0; side < goes_on.size(); ++side) {
    const float exists = goes_on[side] * static_cast<float>(open >> side & 1);
    openness.sides += exists;
    openness.one_door += kDoorOdds * exists * (openness.dead_end - openness.one_door);
    openness.dead_end *= 1 - kDoorOdds * exists;
  }
  return openness;
}

// A partner's ground spreads from its claim like a random walk.
void describe_claims(Prospect::Features& features, const Map& map, Point cell, int round) {
  const Map::Room& here = map.room(map.here());
  for (const Map::Claim& claim : map.claims()) {
    const Map::Room& claimed = map.room(claim.room);
    if (claimed.wing != here.wing) continue;
    const float radius = 2 + 0.6F * std::sqrt(static_cast<float>(std::max(0, round - claim.round)));
    const auto nearness = [&](Point at, float scale) {
      const float apart = static_cast<float>(blocks_apart(at, claimed.at)) / (radius * scale);
      return 1 / (1 + apart * apart * apart);
    };
    features[kClaimNear] += nearness(cell, 0.8F);
    features[kClaimWide] += nearness(cell, 2) / 2;
    features[kTowardsClaims] += 3 * (nearness(cell, 1.5F) - nearness(here.at, 1.5F));
  }
}

Prospect::Features situation_of(const Map& map) {
  const Wing& largest = map.largest_wing();
  const Wing& wing = map.wing_of(map.room(map.here()));
  const int floors = largest.span(Direction::Up);
  const double box = 1.0 * floors * largest.span(Direction::East) * largest.span(Direction::South);
  Prospect::Features features{};
  features[kOne] = 1;
  features[kKnownRooms] = std::sqrt(share(map.size(), 600));
  features[kFloors] = share(floors - 1, 3);
  features[kFill] = share(static_cast<double>(largest.rooms().size()), box);
  features[kWalls] = 0.25F * static_cast<float>(count_of(wing.walls()));
  features[kWingShare] = share(static_cast<double>(wing.rooms().size()), map.size());
  features[kNewEntrance] = static_cast<float>(map.entries().chance_of_new());
  features[kHearsayShare] = 1 - share(map.visited(), map.size());
  for (const Direction side : std::span(kDirections).first(4)) {
    const int length = largest.span(kDirections[index(side) ^ 2]);
    features[kRimKnown] += share(largest.rooms_at_edge(side), floors * length) / 2;
  }
  return features;
}

}  // namespace

// One look at the map, for all the prospects of a turn.
class Surveyor::Survey {
 public:
  Survey(Surveyor& surveyor, const Map& map, int round)
      : surveyor_(surveyor), map_(map), wing_(map.wing_of(map.room(map.here()))), round_(round) {
    for (const Direction side : kDirections) {
      const float beyond = 1 - wing_.chance_of_wall(side);
      goes_on_[index(side)] = {is_horizontal(side) ? 0.85F : 0.5F, beyond, 1};
      closed_ |= beyond < 0.3F ? exit_bit(side) : 0;
    }
  }

  void describe(Prospect& prospect) {
    Prospect::Features& features = prospect.features;
    const Map::Room& room = map_.room(prospect.room);
    const Exits ways_out = map_.ways_out(room);
    features[kDistance] = 3 * share(prospect.distance, 15);
    features[kIsHere] = prospect.distance == 0 ? 1 : 0;
    features[kIsNextDoor] = prospect.distance == 1 ? 1 : 0;
    features[kOtherExits] = halves(room.unexplored & ~ways_out & ~exit_bit(prospect.exit));
    if ((ways_out & exit_bit(prospect.exit)) != 0) {
      features[kIsJump] = 1;
      return;
    }
    features[kChanceOutside] = static_cast<float>(prospect.chance_outside);
    features[kIsStairs] = is_horizontal(prospect.exit) ? 0 : 1;

    const Point at = prospect.cell;
    const float openness = survey_sides(features, at);
    const auto retreat = static_cast<float>(survey_fallbacks(features, at));
    features[kTrap] = features[kDeadEnd] * retreat / 2;
    features[kTrapAfterNext] = features[kDeadEndAfterNext] * retreat / 2;
    if (openness < kOpennessOfNoPocket) survey_pocket(features, at);
    survey_walls(features, at);
    const Point home = map_.home().at;
    const int outwards = blocks_apart(at, home) - blocks_apart(map_.room(map_.here()).at, home);
    features[kOutwards] = static_cast<float>(std::clamp(outwards, -4, 4)) / 3;
    features[kFromHome] = share(blocks_apart(at, home), 15);

    if (!room.is_visited) {
      features[kIsHearsay] = 1;
      features[kStaleness] = std::sqrt(share(std::max(0, round_ - room.reported), 100));
    }
    describe_claims(features, map_, at, round_);
  }

 private:
  static float halves(Exits exits) { return 0.5F * static_cast<float>(count_of(exits)); }

  [[nodiscard]] float goes_on(std::size_t side, int gap) const {
    return goes_on_[side][(gap >= 0 ? 1 : 0) + (gap > 0 ? 1 : 0)];
  }

  // Returns how many open sides the unexplored cells beside this one have.
  float survey_sides(Prospect::Features& features, Point at) const {
    const Wing::Cell cell = wing_.cell(at);
    const std::array<int, 6> gaps = wing_.gaps(at);
    Chances chances;
    Exits open = 0;
#pragma GCC unroll 6
    for (std::size_t side = 0; side < chances.size(); ++side) {
      chances[side] = goes_on(side, gaps[side]);
      open |= (chances[side] > 0 ? 1 : 0) << side;
    }
    float openness = 0;
    int known = count_of(cell.known);
    int heard = count_of(cell.heard & cell.known);
    features[kDeadEnd] = features[kDeadEndAfterNext] = features[kTightestOnward] = 1;
    for (const Direction side : Each(open & ~cell.known)) {
      const float exists = chances[index(side)];
      const Wing::Cell next = wing_.cell(at + step(side));
      Chances further = chances;
      further[index(side)] = goes_on(index(side), gaps[index(side)] - 1);
      const Openness onward = openness_of(~next.known & ~exit_bit(opposite(side)), further);
      const float is_frontier = next.doors != 0 ? 1 : 0;
      openness += exists * onward.sides;
      known += count_of(next.known);
      heard += count_of(next.heard & next.known);
      features[is_horizontal(side) ? kOpenSides : kOpenStairs] += exists / 2;
      features[kDeadEndAfterNext] *= 1 - kDoorOdds * exists * (1 - onward.dead_end);
      features[kOnwardToFrontier] += is_frontier * exists / 2;
      features[kOnwardHidden] += (1 - is_frontier) * exists * onward.dead_end;
      features[kOnwardStranded] += exists * onward.dead_end;
      features[kOnwardNarrow] += exists * onward.one_door;
      features[kNarrow] += kDoorOdds * exists * (features[kDeadEnd] - features[kNarrow]);
      features[kRumoursAround] += next.is_rumoured ? 0.3F : 0;
      features[kDeadEnd] *= 1 - kDoorOdds * exists;
      if (exists < 0.5F) continue;
      features[kTightestOnward] = std::min(features[kTightestOnward], onward.sides / 4);
      features[kWidestOnward] = std::max(features[kWidestOnward], onward.sides / 4);
    }
    features[kDoorsIn] = halves(cell.doors);
    features[kKnownAround] = 0.1F * static_cast<float>(known);
    features[kHearsayAround] = 0.1F * static_cast<float>(heard);
    features[kIsRumoured] = cell.is_rumoured ? 1 : 0;
    return openness;
  }

  // Returns about how many turns a dead end there would waste.
  int survey_fallbacks(Prospect::Features& features, Point at) {
    const std::uint32_t walk = ++surveyor_.walks_;
    std::array<int, 63> near;  // A grid has 62 cells within three steps.
    std::size_t count = 0;
    const auto add_near = [&](int id) {
      near[count] = id;
      count += std::exchange(surveyor_.marks_[id], walk) != walk ? 1 : 0;
    };
    for (const Direction side : Each(wing_.cell(at).doors))
      add_near(wing_.room_at(at + step(side)));
    int exits = -static_cast<int>(count);  // Those into the cell itself do not count.
    int retreat = 5;
    std::size_t next = 0;
    for (int doors = 0; doors < 3; ++doors, exits = 0) {
      Exits any_out = 0;
      for (const std::size_t end = count; next < end; ++next) {
        const Map::Room& room = map_.room(near[next]);
        const Exits ways_out = map_.ways_out(room);
        any_out |= ways_out;
        exits += count_of(room.unexplored & ~ways_out);
        if (doors == 2) continue;
        for (const Direction exit : Each(room.inner)) add_near(room.link(exit));
      }
      const auto found = static_cast<float>(std::max(exits, 0));
      features[kFallback1 + doors] = found / (found + 0.5F);
      features[kFallbackOut] =
          std::max(features[kFallbackOut], any_out != 0 ? 1 - share(doors, 3) : 0);
      retreat = std::min(retreat, exits > 0 ? doors + 1 : any_out != 0 ? doors + 2 : retreat);
    }
    return retreat;
  }

  void survey_pocket(Prospect::Features& features, Point at) const {
    constexpr std::size_t kLargest = 8;
    std::array<Point, kLargest> cells;
    std::array<std::uint64_t, kLargest> keys;
    cells[0] = at;
    keys.fill(key_of(at));
    std::size_t count = 1;
    int doors = 0;
    for (std::size_t next = 0; next < count; ++next) {
      const Wing::Cell& cell = wing_.cell(cells[next]);
      doors += count_of(cell.doors);
      const Exits closed = closed_ & wing_.edges(cells[next]);
      for (const Direction side : Each(kAllSides & ~cell.known & ~closed)) {
        const Point beside = cells[next] + step(side);
        if (std::ranges::count(keys, key_of(beside)) > 0) continue;
        if (count == kLargest) return;
        keys[count] = key_of(beside);
        cells[count++] = beside;
      }
    }
    features[kPocket] = 1 - static_cast<float>(count) / 12;
    features[kPocketDoors] = share(doors - 1, 4);
  }

  void survey_walls(Prospect::Features& features, Point at) const {
    const std::array<int, 6> gaps = wing_.gaps(at);
    float from_centre = 0;
#pragma GCC unroll 4
    for (std::size_t side = 0; side < 4; ++side) {
      const int gap = gaps[side];
      const float wall = (1 - goes_on(side, 0)) / static_cast<float>(std::max(gap, 1));
      features[kAtWall] += wall * static_cast<float>(gap == 0);
      features[kNearWall] += wall * static_cast<float>(gap > 0);
      from_centre = std::max(from_centre, share(gap, wing_.span(kDirections[side])));
    }
    features[kFromCentre] = 2 * from_centre - 1;
  }

  Surveyor& surveyor_;
  const Map& map_;
  const Wing& wing_;
  int round_;
  // By side, for a cell that is beyond the known rooms, at their edge, and within them.
  std::array<std::array<float, 3>, 6> goes_on_{};
  Exits closed_ = 0;  // The edges that are probably walls.
};

void Surveyor::describe(std::span<Prospect> prospects, const Map& map, int round) {
  if (std::ssize(marks_) < map.size()) marks_.resize(2 * static_cast<std::size_t>(map.size()));
  const Prospect::Features situation = situation_of(map);
  Survey survey(*this, map, round);
  for (Prospect& prospect : prospects) {
    prospect.features = situation;
    survey.describe(prospect);
    float nearness = -1;  // It is not its own neighbour.
    for (const Prospect& other : prospects)
      nearness += 1 / static_cast<float>(1 + blocks_apart(prospect.cell, other.cell));
    prospect.features[kCluster] = nearness / 2;
  }
}

}  // namespace castle
