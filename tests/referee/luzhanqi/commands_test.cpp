// referee play, verify and transcript, as a user types them.
#include <gmock/gmock.h>

#include "tests/referee/luzhanqi/table.h"
#include "tests/support/files.h"
#include "tests/support/kernel.h"

namespace luzhanqi::table {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Commands : public testing::Test {
 protected:
  test::ShellResult run(const std::string& command) { return test::shell(command, folder.path()); }
  Replay saved(const char* name) { return read_replay(base::Document::read(folder / name)); }

  // Starts a game between two players that ignore the end of their input and have children outside
  // their groups, waits until both run, does `action`, and waits until nothing holds the pipe
  // `alive` any more: the players have gone.
  test::ShellResult act_during_a_game(const std::string& action) {
    const std::string player = test::shell_word(
        "echo '" + kSetupText + "'; setsid sh -c 'echo up; exec sleep 600' >alive & wait #");
    return run(
        "mkfifo alive; exec 3<>alive 4<alive\n"
        "referee play --time/move 600s --json --replay game.json" +
        kPatience + player + " " + player + " 3>&- 4<&- &\nread a <&4; read b <&4; exec 3>&-\n" +
        action + " $!; wait $!; status=$?; timeout 60 cat <&4 || echo survivors; exit $status");
  }

  test::ScratchFolder folder;
};

TEST_F(Commands, PlaySavesEachGameUnderRuns) {
  const std::string command = "referee play builtin:rusher builtin:random --seed 1";
  const auto result = run(command + " && " + command + " && referee verify runs/* | grep -c ^ok");
  EXPECT_EQ(result.status, 0) << result.err;
  EXPECT_THAT(result.out, AllOf(HasSubstr("rusher (player 1) wins"), HasSubstr("Replay: runs/"),
                                testing::EndsWith("\n2\n")));
}

TEST_F(Commands, PlayPrintsOnlyJsonIfAsked) {
  const auto result =
      run("referee play builtin:greedy builtin:rusher --show --json --replay a/b.json");
  const base::Document printed(result.out, "output");
  const Replay replay = saved("a/b.json");
  EXPECT_EQ(printed.root()["plies"].integer(0, 100'000), replay.plies());
  EXPECT_EQ(printed.root()["reason"].text(), name_of(replay.result.reason));
  EXPECT_EQ(printed.root()["winner"].integer(0, 2),
            replay.result.winner ? number_of(*replay.result.winner) : 0);
  EXPECT_THAT(result.err, AllOf(HasSubstr("Ply 2: rusher (player 2)"), HasSubstr("[F]")));
}

TEST_F(Commands, PlayExplainsAForfeitAndKeepsThePlayersTextHarmless) {
  const std::string player =
      script(R"sh(echo "$S"; read a; printf 'oops \033[2J\n' >&2; echo '(B2 B3)')sh");
  const auto result = run("referee play builtin:random " + test::shell_word(player) + kPatience +
                          "--name a --name \"$(printf 'b\\033')\" --replay game.json");
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.out,
              AllOf(HasSubstr("b\\x1b (player 2) sent an illegal move at ply 2"),
                    HasSubstr("\"(B2 B3)\""), HasSubstr("flags and landmines never move"),
                    HasSubstr("*[L]*"), HasSubstr("<?>"), HasSubstr("| oops \\x1b[2J"),
                    HasSubstr("referee transcript game.json --seat 2"), Not(HasSubstr("\x1b"))));
  EXPECT_THAT(run("referee transcript game.json --seat 2").out,
              testing::EndsWith("\nInvalid Board Move Piece not movable\n1 Victory\n"));
}

TEST_F(Commands, PlayRecordsItsOptionsAndReadsAPlayersFileAsPeopleSaveIt) {
  test::write_file(folder / "list",
                   "\xEF\xBB\xBF# ours\r\n\r\n  new  =  builtin:random \r\nA=1 sparring random");
  const auto result =
      run("referee play --players list --time/move 0.25s --time/move-of 'A=1 sparring random=90s' "
          "--startup 70s --margin 0ms --max-quiet 7 --seed 010 --seed-players --replay game.json");
  ASSERT_EQ(result.status, 0) << result.err;
  using namespace std::chrono_literals;
  const Replay replay = saved("game.json");
  EXPECT_EQ(replay.seats[0].entrant, (Entrant{"new", "builtin:random", 250ms}));
  EXPECT_EQ(replay.seats[1].entrant.time_per_move, 90s);
  EXPECT_EQ(replay.options, (GameOptions{70s, 0s, {.max_quiet = 7}, true, false}));
  EXPECT_EQ(replay.seed, 10U);
}

TEST_F(Commands, WrongCallsGetStatus2AndTheCauseAndNoResult) {
  const std::string two = "play builtin:random builtin:random ";
  const std::vector<std::pair<std::string, std::string>> calls{
      {"", "Usage"},
      {"play builtin:random", "takes 2 players"},
      {"play builtin:random builtin:nobody", "no built-in player"},
      {"play builtin:random ./play450" + kPatience, "not found"},
      {"play cs5500:builtin:random builtin:random", "only a program"},
      {two + "--time/move 100", "not a time"},
      {two + "--time/move-of nobody=1s", "random#2"},
      {two + "--seed -1", "whole number"},
      {two + "--name a --name a", "two players are named a"},
      {two + "--replay .", "Is a directory"},
      {"verify absent.json", "absent.json: No such file"},
      {"check builtin:random", "only a program"},
      {"check ./play450" + kPatience, "not found"}};
  for (const auto& [call, cause] : calls) {
    const auto result = run("referee " + call);
    EXPECT_EQ(result.status, 2) << call;
    EXPECT_EQ(result.out, "") << call;
    EXPECT_THAT(result.err, HasSubstr(cause)) << call;
  }
  EXPECT_EQ(run("find . -type f").out, "");
}

TEST_F(Commands, VerifyNamesEachBadFileAndGoesOn) {
  const auto result =
      run("referee play builtin:rusher builtin:random --seed 1 --replay good.json >/dev/null\n"
          "head -c 700 good.json >torn.json; sed 's/\"winner\":1/\"winner\":2/' good.json "
          ">forged.json\n"
          "referee verify torn.json forged.json good.json");
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.out, AllOf(HasSubstr("torn.json: it is not valid JSON"),
                                HasSubstr("forged.json: the verdict is a win for player 2"),
                                HasSubstr("ok     good.json")));
}

TEST_F(Commands, CtrlCEndsThePlayersAndLeavesAReplay) {
  const auto result = act_during_a_game("kill -INT");
  EXPECT_EQ(result.status, 130) << result.err;
  EXPECT_THAT(result.out, AllOf(HasSubstr("\"winner\":null"), Not(HasSubstr("survivors"))));
  EXPECT_EQ(saved("game.json").result, (Result{std::nullopt, Reason::Interrupted}));
}

TEST_F(Commands, KillingTheRefereeEndsThePlayersChildrenToo) {
  const auto result = act_during_a_game("kill -KILL");
  EXPECT_EQ(result.status, 128 + 9);
  EXPECT_EQ(result.out, "");
}

TEST_F(Commands, ConfineKeepsAPlayerFromCreatingFiles) {
  if (!test::kernel_has_landlock()) GTEST_SKIP() << "this kernel has no Landlock";
  const std::string command = "referee play 'touch note; mock_player none' builtin:random" +
                              kPatience + "--max-quiet 4 --replay game.json";
  EXPECT_EQ(run(command + " --confine").status, 0);
  EXPECT_TRUE(ended_on_the_board(saved("game.json")));
  EXPECT_FALSE(exists(folder / "note"));
  run(command);
  EXPECT_TRUE(exists(folder / "note"));
}

TEST_F(Commands, TheExamplePlayerInTheDocsPlaysFromBothSeats) {
  const std::string example =
      test::shell_word(test::source_path("docs/example_player.py").string()) + " ";
  const auto result = run("referee play " + example + example + kPatience + "--replay game.json");
  const Replay replay = saved("game.json");
  EXPECT_FALSE(is_forfeit(replay.result.reason)) << result.out;
  EXPECT_GT(replay.plies(), 10);
}

}  // namespace
}  // namespace luzhanqi::table
