// What a player can tell rooms apart by, and the steps that it has taken between them.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "sim/castle/exits.h"
#include "sim/castle/messages.h"

namespace castle {

// A hash of a room's purpose and characteristics, short enough for a note to carry.
using Look = std::uint64_t;
inline constexpr Look kLooks = Look{1} << 35;

// All that never changes in a room.
struct Sight {
  Look look = 0;
  Exits exits = 0;

  [[nodiscard]] bool has_exit(Direction exit) const { return (exits & exit_bit(exit)) != 0; }
  [[nodiscard]] std::uint64_t key() const { return look << kDirections.size() | exits; }
  bool operator==(const Sight&) const = default;
};

struct Step {
  std::optional<Direction> via;  // None at the start, and on entering from outside.
  std::optional<Sight> sight;    // None if the exit led outside.
};

// The same for every step from one sight by one exit to another sight.
[[nodiscard]] std::uint64_t passage_of(Sight from, const Step& step);

// These are the same on every machine, since notes carry them.
[[nodiscard]] std::uint64_t hash_text(std::string_view text);
[[nodiscard]] Sight sight_of(const RoomView& room);

}  // namespace castle
