#include "player/castle/prospect.h"

#include <cmath>
#include <span>

namespace castle {
namespace {

using enum Prospect::Feature;

constexpr float kDoorOdds = 5.0F / 9;  // The generator's, between two neighbours.

float share(double part, double whole) { return static_cast<float>(std::min(1.0, part / whole)); }

int blocks_apart(Point a, Point b) {
  return std::abs(a.x - b.x) + std::abs(a.y - b.y) + std::abs(a.floor - b.floor);
}

// Reads the map around one unexplored cell.
class Surveyor {
 public:
  Surveyor(const Map& map, const Map::Room& room, Point cell, Prospect::Features& features)
      : map_(map), wing_(map.wing_of(room)), cell_(cell), features_(features) {
    for (const Direction side : kDirections) beyond_[index(side)] = 1 - wing_.chance_of_wall(side);
  }

  void survey_sides() {
    features_[kDeadEnd] = features_[kDeadEndAfterNext] = features_[kTightestOnward] = 1;
    for (const Direction side : kDirections) {
      const int id = wing_.room_at(cell_ + step(side));
      if (id == Cells::kEmpty) {
        survey_open_side(side);
        continue;
      }
      note_known(id);
      if (!map_.room(id).sight.has_exit(opposite(side))) continue;
      features_[kDoorsIn] += 0.5F;
      near_[near_count_++] = id;
    }
    features_[kIsRumoured] = wing_.has_rumour(cell_) ? 1 : 0;
  }

  // After survey_sides(), which finds the rooms with a door into the cell.
  void survey_fallbacks() {
    std::size_t next = 0;
    for (int doors = 0; doors < 3; ++doors) {
      float exits = 0;
      for (const std::size_t end = near_count_; next < end; ++next) {
        const Map::Room& room = map_.room(near_[next]);
        for (const Direction exit : kDirections) {
          const int to = room.link(exit);
          if (to >= 0) {
            if (doors < 2) add_near(to);
          } else if (map_.leads_out(room, exit)) {
            features_[kFallbackOut] = std::max(features_[kFallbackOut], 1 - share(doors, 3));
          } else if (to == kUnexplored && room.at + step(exit) != cell_) {
            ++exits;
          }
        }
      }
      features_[kFallback1 + doors] = exits / (exits + 0.5F);
    }
  }

  void survey_pocket() {
    std::array<Point, 8> cells{cell_};
    std::size_t count = 1;
    for (std::size_t next = 0; next < count; ++next) {
      for (const Direction side : kDirections) {
        const Point beside = cells[next] + step(side);
        if (goes_on(cells[next], side) < 0.3F || wing_.has_room(beside) ||
            std::count(cells.begin(), cells.begin() + count, beside) > 0)
          continue;
        if (count == cells.size()) return;
        cells[count++] = beside;
      }
    }
    features_[kPocket] = 1 - static_cast<float>(count) / 12;
  }

  void survey_walls() {
    float from_centre = 0;
    for (const Direction side : kDirections) {
      const int gap = wing_.gap(cell_, side);
      if (!is_horizontal(side) || gap < 0) continue;
      const float wall = 1 - beyond_[index(side)];
      features_[gap == 0 ? kAtWall : kNearWall] += wall / static_cast<float>(std::max(gap, 1));
      from_centre = std::max(from_centre, share(gap, wing_.span(side)));
    }
    features_[kFromCentre] = 2 * from_centre - 1;
  }

 private:
  // The chance that the castle goes on, on this side of a cell.
  [[nodiscard]] float goes_on(Point at, Direction side) const {
    const int gap = wing_.gap(at, side);
    return gap > 0 ? 1 : gap == 0 ? beyond_[index(side)] : is_horizontal(side) ? 0.85F : 0.5F;
  }

  void survey_open_side(Direction side) {
    const float exists = goes_on(cell_, side);
    if (exists == 0) return;
    const Point next = cell_ + step(side);
    float open_sides = 0;
    float dead_end = 1;
    bool is_frontier = false;
    for (const Direction onward : kDirections) {
      if (onward == opposite(side)) continue;
      if (const int id = wing_.room_at(next + step(onward)); id != Cells::kEmpty) {
        note_known(id);
        is_frontier |= map_.room(id).sight.has_exit(opposite(onward));
      } else {
        open_sides += goes_on(next, onward);
        dead_end *= 1 - kDoorOdds * goes_on(next, onward);
      }
    }
    features_[is_horizontal(side) ? kOpenSides : kOpenStairs] += exists / 2;
    features_[kDeadEnd] *= 1 - kDoorOdds * exists;
    features_[kDeadEndAfterNext] *= 1 - kDoorOdds * exists * (1 - dead_end);
    if (is_frontier) features_[kOnwardToFrontier] += exists / 2;
    if (wing_.has_rumour(next)) features_[kRumoursAround] += 0.3F;
    if (exists < 0.5F) return;
    features_[kTightestOnward] = std::min(features_[kTightestOnward], open_sides / 4);
    features_[kWidestOnward] = std::max(features_[kWidestOnward], open_sides / 4);
  }

  void note_known(int id) {
    features_[kKnownAround] += 0.1F;
    if (!map_.room(id).is_visited) features_[kHearsayAround] += 0.1F;
  }

  void add_near(int id) {
    const auto end = near_.begin() + near_count_;
    if (std::find(near_.begin(), end, id) == end) near_[near_count_++] = id;
  }

  const Map& map_;
  const Wing& wing_;
  Point cell_;
  Prospect::Features& features_;
  std::array<float, 6> beyond_{};
  std::array<int, 62> near_{};  // A grid has so many cells within three steps.
  std::size_t near_count_ = 0;
};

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

}  // namespace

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
  for (const Direction side : kDirections) features[kWalls] += wing.has_wall(side) ? 0.25F : 0;
  features[kWingShare] = share(static_cast<double>(wing.rooms().size()), map.size());
  features[kNewEntrance] = static_cast<float>(map.entries().chance_of_new());
  features[kHearsayShare] = 1 - share(map.visited(), map.size());
  for (const Direction side : std::span(kDirections).first(4)) {
    const int length = largest.span(kDirections[index(side) ^ 2]);
    features[kRimKnown] += share(largest.rooms_at_edge(side), floors * length) / 2;
  }
  return features;
}

void describe(Prospect& prospect, const Map& map, int round) {
  Prospect::Features& features = prospect.features;
  const Map::Room& room = map.room(prospect.room);
  features[kDistance] = 3 * share(prospect.distance, 15);
  features[kIsHere] = prospect.distance == 0 ? 1 : 0;
  features[kIsNextDoor] = prospect.distance == 1 ? 1 : 0;
  for (const Direction exit : kDirections) {
    if (exit != prospect.exit && room.link(exit) == kUnexplored && !map.leads_out(room, exit))
      features[kOtherExits] += 0.5F;
  }
  if (map.leads_out(room, prospect.exit)) {
    features[kIsJump] = 1;
    return;
  }
  features[kChanceOutside] = static_cast<float>(map.chance_outside(room, prospect.exit));
  features[kIsStairs] = is_horizontal(prospect.exit) ? 0 : 1;

  const Point cell = room.at + step(prospect.exit);
  Surveyor surveyor(map, room, cell, features);
  surveyor.survey_sides();
  surveyor.survey_fallbacks();
  surveyor.survey_pocket();
  surveyor.survey_walls();
  const Point home = map.home().at;
  const int outwards = blocks_apart(cell, home) - blocks_apart(map.room(map.here()).at, home);
  features[kOutwards] = static_cast<float>(std::clamp(outwards, -4, 4)) / 3;
  features[kFromHome] = share(blocks_apart(cell, home), 15);

  if (!room.is_visited) {
    features[kIsHearsay] = 1;
    features[kStaleness] = std::sqrt(share(std::max(0, round - room.reported), 100));
  }
  describe_claims(features, map, cell, round);
}

}  // namespace castle
