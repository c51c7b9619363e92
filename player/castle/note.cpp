#include "player/castle/note.h"

#include <cstdlib>

namespace castle {
namespace {

// The text is kPrefix, a number for each room, and a checksum, all in base 62.
constexpr std::string_view kPrefix = "Map1";
constexpr std::string_view kDigits =
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
constexpr std::size_t kNumberLength = 9;
constexpr std::size_t kMostRooms = (kMaxNoteLength - kPrefix.size()) / kNumberLength - 1;

// The fields of a room's number, by how many values each has. Together they fit in 62^9.
constexpr int kLooks = 1 << 27;
constexpr int kExitSets = 64;
constexpr int kWaysOut = 7;
constexpr Point kFarthest{31, 31, 7};

void append_number(std::string& text, std::uint64_t number) {
  for (std::size_t i = 0; i < kNumberLength; ++i, number /= kDigits.size()) {
    text += kDigits[number % kDigits.size()];
  }
}

std::uint64_t pack(const NotedRoom& room) {
  std::uint64_t number = room.sight.look;
  const auto put = [&](int value, int values) { number = number * values + value; };
  const Point offset = room.offset.value_or(Point{});
  put(room.sight.exits, kExitSets);
  put(room.way_out ? index(*room.way_out) + 1 : 0, kWaysOut);
  put(offset.x + kFarthest.x, 2 * kFarthest.x + 1);
  put(offset.y + kFarthest.y, 2 * kFarthest.y + 1);
  put(offset.floor + kFarthest.floor, 2 * kFarthest.floor + 1);
  return number;
}

NotedRoom unpack(std::string_view digits) {
  std::uint64_t number = 0;
  for (std::size_t i = digits.size(); i-- > 0;) {
    number = number * kDigits.size() + kDigits.find(digits[i]);
  }
  const auto take = [&](int values) {
    return static_cast<int>(std::exchange(number, number / values) % values);
  };
  NotedRoom room;
  Point offset;
  offset.floor = take(2 * kFarthest.floor + 1) - kFarthest.floor;
  offset.y = take(2 * kFarthest.y + 1) - kFarthest.y;
  offset.x = take(2 * kFarthest.x + 1) - kFarthest.x;
  if (offset != Point{}) room.offset = offset;
  if (const int way = take(kWaysOut); way > 0) room.way_out = kDirections[way - 1];
  room.sight.exits = take(kExitSets);
  room.sight.look = take(kLooks);
  return room;
}

void note_room(Note& note, const Map& map, const Map::Room& room, Point offset) {
  const bool near = std::abs(offset.x) <= kFarthest.x && std::abs(offset.y) <= kFarthest.y &&
                    std::abs(offset.floor) <= kFarthest.floor;
  if (!near || note.size() == kMostRooms) return;
  NotedRoom& noted = note.emplace_back();
  noted.sight = shortened(room.sight);
  if (offset != Point{}) noted.offset = offset;
  noted.way_out = map.way_out_of(room);
}

void note_wing(Note& note, const Map& map, const Map::Room& first) {
  note_room(note, map, first, {});
  const std::vector<int>& rooms = map.wing_of(first).rooms();
  for (auto id = rooms.rbegin(); id != rooms.rend() && note.size() < kMostRooms; ++id) {
    const Map::Room& room = map.rooms()[*id];
    if (room.at != first.at) note_room(note, map, room, room.at - first.at);
  }
}

}  // namespace

Sight shortened(Sight sight) { return {sight.look % kLooks, sight.exits}; }

Note note_of(const Map& map) {
  Note note;
  const Map::Room& here = map.rooms()[map.here()];
  note_wing(note, map, here);
  for (int id = static_cast<int>(map.rooms().size()); id-- > 0 && note.size() < kMostRooms;) {
    const Map::Room& room = map.rooms()[id];
    if (room.wing != here.wing && map.wing_of(room).rooms().back() == id)
      note_wing(note, map, room);
  }
  return note;
}

bool add_note(Map& map, const Note& note) {
  int first = Map::kUnknown;
  for (const NotedRoom& noted : note) {
    if (noted.offset && first == Map::kUnknown) return false;
    const std::optional<int> room =
        noted.offset ? map.add(noted.sight, first, *noted.offset) : map.add(noted.sight);
    if (!room || (noted.way_out && !map.add_way_out(*room, *noted.way_out))) return false;
    if (first == Map::kUnknown) map.add_claim(*room);
    if (!noted.offset) first = *room;
  }
  return true;
}

std::string to_text(const Note& note) {
  std::string text(kPrefix);
  for (const NotedRoom& room : note) append_number(text, pack(room));
  append_number(text, hash_text(text));
  return text;
}

std::optional<Note> read_note(std::string_view text) {
  if (!text.starts_with(kPrefix) || text.size() > kMaxNoteLength) return std::nullopt;
  Note note;
  for (std::size_t at = kPrefix.size(); at + kNumberLength < text.size(); at += kNumberLength) {
    note.push_back(unpack(text.substr(at, kNumberLength)));
  }
  // Writing it again checks the alphabet, the length and the checksum at once.
  if (note.empty() || to_text(note) != text) return std::nullopt;
  return note;
}

}  // namespace castle
