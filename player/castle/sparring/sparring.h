// Simple players: yardsticks for the explorer, and good and bad partners to try it with.
#pragma once

#include <cstdint>
#include <memory>

#include "player/castle/player.h"

namespace castle {

// Takes random exits, also once it has picked up the frog.
[[nodiscard]] std::unique_ptr<Player> make_random_walker(std::uint64_t seed);
// Depth-first search that tells rooms apart by their looks, then the shortest known way out.
[[nodiscard]] std::unique_ptr<Player> make_depth_first(std::uint64_t seed);
// Wanders, leaves the frog alone, and forges the explorer's notes on every paper that it passes.
[[nodiscard]] std::unique_ptr<Player> make_liar(std::uint64_t seed);
// Another team's player: it goes to the nearest unexplored exit, and of notes it knows only the
// published convention.
[[nodiscard]] std::unique_ptr<Player> make_stranger(std::uint64_t seed, bool uses_paper);

}  // namespace castle
