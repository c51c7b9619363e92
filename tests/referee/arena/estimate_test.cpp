#include "referee/arena/statistics/estimate.h"

#include <gtest/gtest.h>

namespace arena {
namespace {

Estimate proportion(int successes, int trials) {
  Sample sample;
  for (int trial = 0; trial < trials; ++trial) sample.add(trial < successes ? 1 : 0);
  return sample.proportion();
}

TEST(Estimate, AProportionHasWilsonsInterval) {
  const Estimate some = proportion(81, 263);
  EXPECT_NEAR(some.low.value(), 0.2553, 1e-4);
  EXPECT_NEAR(some.high.value(), 0.3662, 1e-4);
  EXPECT_NEAR(proportion(0, 20).high.value(), 0.1611, 1e-4);
  EXPECT_EQ(proportion(20, 20).high, 1);
  EXPECT_FALSE(proportion(0, 0).value);
}

TEST(Estimate, AMeanHasStudentsIntervalFromTwoValuesOn) {
  Sample sample;
  EXPECT_FALSE(sample.mean({}).value);
  sample.add(1);
  EXPECT_EQ(sample.mean({}).value, 1);
  EXPECT_FALSE(sample.mean({}).low);
  for (const int value : {2, 3, 4, 5}) sample.add(value);
  EXPECT_NEAR(sample.mean({}).low.value(), 3 - 2.7764 * 0.70711, 1e-4);
  EXPECT_NEAR(sample.mean({}).high.value(), 3 + 2.7764 * 0.70711, 1e-4);
}

TEST(Estimate, NoBoundIsImpossible) {
  Sample sample;
  for (const int value : {3, 400}) sample.add(value);
  EXPECT_LT(sample.mean({}).low.value(), 0);
  EXPECT_EQ(sample.mean({1, 500}).low, 1);
  EXPECT_EQ(sample.mean({1, 500}).high, 500);
}

TEST(Estimate, RepeatsMoveTheValueButNarrowNoInterval) {
  Sample once;
  for (const int value : {1, 1, 1, 1, 0}) once.add(value);
  Sample repeated = once;
  for (int repeat = 0; repeat < 95; ++repeat) repeated.add(0, false);
  EXPECT_EQ(repeated.proportion().value, 0.04);
  EXPECT_LT(repeated.proportion().low.value(), 0.04);
  EXPECT_EQ(repeated.proportion().high, once.proportion().high);
  EXPECT_EQ(repeated.mean({}).high, once.mean({}).high);
}

}  // namespace
}  // namespace arena
