#include "replays/castle/castle_file.h"

#include <algorithm>
#include <climits>
#include <nlohmann/json.hpp>

#include "replays/castle/budget.h"
#include "replays/record.h"
#include "sim/castle/messages.h"

namespace castle {
namespace {

using base::Field;
using base::Json;

constexpr std::string_view kOutsideName = "outside";
constexpr int kRowLength = 20;  // For rooms that are given no place.

// Rooms are written straight to text, because a run holds millions of them.
void append_item(std::string& line, const Item& item) {
  base::append_quoted(line += R"({"kind":)", name_of(item.kind));
  if (item.kind == ItemKind::Paper) base::append_quoted(line += R"(,"text":)", item.text);
  if (item.has_value()) {
    base::append_quoted(line += R"(,"style":)", item.text);
    base::append_number(line += R"(,"value":)", item.value);
  }
  line += '}';
}

void append_character(std::string& line, const Character& one) {
  base::append_quoted(line += R"({"species":)", name_of(one.species));
  base::append_quoted(line += R"(,"description":)", one.description);
  line += '}';
}

void append_room(std::string& line, const Room& room, std::ptrdiff_t id) {
  base::append_number(line += R"({"id":)", id);
  base::append_list(line, R"(,"at":[)",
                    std::array{room.position.x, room.position.y, room.position.floor},
                    base::append_number);
  base::append_quoted(line += R"(,"purpose":)", room.purpose);
  base::append_list(line, R"(,"characteristics":[)", room.characteristics, base::append_quoted);
  line += R"(,"exits":{)";
  for (const Direction direction : kDirections) {
    const int to = room.door(direction);
    if (to == kNoDoor) continue;
    if (line.back() != '{') line += ',';
    base::append_quoted(line, name_of(direction));
    line += ':';
    to == kOutside ? base::append_quoted(line, kOutsideName) : base::append_number(line, to);
  }
  line += '}';
  if (!room.items.empty()) base::append_list(line, R"(,"items":[)", room.items, append_item);
  if (!room.characters.empty()) {
    base::append_list(line, R"(,"characters":[)", room.characters, append_character);
  }
  line += '}';
}

// A mistyped key would otherwise change the castle without a word.
template <class Names = std::initializer_list<std::string_view>>
void allow_keys(const Field& field, const Names& keys) {
  for (const std::string_view given : field.keys()) {
    if (std::find(keys.begin(), keys.end(), given) != keys.end()) continue;
    std::string known;
    for (const std::string_view key : keys) known.append(known.empty() ? "" : ", ") += key;
    field.fail("has the key " + base::excerpt(given) + ", which is not one of " + known);
  }
}

std::vector<Field> optional_list(const Field& field, std::string_view key) {
  const std::optional<Field> list = field.find(key);
  return list ? list->items() : std::vector<Field>{};
}

std::string optional_words(const Field& field, std::string_view key) {
  const std::optional<Field> text = field.find(key);
  return text ? collapse_space(text->view()) : "";
}

Item read_item(const Field& field) {
  Item item{read_name<ItemKind>(field["kind"])};
  if (item.has_value()) {
    allow_keys(field, {"kind", "style", "value"});
    item.text = collapse_space(field["style"].view());
    item.value = static_cast<std::int32_t>(field["value"].integer(INT32_MIN, INT32_MAX));
  } else if (item.kind == ItemKind::Paper) {
    allow_keys(field, {"kind", "text"});
    item.text = optional_words(field, "text");
  } else {
    allow_keys(field, {"kind"});
  }
  return item;
}

int read_door(const Field& field) {
  if (!field.is_text()) return static_cast<int>(field.integer(0, INT_MAX));
  if (field.view() != kOutsideName) field.fail("is neither a room's id nor \"outside\"");
  return kOutside;
}

Point read_position(const Field& field) {
  const std::vector<Field> parts = field.items(3, 3);
  const auto part = [&](int i) {
    return static_cast<int>(parts[i].integer(-kMaxCoordinate, kMaxCoordinate));
  };
  return {part(0), part(1), part(2)};
}

Room read_room(const Field& field, int id) {
  allow_keys(field, {"id", "at", "purpose", "characteristics", "exits", "items", "characters"});
  if (const auto given = field.find("id"); given && given->integer(0, INT_MAX) != id) {
    given->fail("must be " + std::to_string(id) + ": rooms are numbered from 0, in order");
  }
  Room room;
  const std::optional<Field> at = field.find("at");
  room.position = at ? read_position(*at) : Point{id % kRowLength, id / kRowLength, 0};
  room.purpose = collapse_space(field["purpose"].view());
  for (const Field& text : optional_list(field, "characteristics")) {
    room.characteristics.push_back(collapse_space(text.view()));
  }
  const Field exits = field["exits"];
  allow_keys(exits, kNames<Direction>);
  for (const Direction direction : kDirections) {
    if (const auto door = exits.find(name_of(direction)))
      room.doors[index(direction)] = read_door(*door);
  }
  for (const Field& item : optional_list(field, "items")) room.items.push_back(read_item(item));
  for (const Field& one : optional_list(field, "characters")) {
    allow_keys(one, {"species", "description"});
    room.characters.push_back(
        {read_name<Species>(one["species"]), optional_words(one, "description")});
  }
  return room;
}

}  // namespace

void append_members(std::string& line, const Castle& castle) {
  base::append_list(line, R"("starts":[)", castle.starts, base::append_number);
  base::append_list(line, R"(,"rooms":[)", castle.rooms, [&](std::string& text, const Room& room) {
    append_room(text, room, &room - castle.rooms.data());
  });
}

Json to_json(const Castle& castle) {
  std::string line = "{";
  append_members(line, castle);
  return Json::parse(line + '}');
}

std::string to_file_text(const Castle& castle) {
  require_recordable(castle);
  Json json = to_json(castle);
  json["game"] = kGameName;
  json["version"] = kCastleVersion;
  return base::to_text(json);
}

Castle read_castle(const Field& field) {
  Castle castle;
  const auto add_room = [&](const Field& room) {
    castle.rooms.push_back(read_room(room, static_cast<int>(castle.rooms.size())));
  };
  field["rooms"].for_each(add_room, 1, kMaxRooms);
  if (const std::optional<Field> starts = field.find("starts")) {
    starts->for_each([&](const Field& start) {
      castle.starts.push_back(static_cast<int>(start.integer(0, std::ssize(castle.rooms) - 1)));
    });
  }
  try {
    validate(castle);
  } catch (const std::invalid_argument& error) {
    field.fail(std::string("is no playable castle: ") + error.what());
  }
  return castle;
}

Castle read_castle_file(const base::Document& document) {
  const Field root = document.root();
  if (!root.find("game")) root.fail("is not a castle file: it lacks \"game\": \"castle\"");
  replays::require_format(document, kGameName,
                          root.find("turns") ? kReplayVersion : kCastleVersion);
  if (!root.find("turns")) allow_keys(root, {"game", "version", "starts", "rooms"});
  return read_castle(root);
}

}  // namespace castle
