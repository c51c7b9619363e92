#include "tests/referee/runs/lab.h"

namespace test {
namespace {

struct Resume : Lab {
  static std::string match(const std::string& player, const std::string& out = "run") {
    return "referee match builtin:greedy " + player + " --games 8 --jobs 1 --no-isolation --out " +
           out + kCalm;
  }

  // Resuming must give the games of a run that was never stopped.
  void expect_whole_after_resuming() const {
    nlohmann::json report = json_of("referee resume run");
    EXPECT_EQ(report["games"], 8);
    EXPECT_EQ(report["complete"], true);
    output_of(match("'sparring random'", "unbroken"));
    EXPECT_EQ(games_in("run"), games_in("unbroken"));
    EXPECT_THAT(output_of("referee verify run"), HasSubstr("8 games"));
  }
};

TEST_F(Resume, AfterAKillBetweenTheTwoGamesOfAPair) {
  EXPECT_EQ(sh(match(player_that_after(3, "kill -9 $PPID"))).status, 128 + 9);
  EXPECT_THAT(output_of("referee report run"), HasSubstr("3 of 8 games"));
  expect_whole_after_resuming();
}

TEST_F(Resume, AfterCtrlCWhichCountsNoResultAndEndsThePlayer) {
  const ShellResult result =
      sh(match(player_that_after(2, "echo $$ > pid; kill -INT $PPID; exec sleep 600")) + "--json");
  EXPECT_EQ(result.status, 130);
  EXPECT_EQ(nlohmann::json::parse(result.out)["games"], 2);
  EXPECT_THAT(result.err, HasSubstr("referee resume run"));
  EXPECT_NE(sh("kill -0 $(cat pid)").status, 0);
  output_of("referee verify run/interrupted/game-3.json");
  expect_whole_after_resuming();
}

TEST_F(Resume, AfterATornLastLineWhichVerifyPointsOut) {
  output_of(match("'sparring random'") + "&& truncate -s -40 run/games.jsonl");
  const ShellResult result = sh("referee verify run");
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.out, HasSubstr("cut short"));
  expect_whole_after_resuming();
}

TEST_F(Resume, AfterTheDiskRefusedAWrite) {
  const std::string complaint = refusal_of("ulimit -f 8; " + match("'sparring random'"));
  EXPECT_THAT(complaint, HasSubstr("cannot write run/games.jsonl"));
  EXPECT_THAT(complaint, HasSubstr("referee resume run"));
  expect_whole_after_resuming();
}

TEST_F(Resume, IsRefusedWhileAnotherRefereeWritesButReportIsNot) {
  output_of(match(player_that_after(
      1, "referee resume run 2> second; echo $? >> second; referee report run > live")));
  EXPECT_THAT(read_file(scratch / "second"),
              testing::ContainsRegex("in use: another referee.*\n2"));
  EXPECT_THAT(read_file(scratch / "live"), HasSubstr("1 of 8 games"));
  expect_whole_after_resuming();
}

TEST_F(Resume, FromAnotherFolderButNotWithAPlayerThatIsGoneOrChanged) {
  const std::string program = "#!/bin/sh\nexec sparring random \"$@\"\n";
  write_program(scratch / "player", program);
  output_of(match("./player") + "&& sed -i '4,$d' run/games.jsonl && rm player");
  EXPECT_THAT(refusal_of("referee resume run"), HasSubstr("cannot start"));
  write_program(scratch / "player", program + "# Improved.\n");
  EXPECT_THAT(refusal_of("referee resume run"), HasSubstr("./player has changed"));
  EXPECT_EQ(games_in("run").size(), 3U);
  output_of("cd run && referee resume . --allow-changed");
  expect_whole_after_resuming();
}

TEST_F(Resume, PlaysTheShardsThatAMergeNamesAsMissing) {
  output_of(match("'sparring random'", "second") + "--shard 2/3");
  EXPECT_THAT(output_of("referee merge second --out run"), HasSubstr("shards 1/3, 3/3"));
  output_of(match("'sparring greedy'", "other") + "--shard 1/3");
  EXPECT_THAT(refusal_of("referee merge second other --out run"), HasSubstr("settings differ"));
  expect_whole_after_resuming();
}

TEST_F(Resume, PlaysTheShardsThatNeverWroteAPlan) {
  output_of(match("'sparring random'", "second") + "--shard 2/3 && mkdir first");
  const ShellResult merged = sh("referee merge first second third --out run");
  EXPECT_EQ(merged.status, 0);
  EXPECT_THAT(merged.out, HasSubstr("shards 1/3, 3/3"));
  EXPECT_THAT(merged.err, HasSubstr("first is not a run folder: it has no run.json"));
  EXPECT_THAT(merged.err, HasSubstr("third is not a run folder: it is not there"));
  EXPECT_THAT(refusal_of("referee merge first third --out none"), HasSubstr("no run to merge"));
  EXPECT_FALSE(exists(scratch / "none"));
  expect_whole_after_resuming();
}

using RunGames = Lab;

TEST_F(RunGames, ShardsWithoutASeedStillMerge) {
  output_of(
      "for i in 1 2; do referee match builtin:rusher builtin:rusher --games 4 --shard $i/2; done");
  EXPECT_EQ(json_of("referee merge runs/* --out all")["complete"], true);
}

// The sample was written by version 1 of the format, and must stay readable.
TEST_F(RunGames, OfVersionOneCanBeReportedVerifiedAndTranscribed) {
  copy(source_path("tests/referee/runs/version-1"), scratch / "run");
  nlohmann::json report = json_of("referee report run");
  EXPECT_EQ(report["games"], 3);
  EXPECT_EQ(report["planned_games"], 4);
  EXPECT_THAT(output_of("referee verify run/games.jsonl"), HasSubstr("3 games"));
  EXPECT_THAT(output_of("referee transcript run --game 2 --seat 1"), HasSubstr("Victory\n"));
  EXPECT_THAT(refusal_of("referee transcript run --seat 1"), HasSubstr("--game N"));
  EXPECT_THAT(refusal_of("referee transcript run --game 4 --seat 1"), HasSubstr("has no game 4"));
  EXPECT_EQ(json_of("referee resume run")["games"], 4);
}

TEST_F(RunGames, VerifyCatchesASummaryThatContradictsItsReplay) {
  copy(source_path("tests/referee/runs/version-1"), scratch / "run");
  const ShellResult result =
      sh(R"(sed -i '2s/"winner":[12]/"winner":0/' run/games.jsonl; referee verify run)");
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.out, HasSubstr("game 2 of run: run.summary.winner differs"));
}

}  // namespace
}  // namespace test
