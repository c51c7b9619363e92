#include "player/luzhanqi/engine/belief.h"

#include <gtest/gtest.h>

#include "tests/player/luzhanqi/table.h"
#include "tests/sim/luzhanqi/exact_odds.h"

namespace luzhanqi {
namespace {

TEST(Belief, GivesOddsToExactlyThePossibleRanksAndSamplesOnlyArmiesThatFit) {
  Network network(*shipped_weights());
  for (int plies = 0; plies < 160; plies += 5) {
    const Scene scene = scene_after(plies, plies);
    const Knowledge& knowledge = scene.mover.perception.knowledge();
    const Deductions& deductions = knowledge.deductions();
    network.look(scene.mover.perception, kDefaultMaxQuiet);
    const ArmyOdds odds = believed_odds(scene.mover.perception, network);
    Belief belief(deductions, odds, plies);
    const luzhanqi::Setup army = belief.sample();
    EXPECT_TRUE(std::holds_alternative<luzhanqi::Setup>(make_setup(placements_of(army))));
    for (int slot = 0; slot < kArmySize; ++slot) {
      EXPECT_TRUE(contains(deductions.possible(slot), army[slot]));
      const Rank truth = scene.game.position().setup(opponent_of(knowledge.seat()))[slot];
      EXPECT_GT(odds[slot][index_of(truth)], 0);
      float total = 0;
      for (const Rank rank : kRanks) {
        EXPECT_EQ(odds[slot][index_of(rank)] > 0, contains(deductions.possible(slot), rank));
        total += odds[slot][index_of(rank)];
      }
      EXPECT_NEAR(total, 1, 1e-4);
    }
  }
}

TEST(Belief, WithEvenOddsSamplesAllArmiesThatFitAlike) {
  const Deductions deductions = scene_after(70, 1).mover.perception.knowledge().deductions();
  Belief belief(deductions, even_odds(deductions), 1);
  constexpr int kSamples = 3000;
  plain::ExactOdds sampled{};
  for (int i = 0; i < kSamples; ++i) {
    const luzhanqi::Setup& army = belief.sample();
    for (int slot = 0; slot < kArmySize; ++slot)
      sampled[slot][index_of(army[slot])] += 1.0 / kSamples;
  }
  const auto exact = plain::exact_odds(deductions.possible());
  for (int slot = 0; slot < kArmySize; ++slot) {
    for (int rank = 0; rank < kRankCount; ++rank)
      EXPECT_NEAR(sampled[slot][rank], exact[slot][rank], 0.04);
  }
}

}  // namespace
}  // namespace luzhanqi
