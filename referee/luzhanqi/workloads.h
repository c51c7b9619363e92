// Fixed work for benchmarks: the same games and searches on every run.
#pragma once

#include <cstdint>
#include <vector>

#include "player/luzhanqi/engine/search.h"
#include "sim/luzhanqi/game.h"

namespace luzhanqi {

// Plays one whole game of random moves from random set-ups, and returns its plies.
// `moves_of(position)` lists the legal moves.
template <class Generator>
int random_playout(std::uint64_t seed, Generator moves_of) {
  sim::Random random(seed);
  Game game({random_setup(random), random_setup(random)});
  while (!game.result()) {
    const auto moves = moves_of(game.position());
    game.play(moves[random.below(static_cast<int>(moves.size()))]);
  }
  return game.plies();
}

// Not inline, since the command that times it may be compiled with little optimisation.
int random_playout(std::uint64_t seed);

// Every eighth turn of player 1's, from a few games of the engine's policy against itself.
[[nodiscard]] std::vector<Memory> bench_positions();

}  // namespace luzhanqi
