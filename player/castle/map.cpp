#include "player/castle/map.h"

namespace castle {
namespace {

constexpr double kEntryMemory = 0.85;
constexpr std::size_t kMostClaims = 8;
constexpr double kEdgeIsWallChance = 0.1;
constexpr double kAlmostSure = 0.9;

}  // namespace

bool Map::record(const Step& step) {
  if (!step.sight) return add_way_out(std::exchange(here_, kOut), *step.via);

  const std::size_t known = rooms_.size();
  const std::optional<int> room = step.via ? follow(*step.via, *step.sight) : add(*step.sight);
  if (!room) return false;
  here_ = *room;
  rooms_[here_].is_visited = true;
  if (!step.via) home_ = here_;
  if (!step.via && known > 0) {
    rooms_[here_].is_entrance = true;
    entries_ = entries_ * kEntryMemory + 1;
    new_entries_ = new_entries_ * kEntryMemory + (rooms_.size() > known ? 1 : 0);
    likeness_.clear();
  }
  if (const Room& entrance = home(); entrance.is_entrance && has_geometry()) {
    const std::vector<Direction> ways = possible_ways_out(entrance);
    if (ways.size() == 1) wings_[entrance.wing].add_wall(entrance.at, ways.front());
  }
  if (theory_ == Theory::Alike && rooms_.size() > known) weigh_likeness();
  return true;
}

std::optional<int> Map::follow(Direction exit, Sight sight) {
  const int expected = rooms_[here_].link(exit);
  if (expected == kOut) return std::nullopt;
  if (has_geometry()) return add(sight, here_, step(exit));
  const std::optional<int> room = add(sight);
  if (!room || (expected != kUnknown && expected != *room)) return std::nullopt;
  rooms_[here_].links[index(exit)] = *room;
  rooms_[*room].ways_back |= 1 << index(opposite(exit));
  return room;
}

std::optional<int> Map::add(Sight sight) {
  if (const std::optional<int> room = known_by_look(sight)) {
    return rooms_[*room].sight == sight ? room : std::nullopt;
  }
  if (has_geometry() || wings_.empty()) wings_.emplace_back();
  return create(sight, static_cast<int>(wings_.size()) - 1, {});
}

std::optional<int> Map::add(Sight sight, int from, Point offset) {
  const int wing = rooms_[from].wing;
  const Point at = rooms_[from].at + offset;
  if (const int room = wings_[wing].room_at(at); room != Wing::kEmpty) {
    return rooms_[room].sight == sight ? std::optional(room) : std::nullopt;
  }
  const std::optional<int> room = known_by_look(sight);
  if (!room) return create(sight, wing, at);
  const int other = rooms_[*room].wing;
  const Point shift = rooms_[*room].at - at;
  if (other == wing || rooms_[*room].sight != sight) return std::nullopt;
  // The smaller wing moves, which bounds the work.
  const bool smaller = wings_[wing].rooms().size() < wings_[other].rooms().size();
  if (smaller ? !fits(wing, other, shift) : !fits(other, wing, Point{} - shift))
    return std::nullopt;
  smaller ? merge(wing, other, shift) : merge(other, wing, Point{} - shift);
  return room;
}

bool Map::add_way_out(int room, Direction exit) {
  Room& from = rooms_[room];
  if (from.link(exit) >= 0 || !from.sight.has_exit(exit)) return false;
  if (theory_ == Theory::Alike && from.link(exit) != kOut) ++strays_[from.sight.look][index(exit)];
  from.links[index(exit)] = kOut;
  wings_[from.wing].add_wall(from.at, exit);
  return true;
}

void Map::add_claim(int room) {
  if (claims_.size() == kMostClaims) claims_.erase(claims_.begin());
  claims_.push_back(room);
}

double Map::chance_outside(const Room& room, Direction exit) const {
  if (room.link(exit) != kUnknown) return room.link(exit) == kOut ? 1 : 0;
  if (!is_horizontal(exit)) return 0;
  if (has_geometry()) {
    if (!wing_of(room).is_edge(room.at, exit)) return 0;
    if (wing_of(room).is_wall(room.at, exit)) return 1;
  }
  const std::size_t ways = room.is_entrance ? possible_ways_out(room).size() : 0;
  const double chance =
      ways > 0 ? std::min(kAlmostSure, 1.0 / static_cast<double>(ways)) : kEdgeIsWallChance;
  // Or a small wing, which is never recognised, would be left by the same mistake at every visit.
  const auto strays = strays_.find(room.sight.look);
  if (strays == strays_.end()) return chance;
  const auto alikes = static_cast<double>(by_look_.at(room.sight.look).size());
  return chance + (1 - chance) * std::min(kAlmostSure, strays->second[index(exit)] / alikes);
}

std::optional<Direction> Map::way_out_of(const Room& room) const {
  for (const Direction exit : kDirections) {
    if (room.sight.has_exit(exit) && chance_outside(room, exit) == 1) return exit;
  }
  return std::nullopt;
}

// The exits of an entrance among which its way out must be. None, once that is accounted for.
std::vector<Direction> Map::possible_ways_out(const Room& room) const {
  std::vector<Direction> ways;
  for (const Direction exit : kDirections) {
    if (room.link(exit) == kOut) return {};
    if (!is_horizontal(exit) || !room.sight.has_exit(exit) || room.link(exit) >= 0) continue;
    if (has_geometry() && wing_of(room).is_wall(room.at, exit)) return {};
    if (!has_geometry() || wing_of(room).is_edge(room.at, exit)) ways.push_back(exit);
  }
  return ways;
}

std::optional<int> Map::known_by_look(Sight sight) const {
  const auto found = by_look_.find(sight.look);
  if (theory_ == Theory::Alike || found == by_look_.end()) return std::nullopt;
  return found->second.front();
}

int Map::create(Sight sight, int wing, Point at) {
  const int room = static_cast<int>(rooms_.size());
  rooms_.push_back({.sight = sight, .wing = wing, .at = at});
  by_look_[sight.look].push_back(room);
  if (has_geometry()) place(room);
  return room;
}

// Puts a room in its wing, and infers where the doors between it and its neighbours lead. Each
// side has to show the exit itself, so a one-way passage is never taken for a door.
void Map::place(int room) {
  Room& placed = rooms_[room];
  wings_[placed.wing].add(room, placed.at);
  for (const Direction exit : kDirections) {
    const int neighbour = wings_[placed.wing].room_at(placed.at + step(exit));
    if (neighbour == Wing::kEmpty) continue;
    const auto link = [](Room& from, Direction way, int to) {
      if (from.sight.has_exit(way) && from.link(way) != kOut) from.links[index(way)] = to;
    };
    link(placed, exit, neighbour);
    link(rooms_[neighbour], opposite(exit), room);
  }
}

}  // namespace castle
