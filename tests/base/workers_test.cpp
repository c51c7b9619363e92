#include "base/workers.h"

#include <gtest/gtest.h>

namespace base {
namespace {

TEST(Workers, PassOnAFailureOnceAllHaveFinishedAndCanGoOn) {
  Workers workers(3);
  std::vector<int> calls(3);
  const auto count = [&](int worker) { ++calls[worker]; };
  const auto fail_once = [&](int worker) {
    if (worker == 1) throw std::runtime_error("failed");
    count(worker);
  };
  EXPECT_THROW(workers.run(fail_once), std::runtime_error);
  workers.run(count);
  EXPECT_EQ(calls, (std::vector{2, 1, 2}));
}

TEST(Workers, TakeEachIndexOnceAndNoneAfterAFailure) {
  std::vector<int> calls(100);
  Workers(3).for_each(calls.size(), [&](std::size_t index, int /*worker*/) { ++calls[index]; });
  EXPECT_EQ(calls, std::vector(100, 1));

  std::size_t last = 0;
  const auto fail_at_5 = [&](std::size_t index, int /*worker*/) {
    if ((last = index) == 5) throw std::runtime_error("failed");
  };
  EXPECT_THROW(Workers(1).for_each(100, fail_at_5), std::runtime_error);
  EXPECT_EQ(last, 5U);
}

}  // namespace
}  // namespace base
