#include "referee/host/error_log.h"

#include <gtest/gtest.h>

namespace host {
namespace {

TEST(ErrorLog, HandsOutEachPartOnce) {
  ErrorLog log;
  log.append("one\n");
  EXPECT_EQ(log.take(), "one\n");
  EXPECT_EQ(log.take(), "");
  log.append("two\n");
  EXPECT_EQ(log.take(), "two\n");
  EXPECT_EQ(log.tail(), "one\ntwo\n");
}

TEST(ErrorLog, KeepsTheEndOfALongTurn) {
  ErrorLog log;
  const std::string end(ErrorLog::kTurnLimit, 'z');
  log.append("start");
  log.append(end);
  EXPECT_EQ(log.take(), "[5 bytes left out]\n" + end);
}

TEST(ErrorLog, KeepsOnlyTheTailOnceAGameHasUsedItsShare) {
  ErrorLog log;
  for (std::size_t taken = 0; taken < ErrorLog::kGameLimit; taken += log.take().size()) {
    log.append(std::string(ErrorLog::kTurnLimit, '\n'));
  }
  log.append("last\n");
  EXPECT_EQ(log.take(), "[5 bytes left out]\n");
  EXPECT_EQ(log.tail(), std::string(19, '\n') + "last\n");
}

}  // namespace
}  // namespace host
