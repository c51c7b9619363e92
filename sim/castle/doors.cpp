#include "sim/castle/doors.h"

#include <algorithm>
#include <span>
#include <unordered_set>

namespace castle {
namespace {

constexpr double kDoorChance = 1.0 / 3;
constexpr double kLongPassageChance = 0.25;  // For a twisted room.

// The index of the room at `at`, or kOutside.
int room_at(Size size, Point at) {
  const bool inside = at.x >= 0 && at.x < size.width && at.y >= 0 && at.y < size.depth &&
                      at.floor >= 0 && at.floor < size.floors;
  return inside ? (at.floor * size.depth + at.y) * size.width + at.x : kOutside;
}

void join(Castle& castle, int from, Direction direction, int to) {
  castle.rooms[from].doors[index(direction)] = to;
  if (to >= 0) castle.rooms[to].doors[index(opposite(direction))] = from;
}

void propose_doors(Castle& castle, Size size, sim::Random& random) {
  for (int id = 0; id < std::ssize(castle.rooms); ++id) {
    const Room& room = castle.rooms[id];
    const Exits proposed = sides_where([&](Direction) { return random.chance(kDoorChance); });
    for (const Direction direction : Each(proposed)) {
      const int target = room_at(size, room.position + step(direction));
      if (target >= 0 || (is_horizontal(direction) && !room.is_entrance()))
        join(castle, id, direction, target);
    }
  }
}

// Gives parts that have no way out a door to a part that has, until `min_rooms` rooms have one.
// Returns the rooms that have.
std::vector<char> open_sealed_parts(Castle& castle, Size size, int min_rooms, sim::Random& random) {
  std::vector<int> rooms = castle.entrances();
  if (rooms.empty()) {
    join(castle, 0, Direction::West, kOutside);
    rooms = {0};
  }
  std::vector<char> open(castle.rooms.size());
  std::vector<std::pair<int, Direction>> walls(kDirections.size() * castle.rooms.size());
  std::size_t wall_count = 0;
  std::size_t waiting = rooms.size();
  rooms.resize(walls.size() + waiting);
  const auto flood = [&] {
    while (waiting > 0) {
      const int id = rooms[--waiting];
      if (std::exchange(open[id], 1) != 0) continue;
      --min_rooms;
      for (const Direction direction : kDirections) {
        const int door = castle.rooms[id].door(direction);
        rooms[waiting] = door;
        waiting += open[door >= 0 ? door : id] == 0 ? 1 : 0;
        walls[wall_count] = {id, direction};
        wall_count += door == kNoDoor ? 1 : 0;
      }
    }
  };
  flood();
  while (min_rooms > 0 && wall_count > 0) {
    std::swap(walls[wall_count - 1], walls[random.below(static_cast<int>(wall_count))]);
    const auto [id, direction] = walls[--wall_count];
    const int beyond = room_at(size, castle.rooms[id].position + step(direction));
    if (beyond < 0 || open[beyond] != 0) continue;
    join(castle, id, direction, beyond);
    rooms[waiting++] = beyond;
    flood();
  }
  return open;
}

// Rooms that the doors have cut off from the outside take no part in a game, and are left out.
// Wings with an entrance of their own stay, so the frog may be reachable only by re-entering.
void remove_sealed_rooms(Castle& castle, const std::vector<char>& open) {
  std::vector<int> new_id(open.size());
  int kept = 0;
  for (std::size_t id = 0; id < open.size(); ++id) {
    new_id[id] = kept;
    kept += open[id];
  }
  for (std::size_t id = 0; id < open.size(); ++id) {
    if (open[id] == 0) continue;
    Room& room = castle.rooms[new_id[id]];
    room.position = castle.rooms[id].position;
    room.doors = castle.rooms[id].doors;
    for (int& door : room.doors) door = std::min(door, new_id[std::max(door, 0)]);
  }
  castle.rooms.resize(kept);
}

// Whether a bounded search finds a way, through the outside if need be.
bool finds_way(const Castle& castle, const std::vector<int>& entrances, int from, int to) {
  constexpr std::size_t kMostRooms = 200;
  std::vector<int> queue{from};
  std::unordered_set<int> seen{from, kNoDoor};
  for (std::size_t next = 0; next < std::min(queue.size(), kMostRooms); ++next) {
    const int id = queue[next];
    for (const int target : id == kOutside ? std::span<const int>(entrances)
                                           : std::span<const int>(castle.rooms[id].doors)) {
      if (target == to) return true;
      if (seen.insert(target).second) queue.push_back(target);
    }
  }
  return false;
}

}  // namespace

Castle build_grid(Size size, int min_rooms, sim::Random& random) {
  Castle castle;
  castle.rooms.resize(size.rooms());
  for (int id = 0; id < size.rooms(); ++id) {
    const int row = id / size.width;
    castle.rooms[id].position = {id % size.width, row % size.depth, row / size.depth};
  }
  propose_doors(castle, size, random);
  remove_sealed_rooms(castle, open_sealed_parts(castle, size, min_rooms, random));
  return castle;
}

void make_one_way(Castle& castle, double share, sim::Random& random) {
  const std::vector<int> entrances = castle.entrances();
  for (int id = 0; id < std::ssize(castle.rooms); ++id) {
    for (const Direction direction : {Direction::South, Direction::East, Direction::Up}) {
      const int other = castle.rooms[id].door(direction);
      if (other < 0 || !random.chance(share)) continue;
      const bool forwards = random.chance(0.5);
      const int from = forwards ? id : other;
      int& door = castle.rooms[from].doors[index(forwards ? direction : opposite(direction))];
      const int to = std::exchange(door, kNoDoor);
      if (!finds_way(castle, entrances, from, to)) door = to;
    }
  }
}

void twist(Castle& castle, double share, sim::Random& random) {
  const int rooms = static_cast<int>(castle.rooms.size());
  for (int id = 0; id < rooms; ++id) {
    if (!random.chance(share)) continue;
    Room& room = castle.rooms[id];
    random.shuffle(std::span(room.doors).first(4));
    const Direction direction = kDirections[random.below(6)];
    const int far = random.below(rooms);
    if (random.chance(kLongPassageChance) && far != id && room.door(direction) == kNoDoor &&
        castle.rooms[far].door(opposite(direction)) == kNoDoor) {
      join(castle, id, direction, far);
    }
  }
}

}  // namespace castle
