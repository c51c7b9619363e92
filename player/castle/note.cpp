#include "player/castle/note.h"

#include <cstdlib>

namespace castle {
namespace {

// The word is kPrefix and then numbers in base 62: how many claims there are, one for each claim
// and for each room, and a checksum.
constexpr std::string_view kPrefix = "Map2";
constexpr std::string_view kDigits =
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
constexpr std::size_t kNumberLength = 10;
constexpr std::size_t kMostRooms = 240;
constexpr std::size_t kLongestWord = 2600;

// The fields of a number, by how many values each has. Those of each kind fit in 62^10.
constexpr int kExitSets = 64;
constexpr int kWaysOut = 5;
constexpr Point kFarthest{31, 31, 7};
constexpr int kRounds = 1 << 24;

void append_number(std::string& text, std::uint64_t number) {
  for (std::size_t i = 0; i < kNumberLength; ++i, number /= kDigits.size()) {
    text += kDigits[number % kDigits.size()];
  }
}

class Fields {
 public:
  Fields() = default;
  explicit Fields(std::string_view digits) {
    for (std::size_t i = digits.size(); i-- > 0;) put(kDigits.find(digits[i]), kDigits.size());
  }

  void put(std::uint64_t value, std::uint64_t values) { number = number * values + value; }
  // The fields come out in the opposite order.
  int take(int values) { return static_cast<int>(std::exchange(number, number / values) % values); }

  std::uint64_t number = 0;
};

std::uint64_t pack(const NotedRoom& room) {
  Fields fields;
  const Point offset = room.offset.value_or(Point{});
  fields.put(room.sight.look, kLooks);
  fields.put(room.sight.exits, kExitSets);
  fields.put(room.way_out ? index(*room.way_out) + 1 : 0, kWaysOut);
  fields.put(offset.x + kFarthest.x, 2 * kFarthest.x + 1);
  fields.put(offset.y + kFarthest.y, 2 * kFarthest.y + 1);
  fields.put(offset.floor + kFarthest.floor, 2 * kFarthest.floor + 1);
  return fields.number;
}

NotedRoom unpack_room(Fields fields) {
  NotedRoom room;
  Point offset;
  offset.floor = fields.take(2 * kFarthest.floor + 1) - kFarthest.floor;
  offset.y = fields.take(2 * kFarthest.y + 1) - kFarthest.y;
  offset.x = fields.take(2 * kFarthest.x + 1) - kFarthest.x;
  if (offset != Point{}) room.offset = offset;
  if (const int way = fields.take(kWaysOut); way > 0) room.way_out = kDirections[way - 1];
  room.sight.exits = fields.take(kExitSets);
  room.sight.look = fields.number % kLooks;
  return room;
}

std::uint64_t pack(const Map::Claim& claim) {
  Fields fields;
  fields.put(std::min(claim.round, kRounds - 1), kRounds);
  fields.put(claim.room, kMostRooms);
  fields.put(claim.writer, kWriters);
  return fields.number;
}

Map::Claim unpack_claim(Fields fields) {
  return {fields.take(kWriters), fields.take(kMostRooms), fields.take(kRounds)};
}

void note_room(Note& note, const Map& map, int id, Point offset) {
  const bool near = std::abs(offset.x) <= kFarthest.x && std::abs(offset.y) <= kFarthest.y &&
                    std::abs(offset.floor) <= kFarthest.floor;
  if (!near || note.rooms.size() == kMostRooms) return;
  for (const Map::Claim& claim : map.claims()) {
    if (claim.room == id && claim.writer != note.writer())
      note.claims.push_back({claim.writer, static_cast<int>(note.rooms.size()), claim.round});
  }
  NotedRoom& noted = note.rooms.emplace_back();
  noted.sight = map.room(id).sight;
  if (offset != Point{}) noted.offset = offset;
  if (const auto way = map.way_out_of(map.room(id)); way && is_horizontal(*way))
    noted.way_out = way;
}

void note_wing(Note& note, const Map& map, int first) {
  note_room(note, map, first, {});
  const std::vector<int>& rooms = map.wing_of(map.room(first)).rooms();
  for (auto id = rooms.rbegin(); id != rooms.rend() && note.rooms.size() < kMostRooms; ++id) {
    if (*id != first) note_room(note, map, *id, map.room(*id).at - map.room(first).at);
  }
}

}  // namespace

Note note_of(const Map& map, int writer, int round) {
  Note note{{{writer, 0, round}}, {}};
  note_wing(note, map, map.here());
  for (int id = map.size(); id-- > 0 && note.rooms.size() < kMostRooms;) {
    const Map::Room& room = map.room(id);
    if (room.wing != map.room(map.here()).wing && map.wing_of(room).rooms().back() == id)
      note_wing(note, map, id);
  }
  return note;
}

bool add_note(Map& map, const Note& note) {
  std::vector<int> ids;
  int first = 0;
  for (const NotedRoom& noted : note.rooms) {
    const std::optional<int> room =
        noted.offset ? map.add(noted.sight, first, *noted.offset) : first = map.add(noted.sight);
    if (!room || (noted.way_out && !map.add_way_out(*room, *noted.way_out))) return false;
    map.add_report(*room, note.round());
    ids.push_back(*room);
  }
  for (const Map::Claim& claim : note.claims)
    map.add_claim({claim.writer, ids[claim.room], claim.round});
  return true;
}

std::string to_word(const Note& note) {
  std::string text(kPrefix);
  append_number(text, note.claims.size());
  for (const Map::Claim& claim : note.claims) append_number(text, pack(claim));
  for (const NotedRoom& room : note.rooms) append_number(text, pack(room));
  append_number(text, hash_text(text));
  return text;
}

std::optional<Note> read_note(std::string_view text) {
  const std::string_view word = text.substr(text.rfind(' ') + 1);
  if (!word.starts_with(kPrefix) || word.size() > kLongestWord) return std::nullopt;
  const std::uint64_t claims = Fields(word.substr(kPrefix.size(), kNumberLength)).number;
  Note note;
  for (std::size_t at = kPrefix.size() + kNumberLength; at + kNumberLength < word.size();
       at += kNumberLength) {
    const Fields fields(word.substr(at, kNumberLength));
    if (note.claims.size() < claims) {
      note.claims.push_back(unpack_claim(fields));
    } else {
      note.rooms.push_back(unpack_room(fields));
    }
  }
  const auto is_listed = [&](const Map::Claim& claim) {
    return claim.room < std::ssize(note.rooms);
  };
  if (note.claims.empty() || !std::all_of(note.claims.begin(), note.claims.end(), is_listed) ||
      note.rooms.front().offset)
    return std::nullopt;
  // Writing it again checks the alphabet, the length and the checksum at once.
  return to_word(note) == word ? std::optional(note) : std::nullopt;
}

}  // namespace castle
