// Seeds for runs, games and seats. All are below 2^53, which every JSON reader keeps exactly.
#pragma once

#include <cstdint>

namespace host {

constexpr std::uint64_t kLargestSeed = (std::uint64_t{1} << 53) - 1;

// From the system's entropy.
[[nodiscard]] std::uint64_t fresh_seed();

// The seed of part number `part` (a game of a run, a seat of a game). It is a hash: one part's seed
// leads neither back to `seed` nor to another part's, short of guessing `seed`.
[[nodiscard]] std::uint64_t derive_seed(std::uint64_t seed, std::uint64_t part);

}  // namespace host
