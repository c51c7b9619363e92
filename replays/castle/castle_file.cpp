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

Json item_json(const Item& item) {
  Json json{{"kind", name_of(item.kind)}};
  if (item.kind == ItemKind::Paper) json["text"] = item.text;
  if (item.has_value()) {
    json["style"] = item.text;
    json["value"] = item.value;
  }
  return json;
}

Json room_json(const Room& room, std::size_t id) {
  Json json;
  json["id"] = id;
  json["at"] = {room.position.x, room.position.y, room.position.floor};
  json["purpose"] = room.purpose;
  json["characteristics"] = room.characteristics;
  for (const Direction direction : kDirections) {
    const int to = room.door(direction);
    if (to != kNoDoor)
      json["exits"][name_of(direction)] = to == kOutside ? Json(kOutsideName) : Json(to);
  }
  for (const Item& item : room.items) json["items"].push_back(item_json(item));
  for (const Character& one : room.characters) {
    json["characters"].push_back(
        {{"species", name_of(one.species)}, {"description", one.description}});
  }
  return json;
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
  return text ? collapse_space(text->text()) : "";
}

Item read_item(const Field& field) {
  Item item{read_name<ItemKind>(field["kind"])};
  if (item.has_value()) {
    allow_keys(field, {"kind", "style", "value"});
    item.text = collapse_space(field["style"].text());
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
  if (!field.json().is_string()) return static_cast<int>(field.integer(0, INT_MAX));
  if (field.text() != kOutsideName) field.fail("is neither a room's id nor \"outside\"");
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
  room.purpose = collapse_space(field["purpose"].text());
  for (const Field& text : optional_list(field, "characteristics")) {
    room.characteristics.push_back(collapse_space(text.text()));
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

Json to_json(const Castle& castle) {
  Json json{{"starts", castle.starts}};
  Json& rooms = json["rooms"];
  for (const Room& room : castle.rooms) rooms.push_back(room_json(room, rooms.size()));
  return json;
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
