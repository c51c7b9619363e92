#include "player/luzhanqi/engine/rollout.h"

#include <gtest/gtest.h>

#include "player/luzhanqi/engine/belief.h"
#include "tests/player/luzhanqi/table.h"

namespace luzhanqi {
namespace {

// A network that is sure of a win for whoever is to move.
const Weights& overconfident_weights() {
  static const auto kWeights = [] {
    const auto parameters = std::make_unique<Parameters>();
    parameters->of(kLayout.value_bias)[0][0] = 2;
    parameters->of(kLayout.value)[kWin][0] = 10;
    return std::make_unique<Weights>(*parameters);
  }();
  return *kWeights;
}

// Of the first legal move that is no attack.
RolloutResult roll_out_a_step(const Memory& memory, int plies) {
  const Knowledge& knowledge = memory.perception.knowledge();
  Rollouts rollouts(memory, memory.perception, overconfident_weights(), fastest_kernels());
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

TEST(Rollouts, SaveLooksByRememberingAndComeToTheSame) {
  const Memory memory = scene_after(30, 1).mover;
  const Knowledge& knowledge = memory.perception.knowledge();
  const auto fresh = [&] {
    return Rollouts(memory, memory.perception, *shipped_weights(), fastest_kernels());
  };
  Belief belief(knowledge.deductions(), memory.perception.enemy_odds(), 1);
  Rollouts seasoned = fresh();
  std::uint64_t nodes_without_memory = 0;
  for (int round = 0; round < 12; ++round) {
    const luzhanqi::Setup army = belief.sample();
    for (const Move move : knowledge.legal_moves()) {
      Rollouts once = fresh();
      once.imagine(army, {});
      seasoned.imagine(army, {});
      const int plies = 2 + 2 * (round % 3);
      ASSERT_EQ(seasoned.play(move, plies, round).utility, once.play(move, plies, round).utility);
      nodes_without_memory += once.nodes();
    }
  }
  EXPECT_LT(seasoned.nodes(), nodes_without_memory);
}

TEST(Rollouts, TheOpponentsConfidenceCountsAgainstUs) {
  const RolloutResult result = roll_out_a_step(opening_scene(Seat::First, 1).mover, 2);
  EXPECT_NEAR(result.win_chance, 1, 0.01);
  // The first of two plies has an eighth of the weight, and there the opponent is to move.
  EXPECT_NEAR(result.utility, 7.0 / 8 - 1.0 / 8, 0.01);
}

}  // namespace
}  // namespace luzhanqi
