// The part of Map that joins two wings into one.
#include <cmath>
#include <span>

#include "player/castle/map.h"

namespace castle {

bool Map::fits(int wing, int other, Point shift) const {
  return std::all_of(wings_[wing].rooms().begin(), wings_[wing].rooms().end(), [&](int room) {
    const int twin = wings_[other].room_at(rooms_[room].at + shift);
    return twin == Cells::kEmpty || rooms_[twin].sight == rooms_[room].sight;
  });
}

// The smaller wing moves, which bounds the work.
bool Map::join(int wing, int other, Point shift) {
  if (wings_[wing].rooms().size() > wings_[other].rooms().size())
    return join(other, wing, Point{} - shift);
  if (!fits(wing, other, shift)) return false;
  merge(wing, other, shift);
  return true;
}

// Moves `wing` onto `other`. Where both have a room, the other's stays.
void Map::merge(int wing, int other, Point shift) {
  const Wing moved = std::exchange(wings_[wing], {});
  wings_[other].add_walls_and_rumours_of(moved, shift);
  if (largest_ == wing) largest_ = other;
  for (const int id : moved.rooms()) {
    Room& room = rooms_[id];
    room.wing = other;
    room.at = room.at + shift;
    const int twin = wings_[other].room_at(room.at);
    if (twin == Cells::kEmpty) {
      for (const Direction exit : Each(room.inner)) room.set_link(exit, kUnexplored);
      place(id);
      continue;
    }
    for (const Direction exit : Each(room.outer)) rooms_[twin].set_link(exit, kLeadsOut);
    std::erase(alikes_[room.sight.key()], id);
    if (here_ == id) here_ = twin;
    if (home_ == id) home_ = twin;
  }
}

// Where rooms look alike, one match proves little. Each counts for more the rarer its look is,
// and two wings are joined when the matches under one shift are too many for chance.
void Map::weigh_likeness() {
  constexpr double kSureBits = 14;           // Beyond those that single out one room.
  constexpr std::size_t kMostCompared = 32;  // So common a look says little anyway.
  const Room room = rooms_[here_];
  const std::vector<int>& alikes = alikes_[room.sight.key()];
  const double bits_of_room = std::log2(static_cast<double>(rooms_.size()));
  const double bits = bits_of_room - std::log2(static_cast<double>(alikes.size()));
  for (const int id : std::span(alikes).last(std::min(alikes.size(), kMostCompared))) {
    const int other = rooms_[id].wing;
    if (other == room.wing) continue;
    const Point shift = rooms_[id].at - room.at;
    double& evidence = likeness_[{other, shift}];
    evidence += bits;
    if (evidence < bits_of_room + kSureBits) continue;
    evidence = -HUGE_VAL;
    if (!join(room.wing, other, shift)) continue;
    likeness_.clear();
    return;
  }
}

}  // namespace castle
