#include <gmock/gmock.h>

#include "tests/support/files.h"
#include "tests/support/paths.h"
#include "tests/support/shell.h"

namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

// game.json is the game of first.script and second.script, which ends with an illegal move at
// ply 11.
class ViewCommand : public testing::Test {
 protected:
  void SetUp() override {
    const auto player = [](const std::string& name) {
      const auto here = test::source_path("tests/referee/view");
      return test::shell_word("bash " + test::shell_word((here / "scripted_player.sh").string()) +
                              " " + test::shell_word((here / (name + ".script")).string()));
    };
    const auto played =
        run("referee play " + player("first") + " " + player("second") +
            " --name Ada --name Bo --time/move 60s --startup 60s --replay game.json");
    ASSERT_EQ(played.status, 0) << played.err;
  }

  test::ShellResult run(const std::string& command) {
    return test::shell("unset DISPLAY WAYLAND_DISPLAY; " + command, folder_.path());
  }
  std::string read(const std::string& name) { return test::read_file(folder_ / name); }

  void expect_refusal(const std::string& command, const std::string& cause) {
    const auto result = run(command);
    EXPECT_EQ(result.status, 2) << command;
    EXPECT_EQ(result.out, "") << command;
    EXPECT_THAT(result.err, HasSubstr(cause)) << command;
  }

  test::ScratchFolder folder_;
};

TEST_F(ViewCommand, WritesOnePageBesideTheReplayAndPrintsItsPath) {
  const auto result = run("mkdir games && mv game.json games && referee view games/game.json");
  EXPECT_EQ(result.out, "games/game.html\n");
  EXPECT_EQ(result.err, "");
  EXPECT_THAT(read("games/game.html"), StartsWith("<!doctype html>"));
  EXPECT_EQ(run("referee view games/game.json").status, 0) << "its own page may be replaced";
  EXPECT_EQ(run("referee view games/game.json -o new/x.html").out, "new/x.html\n");
  EXPECT_EQ(run("cat games/game.json | referee view /dev/stdin").out, "stdin.html\n");
}

TEST_F(ViewCommand, OpensThePageOnlyOnADesktop) {
  test::write_program(folder_ / "xdg-open", "#!/bin/sh\necho \"$1\" >&9\n");
  // Reading the pipe to its end waits for the opener, which inherits descriptor 9.
  const auto opened = [&](const std::string& command) {
    return run("PATH=$PWD:$PATH; " + command + " 9>&1 >/dev/null | cat").out;
  };
  EXPECT_THAT(opened("DISPLAY=:99 referee view game.json"),
              AllOf(StartsWith("/"), testing::EndsWith("/game.html\n")));
  EXPECT_EQ(opened("DISPLAY=:99 referee view game.json --no-open"), "");
  EXPECT_EQ(opened("referee view game.json"), "");
}

TEST_F(ViewCommand, ReplacesNeitherAReplayNorAStrangersFile) {
  const std::string replay = read("game.json");
  test::write_file(folder_ / "game.html", "my notes");
  expect_refusal("referee view game.json", "game.html exists");
  expect_refusal("referee view game.json -o ./game.json", "would replace");
  EXPECT_EQ(read("game.html"), "my notes");
  EXPECT_EQ(read("game.json"), replay);
}

TEST_F(ViewCommand, NamesTheDamageInAReplay) {
  expect_refusal("head -c 300 game.json >cut.json; referee view cut.json", "cut.json");
  expect_refusal("sed 's/C6 C7/C6 C9/' game.json >wrong.json; referee view wrong.json", "ply 3");
  expect_refusal("referee view absent.json", "absent.json");
  EXPECT_EQ(run("ls *.html").out, "");
}

TEST_F(ViewCommand, TakesAReplayThatWentThroughAnEditor) {
  run("referee view game.json -o clean.html");
  run(R"({ printf '\357\273\277'; sed 's/^ */\t\t/; s/$/\r/' game.json; } >edited && mv edited game.json)");
  EXPECT_EQ(run("referee view game.json").status, 0);
  EXPECT_TRUE(read("game.html") == read("clean.html"));
}

TEST_F(ViewCommand, PrintsAnyPositionFromAnyViewpoint) {
  EXPECT_THAT(run("referee view game.json --text --ply 2").out,
              AllOf(StartsWith("Ply 2: Bo (player 2) E7 E6 win"), HasSubstr("*<9>*"),
                    HasSubstr("a secret")));
  EXPECT_THAT(run("referee view game.json --text --ply 2 --seat 1").out,
              AllOf(HasSubstr("*<?>*"), Not(testing::ContainsRegex("<[FLB1-9]>")),
                    Not(HasSubstr("a secret"))));
  EXPECT_THAT(run("referee view game.json --text --ply 2 --seat 2").out,
              AllOf(StartsWith("Ply 2: Bo (player 2) A6 A7 win"), HasSubstr("*[9]*")));
  EXPECT_THAT(run("referee view game.json --text").out,
              AllOf(StartsWith("Ply 11: "), HasSubstr("(B6 B8)"),
                    HasSubstr("referee transcript game.json --seat 1")));
  expect_refusal("referee view game.json --text --ply 12", "plies 0 to 11");
  expect_refusal("referee view game.json --text --seat 3", "seats 1 and 2");
}

TEST_F(ViewCommand, TellsASeatNothingOfWhatIsToCome) {
  EXPECT_THAT(run("referee view game.json --text --ply 2 --seat 1").out, Not(HasSubstr("wins")));
  EXPECT_THAT(run("referee view game.json --text --seat 1").out, HasSubstr("wins"));
}

TEST_F(ViewCommand, NamesThePageOfOneSeatApartFromTheWholeOne) {
  EXPECT_EQ(run("referee view game.json --only-seat 2").out, "game-seat-2.html\n");
  expect_refusal("referee view game.json --only-seat 3", "last seat is 2");
}

TEST_F(ViewCommand, AnalysesWithItsProgressOnStandardError) {
  const auto result = run("referee view game.json --text --ply 0 --analyse --nodes 10");
  EXPECT_THAT(result.out,
              AllOf(HasSubstr("The engine's moves for player 1"), HasSubstr("biggest mistakes")));
  EXPECT_THAT(result.err, HasSubstr("11 plies analysed"));
}

TEST_F(ViewCommand, ShowsARunOrOneOfItsGames) {
  run("referee match builtin:random builtin:random --games 2 --max-quiet 1 --out match");
  EXPECT_EQ(run("referee view match").out, "match/index.html\n");
  EXPECT_EQ(run("referee view match --game 2").out, "match/game-2.html\n");
  expect_refusal("referee view match --game 3", "game 3");
  expect_refusal("referee view match --text", "--game");
  expect_refusal("referee view match -o match/run.json", "would replace");
  EXPECT_EQ(run(": >match/games.jsonl; referee view match").status, 0);
}

TEST_F(ViewCommand, ShowsEverySample) {
  int samples = 0;
  for (const auto& file :
       std::filesystem::directory_iterator(test::source_path("replays/samples"))) {
    if (file.path().extension() != ".json") continue;
    const auto result = run("referee view -o x.html " + test::shell_word(file.path().string()));
    EXPECT_EQ(result.status, 0) << result.err;
    ++samples;
  }
  EXPECT_GE(samples, 3);
}

}  // namespace
