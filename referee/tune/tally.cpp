#include "referee/tune/tally.h"

#include <utility>

namespace tune {

bool Tally::is_new(const Game& game) {
  return novelty_.counts_as_new(seen_.insert(game.digest), game.forfeit);
}

void Tally::add(const Game& game) {
  const Game first = std::exchange(previous_, game);
  if (game.number % 2 != 0 || first.number != game.number - 1) return;
  const std::optional<double> share = share_of_(*first.summary, *game.summary);
  if (game.number <= tuning_games_) return search_.learn(game.number / 2 - 1, share.value_or(0.5));
  const bool is_first_new = is_new(first);
  confirmation_.add(share, is_new(game) && is_first_new);
}

}  // namespace tune
