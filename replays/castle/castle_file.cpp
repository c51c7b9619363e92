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
using base::JsonWriter;

constexpr std::string_view kOutsideName = "outside";
constexpr int kRowLength = 20;  // For rooms that are given no place.

// Rooms are written straight to text, because a run holds millions of them.
void write_item(JsonWriter& out, const Item& item) {
  out.open_object().member("kind", name_view(item.kind));
  if (item.kind == ItemKind::Paper) out.member("text", item.text);
  if (item.has_value()) out.member("style", item.text).member("value", item.value);
  out.close_object();
}

void write_character(JsonWriter& out, const Character& one) {
  out.open_object().member("species", name_view(one.species));
  out.member("description", one.description).close_object();
}

void write_exits(JsonWriter& out, const Room& room) {
  out.key("exits").open_object();
  for (const Direction direction : Each(room.exits())) {
    const int to = room.door(direction);
    out.key(name_view(direction));
    to == kOutside ? out.value(kOutsideName) : out.value(to);
  }
  out.close_object();
}

void write_room(JsonWriter& out, const Room& room, std::size_t id) {
  const Point at = room.position;
  out.open_object().member("id", id);
  out.key("at").open_list().value(at.x).value(at.y).value(at.floor).close_list();
  out.member("purpose", room.purpose).key("characteristics").open_list();
  for (const std::string& text : room.characteristics) out.value(text);
  write_exits(out.close_list(), room);
  if (!room.items.empty()) {
    out.key("items").open_list();
    for (const Item& item : room.items) write_item(out, item);
    out.close_list();
  }
  if (!room.characters.empty()) {
    out.key("characters").open_list();
    for (const Character& one : room.characters) write_character(out, one);
    out.close_list();
  }
  out.close_object();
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
  const base::ShortList parts = field.few_items(3, 3);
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
    if (const auto door = exits.find(name_view(direction)))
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

void write_members(JsonWriter& out, const Castle& castle) {
  out.key("starts").open_list();
  for (const int start : castle.starts) out.value(start);
  out.close_list().key("rooms").open_list();
  for (std::size_t id = 0; id < castle.rooms.size(); ++id) write_room(out, castle.rooms[id], id);
  out.close_list();
}

Json to_json(const Castle& castle) {
  JsonWriter out;
  write_members(out.open_object(), castle);
  return Json::parse(out.close_object().view());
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
