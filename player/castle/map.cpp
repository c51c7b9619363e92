#include "player/castle/map.h"

#include <bit>

namespace castle {

void Map::Room::set_link(Direction exit, int to) {
  links[index(exit)] = to;
  const auto note = [exit](Exits& exits, bool belongs) {
    exits = (exits & ~exit_bit(exit)) | (belongs ? exit_bit(exit) : 0);
  };
  note(unexplored, to == kUnexplored);
  note(inner, to >= 0);
  note(outer, to == kLeadsOut);
}

bool Map::record(const Step& step) {
  if (!step.sight) return add_way_out(std::exchange(here_, kLeadsOut), *step.via);
  if (step.via && link(here_, *step.via) == kLeadsOut) return false;

  const int known = size();
  const std::optional<int> room =
      step.via ? add(*step.sight, here_, castle::step(*step.via)) : add(*step.sight);
  if (!room) return false;
  here_ = *room;
  if (!std::exchange(rooms_[here_].is_visited, true)) ++visited_;
  if (!step.via) home_ = here_;
  if (!step.via && known > 0) {
    rooms_[here_].is_entrance = true;
    entries_.add(size() > known && looks_ == Looks::Unique);
    likeness_.clear();
  }
  if (const Room& entrance = home(); entrance.is_entrance) {
    const Exits ways = possible_ways_out(entrance);
    if (std::has_single_bit(ways))
      wings_[entrance.wing].add_wall(entrance.at, kDirections[std::countr_zero(ways)]);
  }
  if (looks_ == Looks::MayRepeat && size() > known) weigh_likeness();
  return true;
}

int Map::add(Sight sight) {
  if (const std::optional<int> room = known_by(sight)) return *room;
  wings_.emplace_back();
  return create(sight, static_cast<int>(wings_.size()) - 1, {});
}

std::optional<int> Map::add(Sight sight, int from, Point offset) {
  const int wing = rooms_[from].wing;
  const Point at = rooms_[from].at + offset;
  if (const int room = wings_[wing].room_at(at); room != Cells::kEmpty) {
    return rooms_[room].sight == sight ? std::optional(room) : std::nullopt;
  }
  const std::optional<int> room = known_by(sight);
  if (!room) return create(sight, wing, at);
  const int other = rooms_[*room].wing;
  return other != wing && join(wing, other, rooms_[*room].at - at) ? room : std::nullopt;
}

bool Map::add_way_out(int room, Direction exit) {
  Room& from = rooms_[room];
  if (from.link(exit) == kLeadsOut) return true;
  if (from.link(exit) != kUnexplored) return false;
  if (looks_ == Looks::MayRepeat) ++strays_[from.sight.key()][index(exit)];
  from.set_link(exit, kLeadsOut);
  wings_[from.wing].add_wall(from.at, exit);
  return true;
}

void Map::add_report(int room, int round) {
  rooms_[room].reported = std::max(rooms_[room].reported, round);
  if (!rooms_[room].is_visited) wings_[rooms_[room].wing].add_rumour(rooms_[room].at);
}

void Map::add_claim(Claim claim) {
  constexpr std::size_t kMostClaims = 6;
  auto place = std::find_if(claims_.begin(), claims_.end(),
                            [&](const Claim& other) { return other.writer == claim.writer; });
  if (place == claims_.end() && claims_.size() < kMostClaims) return claims_.push_back(claim);
  if (place == claims_.end()) {
    place = std::min_element(claims_.begin(), claims_.end(),
                             [](const Claim& a, const Claim& b) { return a.round < b.round; });
  }
  if (place->round < claim.round) *place = claim;
}

void Map::add_rumour(Point offset) {
  has_rumours_ = true;
  wings_[rooms_[here_].wing].add_rumour(rooms_[here_].at + offset);
}

double Map::chance_outside(const Room& room, Direction exit) const {
  constexpr double kAlmostSure = 0.9;
  if (leads_out(room, exit)) return 1;
  const Wing& wing = wing_of(room);
  if (room.link(exit) != kUnexplored || !is_horizontal(exit) || !wing.is_edge(room.at, exit))
    return 0;
  const int ways = room.is_entrance ? count_of(possible_ways_out(room)) : 0;
  const double chance =
      std::min<double>(kAlmostSure, ways > 0 ? 1.0 / ways : wing.chance_of_wall(exit));
  if (looks_ == Looks::Unique) return chance;
  // Or a small wing, which is never recognised, would be left by the same mistake at every visit.
  const auto strays = strays_.find(room.sight.key());
  if (strays == strays_.end()) return chance;
  const auto alikes = static_cast<double>(alikes_.at(room.sight.key()).size());
  return chance + (1 - chance) * std::min(kAlmostSure, strays->second[index(exit)] / alikes);
}

std::optional<Direction> Map::way_out_of(const Room& room) const {
  const Exits ways = ways_out(room);
  return ways == 0 ? std::nullopt : std::optional(*Each(ways));
}

// The exits of an entrance among which its way out must be. None, once that is accounted for.
Exits Map::possible_ways_out(const Room& room) const {
  if (ways_out(room) != 0) return 0;
  return room.unexplored & kHorizontal & wing_of(room).edges(room.at);
}

std::optional<int> Map::known_by(Sight sight) const { return by_sight_.at(sight.key()); }

int Map::create(Sight sight, int wing, Point at) {
  const int id = size();
  Room& room = rooms_.emplace_back(Room{.sight = sight, .wing = wing, .at = at});
  for (const Direction exit : kDirections)
    room.links[index(exit)] = sight.has_exit(exit) ? kUnexplored : kNoExit;
  room.unexplored = sight.exits;
  if (looks_ == Looks::Unique) {
    by_sight_[sight.key()] = id;
  } else {
    alikes_[sight.key()].push_back(id);
  }
  place(id);
  return id;
}

// Puts a room in its wing, and infers where the doors between it and its neighbours lead. Each
// side has to show the exit itself, so a one-way passage is never taken for a door.
void Map::place(int room) {
  Room& placed = rooms_[room];
  Wing& wing = wings_[placed.wing];
  wing.add(room, placed.at, placed.sight);
  if (wing.rooms().size() > largest_wing().rooms().size()) largest_ = placed.wing;
  const Wing::Cell cell = wing.cell(placed.at);
  for (const Direction exit : Each(cell.known & (cell.doors | placed.sight.exits))) {
    const int neighbour = wing.room_at(placed.at + step(exit));
    const auto join = [](Room& from, Direction way, int to) {
      if (from.link(way) >= kUnexplored) from.set_link(way, to);
    };
    join(placed, exit, neighbour);
    join(rooms_[neighbour], opposite(exit), room);
  }
}

}  // namespace castle
