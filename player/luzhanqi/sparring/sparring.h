// Simple opponents to measure against and to train against.
#pragma once

#include <memory>

#include "player/luzhanqi/player.h"

namespace luzhanqi {

// Any legal set-up and any legal move.
[[nodiscard]] std::unique_ptr<Player> make_random_player(std::uint64_t seed);
// Takes the fights that gain material on average, and keeps out of those that lose it.
[[nodiscard]] std::unique_ptr<Player> make_greedy_player(std::uint64_t seed);
// Sends its top pieces down one side, straight for the flag.
[[nodiscard]] std::unique_ptr<Player> make_rusher(std::uint64_t seed);

}  // namespace luzhanqi
