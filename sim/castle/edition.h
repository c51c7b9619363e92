// The editions of the rules. A stored game or run keeps the one that it began with.
#pragma once

#include <cstdint>

namespace castle {

enum class Edition : std::uint8_t {
  // Kinder than the course's referee: paper starts blank, a player is described as "player N", and
  // a room's purpose always comes first and its exits last.
  First = 1,
  Second,  // As the course's referee of 2008, wherever that is known.
};

inline constexpr Edition kLatestEdition = Edition::Second;

}  // namespace castle
