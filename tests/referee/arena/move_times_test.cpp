#include "referee/arena/statistics/move_times.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>
#include <algorithm>
#include <cmath>

namespace arena {
namespace {

RC_GTEST_PROP(MoveTimes, QuantilesSurviveStorageToWithinTwoPercent, ()) {
  auto times = *rc::gen::nonEmpty(
      rc::gen::container<std::vector<std::int64_t>>(rc::gen::inRange<std::int64_t>(0, 5'000'000)));
  MoveTimes game;
  for (const std::int64_t time : times) game.add(time);
  MoveTimes stored;
  for (const auto& [time, count] : game.buckets()) stored.add(time, count);
  MoveTimes total;
  total.add(stored);

  std::sort(times.begin(), times.end());
  RC_ASSERT(total.moves() == std::ssize(times));
  RC_ASSERT(total.worst() == times.back());
  for (const double share : {0.5, 0.99}) {
    const std::int64_t exact = times[static_cast<int>(std::ceil(share * times.size())) - 1];
    RC_ASSERT(std::abs(total.quantile(share) - exact) <= exact / 50);
    RC_ASSERT(total.quantile(share) <= total.worst());
  }
}

TEST(MoveTimes, StaysSmall) {
  MoveTimes times;
  for (int time = 0; time < 1'000'000; time += 7) times.add(time);
  EXPECT_LT(times.buckets().size(), 600U);
  EXPECT_EQ(MoveTimes().quantile(0.5), 0);
}

}  // namespace
}  // namespace arena
