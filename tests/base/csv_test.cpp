#include "base/csv.h"

#include <gtest/gtest.h>

#include <vector>

namespace {

TEST(Csv, LeavesNumbersAloneAndDisarmsFormulas) {
  const std::vector<std::string> cells{"-2.5", "-1e-05", "-inf", "+1", "\t=A1", "a;=b", "x\r\n=y"};
  EXPECT_EQ(base::csv_row(cells), "-2.5,-1e-05,'-inf,'+1,\\t=A1,\"a;=b\",x\\r\\n=y\r\n");
}

}  // namespace
