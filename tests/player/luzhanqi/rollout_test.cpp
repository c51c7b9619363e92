#include "player/luzhanqi/engine/rollout.h"

#include <gtest/gtest.h>

#include "tests/player/luzhanqi/table.h"

namespace luzhanqi {
namespace {

// Of the first legal move that is no attack.
RolloutResult roll_out_a_step(const Memory& memory, int plies) {
  const Knowledge& knowledge = memory.perception.knowledge();
  Rollouts rollouts(memory, *shipped_weights(), fastest_kernels());
  rollouts.imagine(knowledge.deductions().witness(), {});
  for (const Move move : knowledge.legal_moves()) {
    if (!move.to.in(knowledge.arrangement().occupied())) return rollouts.play(move, plies, 1);
  }
  throw std::logic_error("every move is an attack");
}

TEST(Rollouts, GrowLongerWithTheRoundsAndEndWithUsToMove) {
  for (int rounds = 1; rounds < 100'000; rounds *= 2) {
    EXPECT_EQ(rollout_plies(rounds) % 2, 0);
    EXPECT_LE(rollout_plies(rounds), rollout_plies(2 * rounds));
  }
  EXPECT_LT(rollout_plies(0), rollout_plies(100));
}

TEST(Rollouts, ADrawAtTheQuietLimitCountsInFull) {
  for (const int plies : {6, 24}) {
    const auto draw =
        roll_out_a_step(scene_after_waiting(kCourseRules.max_quiet - 1, 1).mover, plies);
    EXPECT_EQ(draw.win_chance, 0.5F);
    EXPECT_FLOAT_EQ(draw.utility, utility({0, 1, 0}));
  }
  EXPECT_NE(roll_out_a_step(scene_after_waiting(kCourseRules.max_quiet - 9, 1).mover, 6).win_chance,
            0.5F);
}

TEST(Rollouts, BothSidesViewsCountForTheSideThatIsAhead) {
  const std::array players{player_factory("engine,nodes=1"), player_factory("random")};
  float total = 0;
  int leads = 0;
  for (int seed = 0; leads < 10; ++seed) {
    const Scene scene = play_between(players, seed, 30);
    if (scene.game.result()) continue;
    const RolloutResult result = roll_out_a_step(scene.mover, 2);
    if (result.win_chance < 0.9F) continue;
    ++leads;
    total += roll_out_a_step(scene.mover, 6).utility;
  }
  // With the opponent's view taken for ours, it would be under 0.3.
  EXPECT_GT(total / leads, 0.6F);
}

}  // namespace
}  // namespace luzhanqi
