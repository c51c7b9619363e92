#include "referee/host/seeds.h"

#include <gtest/gtest.h>

namespace host {
namespace {

// The low 53 bits of uuid5(nil, "7/1"): saved runs depend on this staying as it is.
TEST(Seeds, AreTheSameOnEveryMachine) { EXPECT_EQ(derive_seed(7, 1), 2129908522768230U); }

TEST(Seeds, DifferByPartAndByDraw) {
  EXPECT_NE(derive_seed(1, 11), derive_seed(11, 1));
  EXPECT_NE(fresh_seed(), fresh_seed());
}

}  // namespace
}  // namespace host
