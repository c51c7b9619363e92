// An opponent whose habits are drawn afresh for each game: reckless or timid, bent on the flag or
// on material. One fixed rusher would teach the learner its quirks, and not how to meet a rush.
#pragma once

#include <memory>

#include "player/luzhanqi/player.h"
#include "sim/random.h"

namespace luzhanqi {

[[nodiscard]] std::unique_ptr<Player> make_stranger(std::uint64_t seed);
// One that stays at home, and fights only for a clear gain or to guard its flag.
[[nodiscard]] std::unique_ptr<Player> make_waiter(std::uint64_t seed);

// A set-up as a stranger, a rusher or a random player makes it.
[[nodiscard]] Setup strange_setup(sim::Random& random);

}  // namespace luzhanqi
