#include "referee/arena/plan.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "tests/referee/arena/toy_run.h"

namespace arena {
namespace {

using testing::HasSubstr;

TEST(Shard, IsIndexOverCount) {
  EXPECT_EQ(Shard::parse(" 2 / 8 ").name(), "2/8");
  for (const char* wrong : {"0/2", "3/2", "1", "1/0", "1/2/3", "a/b", "-1/2", "1-2", "1/9999999"}) {
    EXPECT_THROW((void)Shard::parse(wrong), std::invalid_argument) << wrong;
  }
}

RC_GTEST_PROP(Plan, ShardsShareOutTheGamesAndKeepPairsTogether, ()) {
  const int games = 2 * *rc::gen::inRange(1, 40);
  const int count = *rc::gen::inRange(1, 12);
  std::vector<int> holders(games + 1);
  for (int index = 1; index <= count; ++index) {
    const Plan plan = test::toy_plan(games, {index, count});
    int held = 0;
    for (int game = 1; game <= games; ++game) {
      held += plan.holds(game);
      holders[game] += plan.holds(game);
      RC_ASSERT(plan.holds(game) == plan.holds(game % 2 == 1 ? game + 1 : game - 1));
    }
    RC_ASSERT(held == plan.size());
  }
  RC_ASSERT(std::count(holders.begin(), holders.end(), 1) == games);
}

TEST(Plan, SaysWhyAFileIsRefused) {
  const auto complaint_with = [](const nlohmann::json& change) {
    nlohmann::json document = nlohmann::json::parse(format_plan(test::toy_plan(4)));
    document.update(change);
    return test::complaint_of([&] { (void)read_plan({document.dump(), "run.json"}); });
  };
  EXPECT_THAT(complaint_with({{"version", 4}}), HasSubstr("version 4"));
  EXPECT_THAT(complaint_with({{"format", "replay"}}), HasSubstr("not describe a run"));
  EXPECT_THAT(complaint_with({{"group", 0}}), HasSubstr("group"));
  EXPECT_THAT(complaint_with({{"games", "many"}}), HasSubstr("games"));
  EXPECT_THAT(complaint_with({{"shard", "9/2"}}),
              HasSubstr("run.json: shard '9/2' is not a shard"));
}

TEST(Schedule, GivesEveryPairingEachSeatOnceARound) {
  for (const bool gauntlet : {false, true}) {
    const Contest contest{{"a", "b", "c", "d"}, 6, gauntlet};
    const GameNumber games = contest.plan("tournament", nlohmann::json::object()).games;
    ASSERT_EQ(games, gauntlet ? 18 : 36);
    std::map<Pairing, int> played;
    for (GameNumber game = 1; game <= games; ++game) {
      const Pairing seats = Schedule(contest).seating(game).seats;
      EXPECT_EQ(played[seats]++, (game - 1) / (games / 3));
      EXPECT_TRUE(seats[0] != seats[1] && (!gauntlet || seats[0] == 0 || seats[1] == 0));
    }
    EXPECT_EQ(std::ssize(played), games / 3);
  }
}

TEST(Contest, RefusesWhatCannotBePlayed) {
  const auto complaint = [](const Contest& contest) {
    return test::complaint_of([&] { contest.validate(); });
  };
  EXPECT_THAT(complaint({{"a", "b"}, 3}), HasSubstr("even"));
  EXPECT_THAT(complaint({{"a", "b"}, 0}), HasSubstr("at least 2"));
  EXPECT_THAT(complaint({{"a"}, 2}), HasSubstr("from 2 to 500 players"));
  EXPECT_THAT(complaint({{"a", "b", "c"}, kMostGames}), HasSubstr("at most"));
}

}  // namespace
}  // namespace arena
