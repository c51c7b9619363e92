#include "referee/arena/start_check.h"

#include <future>

namespace arena {
namespace {

struct FirstGame {
  GameNumber number = 0;
  std::shared_future<Played> played;  // It is played by the first thread that asks for it.
};

}  // namespace

PlayGame with_start_check(RunGames games, const Plan& plan, const GameSet& finished) {
  std::vector<FirstGame> firsts(games.lineups);
  for (int lineup = 0; lineup < games.lineups; ++lineup) {
    GameNumber game = lineup + 1;
    while (game <= plan.games && (!plan.holds(game) || finished.contains(game))) {
      game += games.lineups;
    }
    firsts[lineup] = {game, std::async(std::launch::deferred, games.play, game, true)};
  }
  return [firsts, play = std::move(games.play)](GameNumber game) {
    if (firsts.empty()) return play(game, false);
    const FirstGame& first = firsts[(game - 1) % firsts.size()];
    if (game == first.number) return Played(first.played.get());
    Played played = play(game, false);
    if (played.forfeit) first.played.get();
    return played;
  };
}

}  // namespace arena
