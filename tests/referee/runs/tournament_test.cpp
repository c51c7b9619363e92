#include "tests/referee/runs/lab.h"

namespace test {
namespace {

using Tournament = Lab;

TEST_F(Tournament, PlaysARoundRobinFromAListAndPrintsItAgain) {
  write_file(scratch / "class.txt",
             "\xEF\xBB\xBF# The class\r\nbuiltin:random\r\n\r\n@sum(1) = sparring greedy\r\nidle = "
             "true\r\n");
  const std::string text =
      output_of("referee tournament --players class.txt --games 2 --out run" + kCalm);
  EXPECT_THAT(text, HasSubstr("Round robin of 3 players: 6 games"));
  EXPECT_THAT(text, testing::ContainsRegex("3  idle +0/2 +0/2 +-\n"));
  EXPECT_EQ(output_of("referee report run"), text);
  EXPECT_THAT(output_of("referee report run --csv"), HasSubstr("\r\n'@sum(1),4,"));
  nlohmann::json idle = json_of("referee report run")["players"][2];
  EXPECT_EQ(idle["forfeits"], 4);
  EXPECT_LT(idle["elo"], -100);
  EXPECT_GT(idle["elo_low"], -2000);
}

TEST_F(Tournament, ReadsAListWithAnyLineEndsAndRefusesOneInUtf16) {
  write_file(scratch / "class.txt", "# The class\rone = builtin:random\rtwo = builtin:rusher\r");
  const std::string tournament = "referee tournament --games 2" + kCalm + "--players ";
  EXPECT_EQ(json_of(tournament + "class.txt")["settings"]["names"], nlohmann::json({"one", "two"}));
  output_of("iconv -t UTF-16 class.txt > wide.txt");
  EXPECT_THAT(refusal_of(tournament + "wide.txt"), HasSubstr("wide.txt is not UTF-8"));
}

TEST_F(Tournament, AGauntletInShardsIsTheSameAsInOnePiece) {
  const std::string gauntlet =
      "referee tournament builtin:rusher builtin:random builtin:greedy --gauntlet --games 6" +
      kCalm;
  output_of(gauntlet + "--out whole");
  output_of(gauntlet + "--out a --shard 1/2 && " + gauntlet + "--out b --shard 2/2");
  nlohmann::json report = json_of("referee merge b a --out merged");
  EXPECT_EQ(report["games"], 12);
  EXPECT_TRUE(report["cross_table"][1][2].is_null());
  EXPECT_EQ(games_in("merged"), games_in("whole"));
}

TEST_F(Tournament, ListsEveryEntrantThatCannotStartAndCanGoOnWithoutThem) {
  write_file(scratch / "no-run-bit", "#!/bin/sh\n");
  const std::string tournament =
      "referee tournament ./no-run-bit builtin:random 'sh typo.sh' builtin:greedy builtin:nobody "
      "--games 2 --out run" +
      kCalm;
  const std::string complaint = refusal_of(tournament);
  for (const char* word : {"no-run-bit", "typo.sh", "nobody", "--skip-broken"}) {
    EXPECT_THAT(complaint, HasSubstr(word));
  }
  EXPECT_THAT(refusal_of(tournament + "--skip-broken --gauntlet"), HasSubstr("its first player"));
  EXPECT_FALSE(exists(scratch / "run"));
  nlohmann::json report = json_of(tournament + "--skip-broken");
  EXPECT_EQ(report["games"], 2);
  EXPECT_EQ(report["skipped"].size(), 3U);
}

}  // namespace
}  // namespace test
