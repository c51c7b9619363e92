// The built-in players, by name.
#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "player/castle/player.h"

namespace castle {

// `description` is what follows "builtin:". Throws std::invalid_argument if there is no such
// player.
[[nodiscard]] std::unique_ptr<Player> make_player(std::string_view description, std::uint64_t seed);

}  // namespace castle
