// What the referee tells a player (a prompt) and what the player answers (an action), as values.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <variant>
#include <vector>

#include "sim/castle/vocabulary.h"

namespace castle {

struct RoomView {
  std::string purpose;
  std::vector<std::string> characteristics;
  std::vector<Character> characters;
  std::vector<Item> items;
  std::vector<Direction> exits;

  // Where a message puts the purpose among the characteristics, and then the exits among both.
  struct Places {
    int purpose = 0;
    int exits = 0;
  };
  std::optional<Places> places{};  // By default the purpose comes first, and the exits last of all.

  // The places are layout, which means nothing.
  bool operator==(const RoomView& other) const {
    return std::tie(purpose, characteristics, characters, items, exits) ==
           std::tie(other.purpose, other.characteristics, other.characters, other.items,
                    other.exits);
  }
};

struct Outside {
  bool operator==(const Outside&) const = default;
};

struct GameOver {
  std::string outcome;

  bool operator==(const GameOver&) const = default;
};

using Prompt = std::variant<RoomView, Outside, GameOver>;

enum class Verb : std::uint8_t { Stop, Enter, Exit, Grasp, Drop, Write, Assault };
template <>
inline constexpr auto kNames<Verb> =
    std::to_array<std::string_view>({"stop", "enter", "exit", "grasp", "drop", "write", "assault"});

struct Action {
  Verb verb = Verb::Stop;
  Direction direction = Direction::North;  // Of an exit.
  Item item{};                             // The item to grasp, or the paper as it is to read.

  [[nodiscard]] static Action exit(Direction direction) { return {Verb::Exit, direction}; }
  [[nodiscard]] static Action grasp(Item item) { return {Verb::Grasp, {}, std::move(item)}; }
  [[nodiscard]] static Action write(std::string text) {
    return {Verb::Write, {}, {ItemKind::Paper, std::move(text)}};
  }
  bool operator==(const Action&) const = default;
};

// As the 2008 referee laid it out: a line for every tag and value, and a blank line at the end.
[[nodiscard]] std::string to_xml(const Prompt& prompt);
// On one line, with double quotes and no <x/>, which is all that the 2008 referee could read.
[[nodiscard]] std::string to_xml(const Action& action);

// Without white space at its ends, and with one space for each run of it inside.
[[nodiscard]] std::string collapse_space(std::string_view text);
// Whether that would leave it as it is.
[[nodiscard]] bool is_collapsed(std::string_view text);

}  // namespace castle
