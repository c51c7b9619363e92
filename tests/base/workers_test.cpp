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

}  // namespace
}  // namespace base
