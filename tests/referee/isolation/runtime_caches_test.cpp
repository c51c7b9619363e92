#include "referee/isolation/runtime_caches.h"

#include <gtest/gtest.h>

namespace isolation {
namespace {

TEST(RuntimeCaches, AreTheirFoldersAndWhatTheRuntimePutsThere) {
  for (const char* path : {"/a/__pycache__", "/a/__pycache__/bot.cpython-311.pyc",
                           "/a/__pycache__/bot.cpython-311.pyc.1403"}) {
    EXPECT_TRUE(is_python_cache(path)) << path;
    EXPECT_EQ(cache_folder_of(path), "/a/__pycache__");
  }
  EXPECT_EQ(source_of_bytecode("/a/__pycache__/bot.cpython-311.pyc"), "/a/bot.py");
  for (const char* path : {"/tmp/hsperfdata_me", "/tmp/hsperfdata_me/77"}) {
    EXPECT_TRUE(is_java_cache(path)) << path;
    EXPECT_EQ(cache_folder_of(path), "/tmp/hsperfdata_me");
  }
}

TEST(RuntimeCaches, DoNotCoverAPlayersOwnFiles) {
  for (const char* path : {"", "/", "/a/__pycache__/book.txt", "/a/__pycache__2/bot.pyc",
                           "/hsperfdata_me/team/log", "/a/my_hsperfdata_"}) {
    EXPECT_FALSE(is_python_cache(path) || is_java_cache(path)) << path;
  }
}

}  // namespace
}  // namespace isolation
