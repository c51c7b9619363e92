// The examiner of `referee check` brings about what it aims at, against any style of play.
#include "referee/luzhanqi/check/hunt/hunter.h"

#include <gtest/gtest.h>

#include "player/luzhanqi/builtins.h"
#include "sim/luzhanqi/game.h"

namespace check {
namespace {

using namespace luzhanqi;

bool forces(Aim aim, const std::string& style, int seed) {
  const Seat seat = kSeats[seed % 2];
  const auto player = make_player(style, {static_cast<std::uint64_t>(seed)});
  Hunter hunter(aim, seed);
  std::array<Setup, 2> setups{};
  setups[index_of(seat)] = player->set_up({seat});
  setups[1 - index_of(seat)] = hunter.set_up(setups[index_of(seat)]);
  Game game(setups);
  while (!game.result() && game.plies() < 200 && is_in_reach(aim, game.position(), seat)) {
    const Ply ply = game.play(game.to_move() == seat
                                  ? seen_by(seat, player->choose(std::chrono::seconds(1)).value())
                                  : hunter.choose(game.position()));
    if (is_reveal_for(aim, ply, seat)) return true;
    for (const Event& event : game.events_for(seat, ply)) player->hear(event);
  }
  return aim == Aim::LastMove && game.result() == Result{opponent_of(seat), Reason::NoMoves};
}

TEST(Hunter, ForcesItsAimInMostGames) {
  constexpr int kGames = 8;
  for (const char* style : {"random", "greedy", "rusher"}) {
    for (const Aim aim :
         {Aim::PlayersFlag, Aim::ExaminersFlag, Aim::BothFlags, Aim::Bait, Aim::LastMove}) {
      int forced = 0;
      for (int seed = 0; seed < kGames; ++seed) forced += forces(aim, style, seed) ? 1 : 0;
      EXPECT_GT(forced, kGames / 2) << style << ", aim " << static_cast<int>(aim);
    }
  }
}

}  // namespace
}  // namespace check
