#include "referee/arena/statistics/sieve.h"

namespace arena {
namespace {

// A player that alone fails at the start has lost. When both do, in one game or one in each, the
// level score would pass for proof that they are equally strong.
bool is_unplayed(const Sieve::Game& one, const Sieve::Game& other) {
  const auto drawn_at_the_start = [](const Sieve::Game& game) {
    return !game.began && game.half_points == 1;
  };
  return drawn_at_the_start(one) || drawn_at_the_start(other) ||
         (!one.began && !other.began && one.half_points != other.half_points);
}

}  // namespace

void Sieve::add(const Game& game) {
  if (game.number % 2 == 0 && previous_ && previous_->number == game.number - 1) {
    add_pair({*previous_, game});
  }
  previous_ = game;
}

void Sieve::add_pair(const std::array<Game, 2>& games) {
  counts_.paired += 2;
  if (is_unplayed(games[0], games[1])) {
    counts_.unplayed += 2;
    return;
  }
  auto& [evidence, novelty, unmatched] = pairings_[games[0].pairing];
  evidence.played.add(games[0].half_points + games[1].half_points);
  for (std::size_t i = 0; i < games.size(); ++i) {
    const bool first_time = seen_.insert(games[i].digest);
    counts_.repeats += first_time ? 0 : 1;
    if (novelty.counts_as_new(first_time, games[i].forfeit)) {
      unmatched[i].push_back(static_cast<std::int8_t>(games[i].half_points));
    }
  }
  if (unmatched[0].empty() || unmatched[1].empty()) return;
  evidence.distinct.add(unmatched[0].back() + unmatched[1].back());
  for (std::vector<std::int8_t>& waiting : unmatched) waiting.pop_back();
  counts_.evidence += 2;
}

}  // namespace arena
