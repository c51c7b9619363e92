#include <gtest/gtest.h>

#include "tests/referee/arena/race_simulation.h"

namespace arena {
namespace {

TEST(Shares, KeepTheirMeanAndWeighOnePairEach) {
  Shares shares;
  for (const double share : {0.0, 0.1, 0.55, 1.0}) shares.add(share, true);
  shares.add(0.1, false);
  shares.add(std::nullopt, true);
  EXPECT_EQ(shares.counts(),
            (GameCounts{.paired = 12, .unplayed = 2, .repeats = 2, .evidence = 8}));
  const auto [all, distinct] = shares.evidence().readings();
  EXPECT_NEAR(all.score(), 1.75 / 5, 1e-5);
  EXPECT_NEAR(distinct.score(), 1.65 / 4, 1e-5);
  EXPECT_DOUBLE_EQ(all.size(), 4);
  EXPECT_DOUBLE_EQ(distinct.size(), 4);
}

TEST(Shares, OfWholeQuartersAreAPentanomial) {
  Shares shares;
  Pentanomial pairs;
  for (const int quarters : {0, 1, 2, 2, 3, 4, 4}) {
    shares.add(quarters / 4.0, true);
    pairs.add(quarters);
  }
  EXPECT_NEAR(rating_of(shares.evidence()).low, elo_difference(pairs).low, 1e-6);
  EXPECT_NEAR(rating_of(shares.evidence()).high, elo_difference(pairs).high, 1e-6);
}

// Where the first team is quicker but fails more often, a short run of luck looks like a gain.
TEST(Shares, ErrorRatesHoldForHeavyTailsAndFailures) {
  const Sprt sprt{0, 70};
  for (const test::TrueRace& race :
       {test::TrueRace{{0.15, 0.02}}, test::TrueRace{{0.05, 0}, true}}) {
    const test::SprtTrials at_h0 = test::simulate_races(sprt, race.at(0, 20'000), 300);
    const test::SprtTrials at_h1 = test::simulate_races(sprt, race.at(70, 20'000), 300);
    EXPECT_LT(at_h0.passed, 0.07);
    EXPECT_GT(at_h0.failed, 0.93);
    EXPECT_LT(at_h1.failed, 0.07);
    EXPECT_GT(at_h1.passed, 0.93);
  }
}

}  // namespace
}  // namespace arena
