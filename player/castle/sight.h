// What a player can tell rooms apart by, and the steps that it has taken between them.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "sim/castle/messages.h"

namespace castle {

// A hash of what never changes in a room: its purpose, characteristics and exits.
using Look = std::uint64_t;

struct Sight {
  Look look = 0;
  std::uint8_t exits = 0;  // A bit for each direction.

  [[nodiscard]] bool has_exit(Direction direction) const {
    return (exits >> index(direction) & 1) != 0;
  }
  bool operator==(const Sight&) const = default;
};

struct Step {
  std::optional<Direction> via;  // None at the start, and on entering from outside.
  std::optional<Sight> sight;    // None if the exit led outside.
};

// These are the same on every machine, since notes carry them.
[[nodiscard]] std::uint64_t hash_text(std::string_view text);
[[nodiscard]] Sight sight_of(const RoomView& room);

// Only a description can tell another team's peon from one of the castle's own.
[[nodiscard]] bool has_other_player(const std::vector<Character>& characters);

}  // namespace castle
