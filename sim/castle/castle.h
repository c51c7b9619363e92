// A castle as it stands before the game: rooms, doors, and what is in them.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <vector>

#include "sim/castle/exits.h"
#include "sim/castle/vocabulary.h"

namespace castle {

// Where a door leads: the index of a room, or one of these.
inline constexpr int kNoDoor = -1;
inline constexpr int kOutside = -2;

inline constexpr int kMaxRooms = 100'000;
inline constexpr int kMaxCoordinate = 1'000;
// Short enough that a grasp can quote any text, fully escaped, within the limit on a message.
inline constexpr std::size_t kMaxTextLength = 10'000;

struct Room {
  std::string purpose;
  std::vector<std::string> characteristics;
  Point position;  // Only for drawing: doors may lead anywhere.
  std::array<int, 6> doors{kNoDoor, kNoDoor, kNoDoor, kNoDoor, kNoDoor, kNoDoor};
  std::vector<Item> items;
  std::vector<Character> characters;

  [[nodiscard]] int door(Direction direction) const { return doors[index(direction)]; }
  [[nodiscard]] Exits exits() const {
    return sides_where([&](Direction side) { return door(side) != kNoDoor; });
  }
  [[nodiscard]] bool is_entrance() const;
  [[nodiscard]] bool is_ventilated() const;
  bool operator==(const Room&) const = default;
};

struct Castle {
  std::vector<Room> rooms;
  // The players start in these rooms, dealt round the seats. With none, each starts at random.
  std::vector<int> starts;

  // The rooms with a door to the outside.
  [[nodiscard]] std::vector<int> entrances() const;
  bool operator==(const Castle&) const = default;
};

// For measuring a search, which then goes on through every room that the frog might have been in.
[[nodiscard]] Castle without_frog(Castle castle);

// Which rooms can be reached from an entrance or, against the doors, can reach one.
[[nodiscard]] std::vector<bool> linked_to_outside(const Castle& castle, bool against_doors);

// Throws std::invalid_argument, naming the room and the cause, unless the castle can be put into
// messages and won from every room.
void validate(const Castle& castle);

}  // namespace castle
