#include "player/castle/wing.h"

#include <algorithm>

namespace castle {

// A side has a door 5 times in 9. In a wall it has one 1 time in 3, and in the roof never.
void Wing::add(int room, Point at, Sight sight) {
  constexpr float kMostEvidence = 1000;
  rooms_.push_back(room);
  cells_[key_of(at)].room = room;
  for (const Direction side : kDirections) {
    Cell& beside = cells_[key_of(at + step(side))];
    beside.known |= exit_bit(opposite(side));
    beside.doors |= (sight.exits >> index(side) & 1) << index(opposite(side));
  }
  if (rooms_.size() == 1) {
    for (const Direction side : kDirections) reach_[index(side)] = along(at, side) - 1;
  }
  for (const Direction side : Each(edges(at))) {
    int& reach = reach_[index(side)];
    float& evidence = evidence_[index(side)];
    if (std::exchange(reach, along(at, side)) != along(at, side)) {
      evidence = 1;
      at_edge_[index(side)] = 0;
      find_walls();
    }
    ++at_edge_[index(side)];
    const float door_in_wall = is_horizontal(side) ? 1.0F / 3 : 0;
    evidence *= sight.has_exit(side) ? door_in_wall * 9 / 5 : (1 - door_in_wall) * 9 / 4;
    evidence = std::min(evidence, kMostEvidence);
  }
}

void Wing::add_wall(Point at, Direction side) {
  wall_[index(side)] = std::max(wall_[index(side)], along(at, side));
  find_walls();
}

void Wing::add_rumour(Point at) {
  if (std::exchange(cells_[key_of(at)].is_rumoured, true)) return;
  rumours_.push_back(at);
  for (const Direction side : kDirections)
    cells_[key_of(at + step(side))].heard |= exit_bit(opposite(side));
}

void Wing::add_walls_and_rumours_of(const Wing& other, Point shift) {
  for (const Direction side : kDirections) {
    const int theirs = other.wall_[index(side)];
    int& ours = wall_[index(side)];
    if (theirs != INT_MIN) ours = std::max(ours, theirs + along(shift, side));
  }
  find_walls();
  for (const Point at : other.rumours_) add_rumour(at + shift);
}

void Wing::find_walls() {
  walls_ = sides_where([&](Direction side) { return wall_[index(side)] == reach_[index(side)]; });
}

float Wing::chance_of_wall(Direction side) const {
  constexpr float kOddsInLargerCastle = 0.1F;
  constexpr float kMostChance = 0.95F;
  if ((walls_ & exit_bit(side)) != 0) return 1;
  const int to_spare = (is_horizontal(side) ? 20 : 4) - span(side);
  const float prior =
      to_spare < 0 ? kOddsInLargerCastle : 2 / (0.5F + static_cast<float>(to_spare));
  const float odds = prior * evidence_[index(side)];
  return std::min(kMostChance, odds / (1 + odds));
}

}  // namespace castle
