// Rooms whose positions relative to each other are known. Re-entry loses one's bearings, so a map
// has several wings, until a room shows how two of them fit together.
#pragma once

#include <array>
#include <climits>
#include <vector>

#include "player/castle/cells.h"
#include "player/castle/sight.h"

namespace castle {

class Wing {
 public:
  void add(int room, Point at, Sight sight);
  // An exit from `at` led, or must lead, outside.
  void add_wall(Point at, Direction side);
  // Somebody says that the room in this cell has been searched.
  void add_rumour(Point at) { rumours_.set(at, 0); }
  void add_walls_and_rumours_of(const Wing& other, Point shift);

  [[nodiscard]] const std::vector<int>& rooms() const { return rooms_; }
  [[nodiscard]] int room_at(Point at) const { return cells_.at(at); }
  [[nodiscard]] bool has_room(Point at) const { return cells_.contains(at); }
  [[nodiscard]] bool has_rumour(Point at) const { return rumours_.contains(at); }

  // How much further that way the farthest known room lies.
  [[nodiscard]] int gap(Point at, Direction side) const {
    return reach_[index(side)] - along(at, side);
  }
  // How many cells the known rooms span, that way and back.
  [[nodiscard]] int span(Direction side) const {
    return reach_[index(side)] + reach_[index(opposite(side))] + 1;
  }
  [[nodiscard]] bool is_edge(Point at, Direction side) const { return gap(at, side) <= 0; }
  [[nodiscard]] int rooms_at_edge(Direction side) const { return at_edge_[index(side)]; }
  // The castle, taken to be a box, is known to end at that edge.
  [[nodiscard]] bool has_wall(Direction side) const {
    return wall_[index(side)] == reach_[index(side)];
  }
  [[nodiscard]] bool is_wall(Point at, Direction side) const {
    return is_edge(at, side) && has_wall(side);
  }
  // The chance that it does, if it was built as the 2008 referee built castles.
  [[nodiscard]] float chance_of_wall(Direction side) const;

 private:
  using Bounds = std::array<int, 6>;
  static constexpr Bounds kNoBounds{INT_MIN, INT_MIN, INT_MIN, INT_MIN, INT_MIN, INT_MIN};

  std::vector<int> rooms_;
  Cells cells_;
  Cells rumours_;
  Bounds reach_ = kNoBounds;
  Bounds wall_ = kNoBounds;
  std::array<int, 6> at_edge_{};
  // How much likelier a wall makes the exits that the rooms at each edge have, and lack.
  std::array<float, 6> evidence_{};
};

}  // namespace castle
