// The words of the castle game: directions, items and species, with their names in messages.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>

namespace castle {

// Opposites are neighbours, and the four horizontal directions come first.
enum class Direction : std::uint8_t { North, South, East, West, Up, Down };
enum class ItemKind : std::uint8_t { Frog, Paper, Treasure, Shield, Weapon };
enum class Species : std::uint8_t { Prince, Princess, Soldier, Minion, Peon, Dragon };

inline constexpr std::array kDirections{Direction::North, Direction::South, Direction::East,
                                        Direction::West,  Direction::Up,    Direction::Down};

[[nodiscard]] constexpr int index(Direction direction) { return static_cast<int>(direction); }
[[nodiscard]] constexpr bool is_horizontal(Direction direction) { return index(direction) < 4; }
[[nodiscard]] constexpr Direction opposite(Direction direction) {
  return static_cast<Direction>(index(direction) ^ 1);
}

// The names of an enumeration's values, in order. Specialised beside each enumeration.
template <class Enum>
inline constexpr std::array<std::string_view, 0> kNames{};
template <>
inline constexpr auto kNames<Direction> = std::to_array<std::string_view>({"north", "south", "east",
                                                                           "west", "up", "down"});
template <>
inline constexpr auto kNames<ItemKind> =
    std::to_array<std::string_view>({"frog", "paper", "treasure", "shield", "weapon"});
template <>
inline constexpr auto kNames<Species> =
    std::to_array<std::string_view>({"prince", "princess", "soldier", "minion", "peon", "dragon"});

template <class Enum>
[[nodiscard]] constexpr std::string_view name_view(Enum value) {
  return kNames<Enum>[static_cast<std::size_t>(value)];
}

template <class Enum>
[[nodiscard]] std::string name_of(Enum value) {
  return std::string(name_view(value));
}

template <class Enum>
[[nodiscard]] constexpr std::optional<Enum> named(std::string_view name) {
  for (std::size_t i = 0; i < kNames<Enum>.size(); ++i) {
    if (kNames<Enum>[i] == name) return static_cast<Enum>(i);
  }
  return std::nullopt;
}

// "north, south, ...", for error messages.
template <class Enum>
[[nodiscard]] std::string all_names() {
  std::string list;
  for (const std::string_view name : kNames<Enum>) list.append(list.empty() ? "" : ", ") += name;
  return list;
}

struct Item {
  ItemKind kind = ItemKind::Frog;
  std::string text{};      // What a paper says, or the style of a treasure, shield or weapon.
  std::int32_t value = 0;  // Of a treasure, shield or weapon.

  [[nodiscard]] bool has_value() const { return kind >= ItemKind::Treasure; }
  bool operator==(const Item&) const = default;
};

struct Character {
  Species species = Species::Peon;
  std::string description;

  bool operator==(const Character&) const = default;
};

// A place on the grid: x grows to the east, y to the south and floor upwards.
struct Point {
  int x = 0;
  int y = 0;
  int floor = 0;

  constexpr Point operator+(Point other) const {
    return {x + other.x, y + other.y, floor + other.floor};
  }
  constexpr Point operator-(Point other) const {
    return {x - other.x, y - other.y, floor - other.floor};
  }
  bool operator==(const Point&) const = default;
  bool operator<(Point other) const {
    return std::tie(x, y, floor) < std::tie(other.x, other.y, other.floor);
  }
};

inline constexpr std::array<Point, 6> kSteps{
    {{0, -1, 0}, {0, 1, 0}, {1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}}};

[[nodiscard]] constexpr Point step(Direction direction) { return kSteps[index(direction)]; }

// How far `point` lies in `direction`.
[[nodiscard]] constexpr int along(Point point, Direction direction) {
  const Point unit = step(direction);
  return point.x * unit.x + point.y * unit.y + point.floor * unit.floor;
}

}  // namespace castle
