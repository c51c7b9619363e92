#include "referee/castle/check/test_castles.h"

#include "sim/castle/generator.h"

namespace castle::exam {
namespace {

int add_room(Castle& castle, std::string purpose, Point position) {
  Room& room = castle.rooms.emplace_back();
  room.purpose = std::move(purpose);
  room.position = position;
  return static_cast<int>(castle.rooms.size()) - 1;
}

// Returns the new room.
int build_on(Castle& castle, int from, Direction direction, std::string purpose) {
  const int to =
      add_room(castle, std::move(purpose), castle.rooms[from].position + step(direction));
  castle.rooms[from].doors[index(direction)] = to;
  castle.rooms[to].doors[index(opposite(direction))] = from;
  return to;
}

// A square of rooms with its north-west corner at `corner`. Returns the south-east one.
int build_square(Castle& castle, int corner, const std::array<const char*, 3>& purposes) {
  const int east = build_on(castle, corner, Direction::East, purposes[0]);
  const int south = build_on(castle, corner, Direction::South, purposes[1]);
  const int far = build_on(castle, east, Direction::South, purposes[2]);
  castle.rooms[far].doors[index(Direction::West)] = south;
  castle.rooms[south].doors[index(Direction::East)] = far;
  return far;
}

// Room 0, where the player starts, with one exit, which leads outside.
Castle gatehouse() {
  Castle castle{{}, {0}};
  add_room(castle, "gatehouse", {});
  castle.rooms[0].doors[index(Direction::West)] = kOutside;
  return castle;
}

}  // namespace

Castle one_room() {
  Castle castle = gatehouse();
  castle.rooms[0].items = {{ItemKind::Frog}};
  return castle;
}

Castle two_floors() {
  Castle castle = gatehouse();
  build_square(castle, 0, {"kitchen", "pantry", "chapel"});
  const int landing = build_on(castle, 0, Direction::Up, "landing");
  const int far = build_square(castle, landing, {"library", "nursery", "bedroom"});
  castle.rooms[far].items = {{ItemKind::Frog}};
  return castle;
}

Castle two_wings() {
  Castle castle = gatehouse();
  const int porch = add_room(castle, "porch", {1, 0, 0});
  castle.rooms[porch].doors[index(Direction::East)] = kOutside;
  const int tower = build_on(castle, porch, Direction::Up, "tower");
  castle.rooms[tower].items = {{ItemKind::Frog}};
  return castle;
}

Castle everything() {
  Castle castle = two_wings();
  Room& hall = castle.rooms.front();
  hall.purpose = "great hall";
  hall.characteristics = {"vast", "well-ventilated"};
  hall.items = {{ItemKind::Paper},
                {ItemKind::Paper, "the frog is <not> north & not up"},
                {ItemKind::Treasure, "gold", 12},
                {ItemKind::Shield, "oak", 3},
                {ItemKind::Weapon, "rubber sword", -1}};
  for (const Species species : {Species::Prince, Species::Princess, Species::Soldier,
                                Species::Minion, Species::Peon, Species::Dragon}) {
    hall.characters.push_back({species, "looking for the exit"});
  }
  return castle;
}

Castle paper_everywhere() {
  Castle castle = generate({Size{2, 4, 4}}, 1);
  for (Room& room : castle.rooms) {
    room.items.insert(room.items.end(), {{ItemKind::Paper, "mind the gap"},
                                         {ItemKind::Treasure, "silver", 7},
                                         {ItemKind::Shield, "oak", 2},
                                         {ItemKind::Weapon, "club", 2}});
    room.characters = {{Species::Peon, "cheerful"}};
  }
  return castle;
}

}  // namespace castle::exam
