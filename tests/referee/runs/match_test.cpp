#include "tests/referee/runs/lab.h"

namespace test {
namespace {

using Match = Lab;

TEST_F(Match, SwapsSeatsAndCountsForTheFirstPlayer) {
  nlohmann::json report =
      json_of("referee match builtin:rusher 'sparring random' --games 6 --out run" + kCalm);
  std::array<int, 3> by_outcome{};  // Draws, wins, losses.
  int plies = 0;
  for (const auto& [number, game] : games_in("run")) {
    ++by_outcome[game[1] == 0 ? 0 : game[1] == 2 - number % 2 ? 1 : 2];
    plies += static_cast<int>(game.size()) - 5;
  }
  EXPECT_EQ(report["games"], 6);
  EXPECT_EQ((nlohmann::json{report["draws"], report["wins"], report["losses"]}), by_outcome);
  EXPECT_EQ(report["plies"], plies);
  EXPECT_THAT(output_of("sed -n '/\"game\":2,/p' run/games.jsonl | referee verify /dev/stdin"),
              testing::ContainsRegex("rusher .player 2|random .player 1|[Dd]raw"));
  EXPECT_EQ(json_of("referee report run"), report);
  EXPECT_EQ(json_of("referee resume run"), report);
}

TEST_F(Match, OneSeedGivesTheSameGamesWhateverTheJobsOrShards) {
  const std::string match =
      "referee match builtin:engine,nodes=8 builtin:greedy --games 8 --seed 3 --max-quiet 4 --out ";
  output_of(match + "one --jobs 1");
  output_of(match + "three --jobs 3");
  output_of("for i in 1 2 3 4 5; do " + match + "shard$i --shard $i/5 || exit; done");
  EXPECT_EQ(json_of("referee merge shard? --out merged")["identical_games"], 0);
  EXPECT_EQ(games_in("one").size(), 8U);
  EXPECT_EQ(games_in("three"), games_in("one"));
  EXPECT_EQ(games_in("merged"), games_in("one"));
}

TEST_F(Match, GoesOnPastForfeitsAndNamesAReplayForEach) {
  nlohmann::json report =
      json_of("referee match builtin:random 'echo nonsense #' --games 4" + kCalm);
  EXPECT_EQ(report["wins"], 4);
  EXPECT_EQ(report["reasons"], (nlohmann::json{{"bad-message", 4}}));
  ASSERT_EQ(report["forfeits"].size(), 4U);
  const std::string text = output_of("referee report runs/match-*");
  EXPECT_THAT(text, HasSubstr(report["forfeits"][0]["replay"].get<std::string>()));
  for (nlohmann::json& forfeit : report["forfeits"]) {
    output_of("referee verify " + forfeit["replay"].get<std::string>());
  }
}

TEST_F(Match, AnnouncesTheFirstTenForfeitsAsTheyHappen) {
  const std::string log = sh("referee match builtin:random true --games 12 --jobs 1" + kCalm).err;
  EXPECT_THAT(log, testing::ContainsRegex("Game 10: .*crash"));
  EXPECT_THAT(log, Not(HasSubstr("Game 11")));
}

TEST_F(Match, SaysWhenDeterministicPlayersRepeatTheirGames) {
  const std::string player = " 'PLAY4500_SEED=1 sparring random' ";
  EXPECT_THAT(output_of("referee match --games 6" + player + player + kCalm),
              HasSubstr("4 of the 6 games are identical"));
}

TEST_F(Match, SprtBetweenDeterministicPlayersEndsAndSaysWhyItHasNoAnswer) {
  const ShellResult result =
      sh("referee match 'PLAY4500_SEED=1 sparring rusher' 'PLAY4500_SEED=1 sparring random' "
         "--sprt 0,200 --require-pass --out run" +
         kCalm);
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.out, HasSubstr("no answer: the players keep repeating their games"));
  EXPECT_EQ(output_of("referee resume run"), result.out);
  EXPECT_THAT(output_of("cat $(referee view run --no-open)"),
              HasSubstr(R"(The SPRT has {0}.",["no answer)"));
}

TEST_F(Match, SprtEndsOnAllWinsAllLossesAndAllDrawsAndCanGate) {
  const auto gate = [&](const std::string& players, int status, const std::string& verdict) {
    const ShellResult result = sh("referee match --require-pass --json " + players + kCalm);
    EXPECT_EQ(result.status, status) << players;
    EXPECT_THAT(result.out, Not(HasSubstr("null")));
    EXPECT_EQ(nlohmann::json::parse(result.out)["sprt"]["verdict"], verdict);
  };
  gate("builtin:random true --sprt 0,200", 0, "pass");
  gate("true builtin:random --sprt -200,0 --out lost", 1, "fail");
  gate("true true --sprt -200,0", 1, "undecided");
  gate("builtin:random true --sprt 0,5 --games 4", 1, "undecided");
  EXPECT_EQ(sh("referee report lost").status, 0);
  EXPECT_EQ(sh("referee report lost --require-pass").status, 1);
}

TEST_F(Match, AMistypedPlayerIsAnErrorAndLeavesNoResult) {
  for (const char* player : {"./typo", "'sh typo.sh'", "builtin:typo"}) {
    EXPECT_THAT(refusal_of("referee match builtin:random --jobs 4 --out run" + kCalm + player),
                HasSubstr("typo"));
    EXPECT_FALSE(exists(scratch / "run"));
  }
  refusal_of("mkdir mine; referee match builtin:random ./typo --out mine");
  EXPECT_TRUE(is_empty(scratch / "mine"));
}

TEST_F(Match, AnExitAtTheStartOfALaterGameIsACrash) {
  const std::string player = player_that_after(1, "exit 3");
  EXPECT_EQ(json_of("referee match builtin:random --games 2 --jobs 1 --out run --no-isolation " +
                    player + kCalm)["reasons"]["crash"],
            1);
}

TEST_F(Match, RefusesAWrongCallWithItsCause) {
  const std::map<std::string, std::string> causes{
      {"--games 3", "even"},          {"--games -2", "even"},
      {"--jobs 0", "--jobs"},         {"--shard 0/2", "I from 1"},
      {"--sprt 5", "two numbers"},    {"--sprt 5,0", "ELO0 below ELO1"},
      {"--require-pass", "--sprt"},   {"--sprt 0,5 --shard 1/2", "--games"},
      {"--json --csv", "excludes"},   {"builtin:rusher", "2 players"},
      {"--out /dev/null/x", "folder"}};
  for (const auto& [options, cause] : causes) {
    EXPECT_THAT(refusal_of("referee match builtin:random builtin:random " + options),
                HasSubstr(cause));
  }
  EXPECT_THAT(refusal_of("referee match builtin:random human"), HasSubstr("referee play"));
  EXPECT_TRUE(is_empty(scratch.path()));
}

TEST_F(Match, NoRunOverwritesAnother) {
  const std::string match = "referee match builtin:random builtin:random --games 2" + kCalm;
  output_of(match + "& " + match + "& " + match + "; wait");
  EXPECT_EQ(output_of("cat runs/*/games.jsonl | wc -l; ls runs | wc -l"), "6\n3\n");
  EXPECT_THAT(refusal_of(match + "--out $(ls -d runs/* | head -1)"),
              HasSubstr("holds a run already"));
}

TEST_F(Match, ShowsABarOnATerminalAndPlainLinesElsewhere) {
  const std::string match = "referee match builtin:random builtin:random --games 2" + kCalm;
  EXPECT_THAT(output_of("script -qec " + shell_word(match) + " /dev/null"),
              HasSubstr("█ 2/2 games"));
  const std::string plain = sh(match).err;
  EXPECT_THAT(plain, HasSubstr("\n2/2 games"));
  EXPECT_EQ(plain.find_first_of("\r\x1b"), std::string::npos);
}

TEST_F(Match, WithEightGamesAtOnceEachPlayerHoldsThreeDescriptors) {
  // Nobody plays until all sixteen have started. Descriptor 3 is that of ls for the folder.
  const std::string player = shell_word(
      "ls /proc/self/fd > fds.$$; until [ $(echo fds.* | wc -w) = 16 ]; do sleep 0.1; done; "
      "exec sparring random");
  EXPECT_EQ(json_of("referee match --keep-writes --games 8 --jobs 8 " + player + ' ' + player +
                    kCalm)["forfeits"]
                .size(),
            0U);
  EXPECT_EQ(output_of("sort fds.* | uniq -c | xargs"), "16 0 16 1 16 2 16 3\n");
}

TEST_F(Match, PlayersThatUseHalfTheirTimeDoNotLoseOnALoadedMachine) {
  const std::string player = " 'half-time-player 1' ";
  nlohmann::json report = nlohmann::json::parse(output_of(
      "for i in 1 2 3; do timeout 1 sh -c 'while :; do :; done' & done; referee match --json" +
      player + player + "--games 8 --jobs 8 --time/move 2s --startup 60s; wait"));
  EXPECT_EQ(report["reasons"], (nlohmann::json{{"resignation", 8}}));
  EXPECT_GT(report["players"][0]["move_ms"]["worst"], 950);
}

TEST_F(Match, NoSeedOfARunOrAGameReachesAPlayer) {
  write_program(
      scratch / "spy",
      "#!/bin/sh\n(echo \"$@\"; env) > seen.$$\n"
      "mkfifo in.$$; tee -a seen.$$ > in.$$ <&3 &\nexec sparring random \"$@\" < in.$$\n");
  const std::string match =
      "referee match 'exec 3<&0; ./spy' 'exec 3<&0; ./spy' --games 4 --max-quiet 4 "
      "--startup 60s --time/move 60s --seed 987654321 --keep-writes --out ";
  output_of(match + "plain");
  EXPECT_THAT(output_of("cat seen.*; rm seen.*"), Not(HasSubstr("PLAY4500_SEED")));
  output_of(match + "seeded --seed-players");
  EXPECT_EQ(output_of("grep -h ^PLAY4500_SEED seen.* | sort -u | wc -l"), "8\n");
  const std::string seen = output_of("cat seen.*");
  EXPECT_THAT(seen, Not(HasSubstr("987654321")));
  for (const auto& [number, game] : games_in("seeded"))
    EXPECT_THAT(seen, Not(HasSubstr(game[0].dump())));
}

}  // namespace
}  // namespace test
