#include "sim/castle/castle.h"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <memory_resource>
#include <stdexcept>

#include "sim/castle/messages.h"

namespace castle {
namespace {

[[noreturn]] void refuse_room(std::size_t room, const std::string& complaint) {
  throw std::invalid_argument("room " + std::to_string(room) + " " + complaint);
}

void validate_text(std::size_t room, std::string_view what, const std::string& text) {
  const auto refuse = [&](const std::string& how) {
    refuse_room(room, "has a " + std::string(what) + how);
  };
  if (text.size() > kMaxTextLength)
    refuse(" of over " + std::to_string(kMaxTextLength) + " characters");
  const bool printable =
      std::all_of(text.begin(), text.end(), [](char c) { return c >= ' ' && c <= '~'; });
  if (!printable || !is_collapsed(text)) refuse(" that is not printable ASCII with single spaces");
}

void validate_room(const Castle& castle, std::size_t id) {
  const Room& room = castle.rooms[id];
  validate_text(id, "purpose", room.purpose);
  for (const auto& text : room.characteristics) validate_text(id, "characteristic", text);
  for (const auto& item : room.items) validate_text(id, name_view(item.kind), item.text);
  for (const auto& one : room.characters) validate_text(id, "description", one.description);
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

bool Room::is_entrance() const {
  return sides_where([&](Direction side) { return door(side) == kOutside; }) != 0;
}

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
  // For each room, a chain through the doors that link it to another.
  struct Link {
    int room;
    int next;
  };
  std::vector<int> first(castle.rooms.size(), -1);
  std::vector<Link> links;
  links.reserve(4 * castle.rooms.size());
  for (int from = 0; from < std::ssize(castle.rooms); ++from) {
    for (const int to : castle.rooms[from].doors) {
      if (to < 0) continue;
      const int link = static_cast<int>(links.size());
      links.push_back(
          {against_doors ? from : to, std::exchange(first[against_doors ? to : from], link)});
    }
  }
  std::vector<bool> linked(castle.rooms.size());
  std::vector<int> open = castle.entrances();
  for (const int room : open) linked[room] = true;
  for (std::size_t next = 0; next < open.size(); ++next) {
    for (int link = first[open[next]]; link >= 0; link = links[link].next) {
      const int room = links[link].room;
      if (!linked[room]) open.push_back(room);
      linked[room] = true;
    }
  }
  return linked;
}

void validate(const Castle& castle) {
  if (castle.rooms.empty() || castle.rooms.size() > kMaxRooms) {
    throw std::invalid_argument("a castle has 1 to " + std::to_string(kMaxRooms) + " rooms");
  }
  std::pmr::monotonic_buffer_resource memory;
  std::pmr::map<Point, std::size_t> taken(&memory);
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
