#include "referee/arena/statistics/estimate.h"

#include <gtest/gtest.h>

namespace arena {
namespace {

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
  EXPECT_FALSE(sample.mean().value);
  sample.add(1);
  EXPECT_EQ(sample.mean().value, 1);
  EXPECT_FALSE(sample.mean().low);
  for (const int value : {2, 3, 4, 5}) sample.add(value);
  EXPECT_NEAR(sample.mean().low.value(), 3 - 2.7764 * 0.70711, 1e-4);
  EXPECT_NEAR(sample.mean().high.value(), 3 + 2.7764 * 0.70711, 1e-4);
}

}  // namespace
}  // namespace arena
