// The command that a page gives for a forfeit runs the player, which fails again.
#include <gmock/gmock.h>

#include "tests/support/files.h"
#include "tests/support/paths.h"
#include "tests/support/shell.h"

namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class Rerun : public testing::Test {
 protected:
  test::ShellResult run(const std::string& command) { return test::shell(command, folder_.path()); }

  // As the page of game.json gives it.
  test::ShellResult reproduce() {
    return run(R"sh(referee view game.json --no-open >/dev/null &&
                  sh -c "$(grep -o '"command":"[^"]*' game.html | cut -d'"' -f4)")sh");
  }

  // It sends its set-up, and then does `rest`.
  void write_player(const std::string& rest) {
    const std::string script =
        test::read_file(test::source_path("tests/referee/view/first.script"));
    const std::string setup = script.substr(0, script.find_first_of("|\n"));
    test::write_program(folder_ / "my player", "#!/bin/sh\necho '" + setup + "'\n" + rest + "\n");
  }
  void play(const std::string& options) {
    ASSERT_EQ(run("referee play builtin:random './my player' --seed 1 --startup 60s "
                  "--replay game.json " +
                  options)
                  .status,
              0);
  }

  test::ScratchFolder folder_;
};

TEST_F(Rerun, FailsAgainUntilThePlayerIsMended) {
  write_player("read -r result; echo 'about to move the flag' >&2; echo '(B1 B2)'; cat >/dev/null");
  play("--time/move 60s");
  const auto again = reproduce();
  EXPECT_EQ(again.status, 1) << again.err;
  EXPECT_THAT(again.out, AllOf(StartsWith("my player (player 2) sent an illegal move at ply 2"),
                               HasSubstr("about to move the flag")));

  write_player("read -r result; echo '(C3 C4)'; cat >/dev/null");
  const auto mended = reproduce();
  EXPECT_EQ(mended.status, 0) << mended.err;
  EXPECT_EQ(mended.out, "The player did not fail.\n");
}

// Its input piped to it would not show this: the player would just come to the end of that.
TEST_F(Rerun, KeepsTheClock) {
  write_player("cat >/dev/null");
  play("--time/move 20ms");
  EXPECT_THAT(reproduce().out, HasSubstr("ran out of time at ply 2"));
}

TEST_F(Rerun, SaysWhereAPlayerLeftTheRecordAndPlaysOn) {
  write_player("cat >/dev/null");
  play("--time/move 20ms");
  EXPECT_EQ(run("referee rerun game.json --seat 2 builtin:rusher").out,
            "The player left the record at its set-up, so this was another game.\n"
            "The player did not fail.\n");
  EXPECT_THAT(run("referee rerun game.json --seat 3 true").err, HasSubstr("seats 1 and 2"));
}

TEST_F(Rerun, RunsOnlyThePlayerOnTheCommandLine) {
  write_player("exit 0");
  play("--time/move 60s");
  test::write_program(folder_ / "my player", "#!/bin/sh\ntouch ran\n");
  EXPECT_EQ(run("referee rerun game.json --seat 1 builtin:random --no-isolation").status, 0);
  EXPECT_THAT(run("ls").out, Not(HasSubstr("ran")));
}

TEST_F(Rerun, RemovesACastlePlayerAgain) {
  test::write_program(folder_ / "peon", "#!/bin/sh\necho '<drop/><drop/>'; cat >/dev/null\n");
  ASSERT_EQ(run("referee castle builtin:dfs ./peon --size 1x4x4 --seed 1 --startup 60s "
                "--time/move 60s --replay game.json")
                .status,
            0);
  const auto again = reproduce();
  EXPECT_EQ(again.status, 1) << again.err;
  EXPECT_THAT(again.out, AllOf(StartsWith("Player 2 (peon) was removed in round 1"),
                               HasSubstr("drop with empty hands")));
  EXPECT_EQ(run("referee rerun game.json --seat 1 builtin:dfs").out, "The player did not fail.\n");
}

}  // namespace
