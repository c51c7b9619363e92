// Rooms whose positions relative to each other are known. Re-entry loses one's bearings, so a map
// has several wings, until a room shows how two of them fit together.
#pragma once

#include <algorithm>
#include <array>
#include <climits>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "sim/castle/vocabulary.h"

namespace castle {

struct PointHash {
  std::size_t operator()(Point point) const {
    return (std::int64_t{point.floor} * 1021 + point.y) * 1031 + point.x;
  }
};

class Wing {
 public:
  static constexpr int kEmpty = -1;

  void add(int room, Point at) {
    rooms_.push_back(room);
    cells_.emplace(at, room);
    for (const Direction side : kDirections) extend(reach_, at, side);
  }
  // An exit from `at` led, or must lead, outside.
  void add_wall(Point at, Direction side) { extend(wall_, at, side); }
  void add_walls_of(const Wing& other, Point shift) {
    for (const Direction side : kDirections) {
      const int theirs = other.wall_[index(side)];
      int& ours = wall_[index(side)];
      if (theirs != INT_MIN) ours = std::max(ours, theirs + along(shift, side));
    }
  }

  [[nodiscard]] const std::vector<int>& rooms() const { return rooms_; }
  [[nodiscard]] int room_at(Point at) const {
    const auto found = cells_.find(at);
    return found == cells_.end() ? kEmpty : found->second;
  }
  // How much further that way the farthest known room lies.
  [[nodiscard]] int gap(Point at, Direction side) const {
    return reach_[index(side)] - along(at, side);
  }
  [[nodiscard]] bool is_edge(Point at, Direction side) const { return gap(at, side) <= 0; }
  // The castle, taken to be a box, is known to end at that edge.
  [[nodiscard]] bool has_wall(Direction side) const {
    return wall_[index(side)] == reach_[index(side)];
  }
  [[nodiscard]] bool is_wall(Point at, Direction side) const {
    return is_edge(at, side) && has_wall(side);
  }

 private:
  using Bounds = std::array<int, 6>;
  static constexpr Bounds kNoBounds{INT_MIN, INT_MIN, INT_MIN, INT_MIN, INT_MIN, INT_MIN};

  static void extend(Bounds& bounds, Point at, Direction side) {
    bounds[index(side)] = std::max(bounds[index(side)], along(at, side));
  }

  std::vector<int> rooms_;
  std::unordered_map<Point, int, PointHash> cells_;
  Bounds reach_ = kNoBounds;
  Bounds wall_ = kNoBounds;
};

}  // namespace castle
