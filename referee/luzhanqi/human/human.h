// A person at the terminal, in a seat: no clock, and another try after any mistake.
#pragma once

#include <memory>

#include "player/luzhanqi/player.h"

namespace luzhanqi {

// `seed` fixes the random set-ups that are offered.
[[nodiscard]] std::unique_ptr<Player> make_human(std::uint64_t seed);

}  // namespace luzhanqi
