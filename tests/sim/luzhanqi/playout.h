// Games for tests to look at.
#pragma once

#include <algorithm>
#include <vector>

#include "sim/luzhanqi/game.h"

namespace luzhanqi {

inline Square square_at(std::string_view name) { return parse_square(name).value(); }
inline Move move_of(std::string_view text) { return parse_move(text).value(); }

inline std::array<Setup, 2> random_setups(std::uint64_t seed) {
  sim::Random random(seed);
  return {random_setup(random), random_setup(random)};
}

// Plays up to `plies` random moves, leaning towards attacks, and calls
// visit(ply) after each.
template <class Visit>
void play_out(Game& game, std::uint64_t seed, int plies, Visit visit) {
  sim::Random random(seed);
  while (!game.result() && game.plies() < plies) {
    const Moves moves = game.position().legal_moves();
    Move choice = moves[random.below(moves.size())];
    for (int tries = 0; tries < 3 && !choice.to.in(game.position().arrangement().occupied());
         ++tries) {
      choice = moves[random.below(moves.size())];
    }
    visit(game.play(choice));
  }
}

// As text in order, which a failing test can print.
template <class Range>
std::vector<std::string> sorted_names(const Range& moves, Seat seat = Seat::First) {
  std::vector<std::string> names;
  names.reserve(moves.size());
  for (const Move each : moves) names.push_back(to_string(seen_by(seat, each)));
  std::sort(names.begin(), names.end());
  return names;
}

}  // namespace luzhanqi
