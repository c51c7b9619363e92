#include "referee/arena/statistics/elo.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>
#include <cmath>

#include "tests/referee/arena/simulation.h"

namespace arena {
namespace {

TEST(Elo, IsOnTheLogisticScale) {
  EXPECT_DOUBLE_EQ(elo_of_score(10.0 / 11), 400);
  EXPECT_DOUBLE_EQ(score_of_elo(-400), 1.0 / 11);
}

TEST(Elo, AgreesWithTheNormalApproximationOnALongMatch) {
  // The mean is 0.525 and the variance of a pair 0.073125.
  const Pentanomial pairs{{800, 2000, 3600, 2600, 1000}};
  const double deviation = std::sqrt(0.073125 / 10000);
  const Rating rating = elo_difference(pairs);
  EXPECT_NEAR(rating.elo, elo_of_score(0.525), 1e-9);
  EXPECT_NEAR(rating.low, elo_of_score(0.525 - kZ95 * deviation), 0.05);
  EXPECT_NEAR(rating.high, elo_of_score(0.525 + kZ95 * deviation), 0.05);
}

TEST(Elo, PairsThatCancelNarrowTheInterval) {
  const Rating seat_decides = elo_difference({{5, 0, 90, 0, 5}});
  const Rating luck_decides = elo_difference({{25, 0, 50, 0, 25}});
  EXPECT_LT(seat_decides.high, luck_decides.high / 2);
}

TEST(Elo, AllWinsAreFiniteAndLeaveTheDoubtThatTheyShould) {
  const Rating rating = elo_difference({{0, 0, 0, 0, 10}});
  EXPECT_NEAR(rating.low, elo_of_score(std::exp(-kZ95 * kZ95 / 2 * 1.2 / 10)), 0.01);
  EXPECT_NEAR(rating.elo, elo_of_score(19.5 / 20), 1e-9);
  EXPECT_LT(rating.high, 2000);
  EXPECT_LT(likelihood_of_superiority({{0, 0, 0, 0, 1}}), 0.9);
}

TEST(Elo, AllDrawsDoNotProveEquality) {
  const Rating rating = elo_difference({{0, 0, 10, 0, 0}});
  EXPECT_EQ(rating.elo, 0);
  EXPECT_GT(rating.high, 50);
  EXPECT_EQ(likelihood_of_superiority({{0, 0, 10, 0, 0}}), 0.5);
}

RC_GTEST_PROP(Elo, IsFiniteOrderedAndTheSameFromTheOtherSide, ()) {
  Pentanomial ours;
  Pentanomial theirs;
  for (int i = 0; i < 5; ++i) {
    ours.counts[i] = theirs.counts[4 - i] = *rc::gen::element(0, 0, 0, 1, 2, 17, 400, 1000000);
  }
  const Rating one = elo_difference(ours);
  const Rating other = elo_difference(theirs);
  RC_ASSERT(std::isfinite(one.low) && std::isfinite(one.high));
  RC_ASSERT(one.low < one.elo && one.elo < one.high);
  RC_ASSERT(std::abs(one.low + other.high) < 0.01);
  RC_ASSERT(std::abs(likelihood_of_superiority(ours) + likelihood_of_superiority(theirs) - 1) <
            1e-4);
  RC_ASSERT((one.low > 0) == (likelihood_of_superiority(ours) > 0.975));
}

// 1,000 trials measure a share near 95% to within 2 points, at three standard deviations.
TEST(Elo, TheIntervalCoversTheTruthNineteenTimesInTwenty) {
  EXPECT_NEAR(test::simulate_coverage({.elo = 30}, 200, 1000), 0.95, 0.02);
  EXPECT_NEAR(test::simulate_coverage({.elo = -80, .draws = 0.3}, 40, 1000), 0.95, 0.02);
  EXPECT_NEAR(test::simulate_coverage({.draws = 0.1, .seat_edge = 0.3}, 200, 1000), 0.95, 0.02);
  EXPECT_GT(test::simulate_coverage({.elo = 30}, 20, 1000), 0.93);
  EXPECT_GT(test::simulate_coverage({.elo = 500}, 20, 1000), 0.93);
}

}  // namespace
}  // namespace arena
