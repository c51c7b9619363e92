#include "referee/arena/progress.h"

#include <gmock/gmock.h>
#include <sstream>

namespace arena {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

TEST(Progress, WritesAPlainLineForEachTenthWithoutATerminal) {
  std::ostringstream out;
  Progress progress(out, "games", 0, [] { return 0; });
  for (int done = 0; done <= 100; ++done) progress.show({done, 100, false, "+1"});
  progress.finish({100, 100});
  const std::string text = out.str();
  EXPECT_EQ(std::count(text.begin(), text.end(), '\n'), 10);
  EXPECT_EQ(text.find_first_of("\r\x1b"), std::string::npos);
  EXPECT_THAT(text, testing::StartsWith("10/100 games"));
}

TEST(Progress, ReckonsTheTimeLeftFromTheWorkOfThisProcessAlone) {
  std::ostringstream out;
  Progress progress(out, "games", 500, [] { return 0; });
  progress.show({510, 1000, true, ""}, Progress::Clock::now() + 1000h);
  EXPECT_THAT(out.str(), HasSubstr("510/~1000 games  49000:"));
}

TEST(Progress, DrawsABarThatFitsTheTerminalAndClearsItIfUnfinished) {
  std::ostringstream out;
  {
    Progress progress(out, "games", 0, [] { return 30; });
    progress.show({5, 10, false, "a status too long to fit"}, Progress::Clock::now() + 1h);
  }
  EXPECT_THAT(out.str(), testing::MatchesRegex("█████░░░░░ 5/10 games  1:0.:.\x1b.K\r\x1b.K"));
}

TEST(Progress, CutsAChineseNameBetweenCharactersAtTheTerminalsEdge) {
  std::ostringstream out;
  Progress progress(out, "games", 0, [] { return 39; });
  progress.show({0, 10, false, "陆战棋队"}, Progress::Clock::now() + 1h);
  EXPECT_THAT(out.str(), testing::EndsWith("starting  陆战\x1b[K\r"));
}

}  // namespace
}  // namespace arena
