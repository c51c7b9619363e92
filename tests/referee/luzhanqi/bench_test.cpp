// The counts that `referee bench` prints. A change to them must be one that was meant.
#include <gtest/gtest.h>

#include "referee/luzhanqi/workloads.h"

namespace luzhanqi {
namespace {

TEST(Bench, RandomGamesUnderTheCourseRulesLastAsLongAsEver) {
  int plies = 0;
  for (int seed = 0; seed < 1000; ++seed) plies += random_playout(seed);
  EXPECT_EQ(plies, 355'151);
}

// New weights, features or search change it: put in what `referee bench --nodes 50` then prints.
TEST(Bench, TheSignatureIsPinned) {
  std::uint64_t nodes = 0;
  for (const Memory& memory : bench_positions()) {
    nodes += choose_move(memory, {.weights = *shipped_weights(), .nodes = 50}).nodes;
  }
  EXPECT_EQ(nodes, 2676);
}

}  // namespace
}  // namespace luzhanqi
