#include "sim/castle/castle.h"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <stdexcept>

#include "sim/castle/messages.h"

namespace castle {
namespace {

[[noreturn]] void refuse_room(std::size_t room, const std::string& complaint) {
  throw std::invalid_argument("room " + std::to_string(room) + " " + complaint);
}

void validate_text(std::size_t room, const std::string& what, const std::string& text) {
  if (text.size() > kMaxTextLength) {
    refuse_room(room, "has " + what + " of over " + std::to_string(kMaxTextLength) + " characters");
  }
  const bool printable =
      std::all_of(text.begin(), text.end(), [](char c) { return c >= ' ' && c <= '~'; });
  if (!printable || text != collapse_space(text)) {
    refuse_room(room, "has " + what + " that is not printable ASCII with single spaces");
  }
}

void validate_room(const Castle& castle, std::size_t id) {
  const Room& room = castle.rooms[id];
  validate_text(id, "a purpose", room.purpose);
  for (const auto& text : room.characteristics) validate_text(id, "a characteristic", text);
  for (const auto& item : room.items) validate_text(id, "a " + name_of(item.kind), item.text);
  for (const auto& one : room.characters) validate_text(id, "a description", one.description);
  for (const Direction direction : kDirections) {
    const int target = room.door(direction);
    if (target < kOutside || target >= std::ssize(castle.rooms)) {
      refuse_room(id, "has an exit " + name_of(direction) + " to room " + std::to_string(target) +
                          ", but the last room is " + std::to_string(castle.rooms.size() - 1));
    }
    if (along(room.position, direction) > kMaxCoordinate) {
      refuse_room(id, "has a coordinate beyond " + std::to_string(kMaxCoordinate));
    }
  }
}

void validate_winnable(const Castle& castle) {
  const std::vector<bool> can_leave = linked_to_outside(castle, true);
  const std::vector<bool> can_reach = linked_to_outside(castle, false);
  int frogs = 0;
  for (std::size_t id = 0; id < castle.rooms.size(); ++id) {
    if (!can_leave[id]) refuse_room(id, "has no way to the outside");
    for (const Item& item : castle.rooms[id].items) {
      if (item.kind != ItemKind::Frog) continue;
      if (++frogs > 1) refuse_room(id, "holds a second frog");
      if (!can_reach[id]) refuse_room(id, "holds the frog, but no way leads there from outside");
    }
  }
  if (frogs == 0) throw std::invalid_argument("no room holds the frog");
}

}  // namespace

bool Room::is_entrance() const { return std::count(doors.begin(), doors.end(), kOutside) > 0; }

bool Room::is_ventilated() const {
  return std::any_of(characteristics.begin(), characteristics.end(), [](const std::string& text) {
    return text == "well-ventilated" || text == "well ventilated";
  });
}

std::vector<int> Castle::entrances() const {
  std::vector<int> found;
  for (int id = 0; id < std::ssize(rooms); ++id) {
    if (rooms[id].is_entrance()) found.push_back(id);
  }
  return found;
}

Castle without_frog(Castle castle) {
  for (Room& room : castle.rooms) std::erase(room.items, Item{ItemKind::Frog});
  return castle;
}

std::vector<bool> linked_to_outside(const Castle& castle, bool against_doors) {
  std::vector<std::vector<int>> links(castle.rooms.size());
  for (int from = 0; from < std::ssize(castle.rooms); ++from) {
    for (const int to : castle.rooms[from].doors) {
      if (to >= 0) links[against_doors ? to : from].push_back(against_doors ? from : to);
    }
  }
  std::vector<bool> linked(castle.rooms.size());
  for (std::vector<int> open = castle.entrances(); !open.empty();) {
    const int room = open.back();
    open.pop_back();
    if (!linked[room]) open.insert(open.end(), links[room].begin(), links[room].end());
    linked[room] = true;
  }
  return linked;
}

void validate(const Castle& castle) {
  if (castle.rooms.empty() || castle.rooms.size() > kMaxRooms) {
    throw std::invalid_argument("a castle has 1 to " + std::to_string(kMaxRooms) + " rooms");
  }
  std::map<Point, std::size_t> taken;
  for (std::size_t id = 0; id < castle.rooms.size(); ++id) {
    validate_room(castle, id);
    const std::size_t first = taken.try_emplace(castle.rooms[id].position, id).first->second;
    if (first != id) refuse_room(id, "is at the same place as room " + std::to_string(first));
  }
  for (const int start : castle.starts) {
    if (start < 0 || start >= std::ssize(castle.rooms)) {
      throw std::invalid_argument("the start room " + std::to_string(start) + " does not exist");
    }
  }
  validate_winnable(castle);
}

}  // namespace castle
