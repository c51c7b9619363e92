#include "base/digest.h"

#include <gtest/gtest.h>

namespace base {
namespace {

TEST(Digest, IsWhatRunFoldersOfVersionOneHold) {
  EXPECT_EQ(digest_text(digest("")), "553e93901e462a6e");
  EXPECT_EQ(digest_text(digest("flag")), "cb609d275b6690a6");
  EXPECT_EQ(digest_text(digest("12345678")), "8c5b90a33a04dca5");
  EXPECT_EQ(digest_text(digest("timeout\xff and more bytes")), "ae83868c7caf8493");
}

}  // namespace
}  // namespace base
