#include "tests/referee/project/team.h"

namespace test {
namespace {

struct GameHint : Team {
  std::string errors_of(const std::string& command) const {
    return sh(there("referee " + command + " --startup 60s")).err;
  }
};

TEST_F(GameHint, NamesTheFlagForAPlayerOfAnotherGame) {
  write("play670", broken);
  write("bot", broken);
  const std::string check = "check --only wrong-line-1 --out failures ";
  EXPECT_THAT(errors_of(check + "./play670"), HasSubstr("add --castle"));
  EXPECT_THAT(errors_of("tune ./play670 --param a=1,0,3 --games 2 --confirm 2"),
              HasSubstr("add --castle"));
  EXPECT_THAT(errors_of(check + "./bot"), Not(HasSubstr("--castle")));
  write("referee.toml", "game = \"castle\"\n");
  EXPECT_THAT(errors_of(check + "./bot"), HasSubstr("add --castle"));
}

}  // namespace
}  // namespace test
