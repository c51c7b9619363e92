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
  // What is known of a place on the grid, and of the six beside it.
  struct Cell {
    int room = Cells::kEmpty;
    Exits known = 0;  // The sides on which there is a room,
    Exits doors = 0;  // those whose room has an exit this way,
    Exits heard = 0;  // and those that somebody else says have been searched.
    bool is_rumoured = false;
  };

  void add(int room, Point at, Sight sight);
  // An exit from `at` led, or must lead, outside.
  void add_wall(Point at, Direction side);
  // Somebody says that the room in this cell has been searched.
  void add_rumour(Point at);
  void add_walls_and_rumours_of(const Wing& other, Point shift);

  [[nodiscard]] const std::vector<int>& rooms() const { return rooms_; }
  [[nodiscard]] const Cell& cell(Point at) const { return cells_.at(key_of(at)); }
  [[nodiscard]] int room_at(Point at) const { return cell(at).room; }
  [[nodiscard]] bool has_room(Point at) const { return room_at(at) != Cells::kEmpty; }
  [[nodiscard]] bool has_rumour(Point at) const { return cell(at).is_rumoured; }

  // How much further that way the farthest known room lies.
  [[nodiscard]] int gap(Point at, Direction side) const {
    return reach_[index(side)] - along(at, side);
  }
  // The same for every side.
  [[nodiscard]] std::array<int, 6> gaps(Point at) const {
    return {reach_[0] + at.y, reach_[1] - at.y,     reach_[2] - at.x,
            reach_[3] + at.x, reach_[4] - at.floor, reach_[5] + at.floor};
  }
  // How many cells the known rooms span, that way and back.
  [[nodiscard]] int span(Direction side) const {
    return reach_[index(side)] + reach_[index(opposite(side))] + 1;
  }
  // The sides on which no known room lies further out.
  [[nodiscard]] Exits edges(Point at) const {
    const std::array<int, 6> left = gaps(at);
    return sides_where([&](Direction side) { return left[index(side)] <= 0; });
  }
  [[nodiscard]] bool is_edge(Point at, Direction side) const { return gap(at, side) <= 0; }
  [[nodiscard]] int rooms_at_edge(Direction side) const { return at_edge_[index(side)]; }
  // The edges at which the castle, taken to be a box, is known to end.
  [[nodiscard]] Exits walls() const { return walls_; }
  // The chance that it ends at an edge, if it was built as the 2008 referee built castles.
  [[nodiscard]] float chance_of_wall(Direction side) const;

 private:
  using Bounds = std::array<int, 6>;
  static constexpr Bounds kNoBounds{INT_MIN, INT_MIN, INT_MIN, INT_MIN, INT_MIN, INT_MIN};

  void find_walls();

  std::vector<int> rooms_;
  Table<Cell> cells_;
  std::vector<Point> rumours_;
  Bounds reach_ = kNoBounds;
  Bounds wall_ = kNoBounds;
  Exits walls_ = 0;
  std::array<int, 6> at_edge_{};
  // How much likelier a wall makes the exits that the rooms at each edge have, and lack.
  std::array<float, 6> evidence_{};
};

}  // namespace castle
