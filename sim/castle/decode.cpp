#include "sim/castle/decode.h"

#include <charconv>

namespace castle {
namespace {

std::string excerpt(const std::string& text) {
  constexpr std::size_t kLength = 40;
  return text.size() > kLength ? text.substr(0, kLength) + "..." : text;
}

[[noreturn]] void reject(const Element& element, const std::string& complaint) {
  throw BadMessage("<" + excerpt(element.name) + "> " + complaint);
}

void expect_name(const Element& element, std::string_view name) {
  if (element.name != name) reject(element, "stands where <" + std::string(name) + "> should");
}

const std::string& text_of(const Element& element, std::size_t attributes = 0) {
  if (!element.children.empty()) reject(element, "cannot hold other elements");
  if (element.attributes.size() > attributes) reject(element, "has an attribute too many");
  return element.text;
}

void expect_empty(const Element& element) {
  if (!text_of(element).empty()) reject(element, "must be empty");
}

const std::vector<Element>& children_of(const Element& element) {
  if (!element.text.empty()) reject(element, "holds elements, not text");
  if (!element.attributes.empty()) reject(element, "has an attribute too many");
  return element.children;
}

const Element& only_child(const Element& element) {
  if (children_of(element).size() != 1) reject(element, "must hold exactly one element");
  return element.children.front();
}

template <class Enum>
Enum choice_in(const Element& element) {
  if (const auto value = named<Enum>(text_of(element))) return *value;
  reject(element, "holds '" + excerpt(element.text) + "', not one of " + all_names<Enum>());
}

template <class Enum>
Enum choice_by_name(const Element& element) {
  if (const auto value = named<Enum>(element.name)) return *value;
  reject(element, "is not one of " + all_names<Enum>());
}

std::int32_t integer_in(const Element& element) {
  std::string_view digits = text_of(element, 1);
  if (digits.starts_with('+') && !digits.starts_with("+-")) digits.remove_prefix(1);
  std::int32_t value = 0;
  const auto result = std::from_chars(digits.begin(), digits.end(), value);
  if (result.ec != std::errc() || result.ptr != digits.end()) {
    reject(element, "holds '" + excerpt(element.text) + "', not a 32-bit integer");
  }
  return value;
}

Item to_item(const Element& element) {
  Item item{choice_by_name<ItemKind>(element)};
  if (item.kind == ItemKind::Frog) expect_empty(element);
  if (item.kind == ItemKind::Paper) item.text = text_of(element);
  if (item.has_value()) {
    if (element.attributes.empty() || element.attributes[0].first != "style") {
      reject(element, "needs a style attribute");
    }
    item.text = element.attributes[0].second;
    item.value = integer_in(element);
  }
  return item;
}

Character to_character(const Element& element) {
  const std::vector<Element>& parts = children_of(element);
  if (parts.size() != 2) reject(element, "must hold <species> and <description>");
  expect_name(parts[0], "species");
  expect_name(parts[1], "description");
  return {choice_in<Species>(parts[0]), text_of(parts[1])};
}

RoomView to_room(const Element& element) {
  RoomView room;
  room.characteristics.reserve(element.children.size());
  room.exits.reserve(kDirections.size());
  int purposes = 0;
  int exit_lists = 0;
  for (const Element& child : children_of(element)) {
    const std::string_view name = child.name;
    if (name == "purpose") {
      ++purposes;
      room.purpose = text_of(child);
    } else if (name == "characteristic") {
      room.characteristics.push_back(text_of(child));
    } else if (name == "character") {
      room.characters.push_back(to_character(child));
    } else if (name == "item") {
      room.items.push_back(to_item(only_child(child)));
    } else if (name == "exits") {
      ++exit_lists;
      for (const Element& exit : children_of(child)) {
        expect_name(exit, "exit");
        room.exits.push_back(choice_in<Direction>(exit));
      }
    } else {
      reject(child, "does not belong in a room");
    }
  }
  if (purposes != 1) reject(element, "must hold exactly one <purpose>");
  if (exit_lists != 1 || room.exits.empty()) reject(element, "must hold one <exits>, not empty");
  return room;
}

}  // namespace

Prompt to_prompt(const Element& element) {
  if (element.name == "room") return to_room(element);
  if (element.name == "outside") {
    expect_empty(element);
    return Outside{};
  }
  if (element.name != "gameover") reject(element, "is not one of room, outside, gameover");
  expect_name(only_child(element), "outcome");
  return GameOver{text_of(only_child(element))};
}

Action to_action(const Element& element) {
  const Verb verb = choice_by_name<Verb>(element);
  if (verb == Verb::Exit) return Action::exit(choice_in<Direction>(element));
  if (verb == Verb::Grasp) return Action::grasp(to_item(only_child(element)));
  if (verb == Verb::Write) return Action::write(text_of(element));
  expect_empty(element);
  return {verb};
}

}  // namespace castle
