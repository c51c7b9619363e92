// The program as the course runs it.
#include <gtest/gtest.h>

#include "sim/luzhanqi/dialects/dialects.h"
#include "sim/luzhanqi/message_reader.h"
#include "tests/support/files.h"
#include "tests/support/loop_bound.h"
#include "tests/support/shell.h"

namespace luzhanqi {
namespace {

// A letter for each message: S a legal set-up, M a move, R a resignation, ? anything else.
std::string kinds_of(const std::string& output, const Dialect& dialect = cs4500()) {
  MessageReader reader(dialect);
  reader.feed(output);
  std::string kinds;
  for (test::LoopBound bound(output.size()); const auto reading = reader.next(); bound.count()) {
    const char kind = reading->message ? "?MR"[reading->message->index()] : '?';
    kinds += std::holds_alternative<Setup>(parse_setup(reading->bytes)) ? 'S' : kind;
  }
  return reader.unread().empty() ? kinds : kinds + '?';
}

std::string said(const std::string& command, const std::string& input = "") {
  const test::ScratchFolder folder;
  const auto result = test::shell(command, folder.path(), input);
  EXPECT_EQ(result.status, 0) << command;
  EXPECT_EQ(result.err, "") << command;
  EXPECT_TRUE(is_empty(folder.path())) << command;
  return result.out;
}

TEST(Play4500, WithNoRefereeItActsAsThePrototype) {
  for (const std::string time : {"0.02s", "1s", "20ms", "20.5ms"}) {
    EXPECT_EQ(kinds_of(said("play4500 --go 1 --time/move " + time)), "SM");
    EXPECT_EQ(kinds_of(said("play4500 --time/move " + time + " --go 2")), "S");
  }
}

TEST(Play4500, DoesNotWaitForATerminal) {
  const std::string script =
      "import pty, subprocess; subprocess.run(['play4500', '--go', '1', "
      "'--time/move', '9000s'], stdin=pty.openpty()[1], check=True)";
  EXPECT_EQ(kinds_of(said("python3 -c " + test::shell_word(script))), "SM");
}

TEST(Play4500, RefusesAnyOtherCommandLine) {
  for (const std::string arguments :
       {"", "--go 1", "--time/move 1s", "--go 3 --time/move 1s", "--go 01 --time/move 1s",
        "--go 1 --time/move 1", "--go 1 --time/move 0s", "--go 1 --time/move",
        "--go 1 --go 1 --time/move 1s", "--go 1 --time/move 1s more", "--go=1 --time/move=1s",
        "--help"}) {
    const auto result = test::shell("play4500 " + arguments);
    EXPECT_NE(result.status, 0) << arguments;
    EXPECT_EQ(result.out, "") << arguments;
    EXPECT_TRUE(result.err.starts_with("play4500: ")) << arguments;
  }
}

TEST(Play4500, MovesOnlyOnItsTurnAndNotAfterTheEnd) {
  const std::string second = "play4500 --go 2 --time/move 20ms";
  EXPECT_EQ(kinds_of(said(second, "C10 C9 1 move\r\n")), "SM");
  EXPECT_EQ(kinds_of(said(second, "hello\n\nF B12\n")), "S");
  EXPECT_EQ(kinds_of(said(second, "C10 C9 1 move\n1 Victory\n")), "S");
  EXPECT_EQ(kinds_of(said(second, "Invalid Board Setup\nNo Victory\nC10 C9 1 move\n")), "S");
}

TEST(Play4500, OneSeedGivesOneSetupAndNoSeedGivesMany) {
  const std::string command = "play4500 --go 2 --time/move 1s";
  EXPECT_EQ(said("PLAY4500_SEED=7 " + command), said("PLAY4500_SEED=7 " + command));
  EXPECT_NE(said("PLAY4500_SEED=7 " + command), said("PLAY4500_SEED=8 " + command));
  EXPECT_NE(said(command), said(command));
}

TEST(Play4500, ResignsWithNoMoveLeftIfTheRefereeWaitsForThat) {
  std::string slaughter;
  for (const Square square : kHomeSquares) {
    if (!square.in(kHeadquarters)) slaughter += to_string({square.turned(), square}) + " 1 tie\n";
  }
  // The pipe stays open and silent until the player has resigned.
  const std::string command =
      "mkfifo pipe; exec 3<>pipe; rm pipe; cat >&3; play4500 --go 2 --time/move 20ms <&3 |"
      " { read -r setup; read -r next; echo \"$setup$next\"; echo 1 Victory >&3; }";
  EXPECT_EQ(kinds_of(said(command, slaughter)), "SR");
}

TEST(SparringProgram, SpeaksCs5500WhenAsked) {
  const std::string start = "(init 1 time/move 1.0)\n";
  EXPECT_EQ(kinds_of(said("sparring greedy --cs5500", start), cs5500()), "S");
  EXPECT_EQ(kinds_of(said("sparring greedy --cs5500", start + "(go 1)\n"), cs5500()), "SM");
  EXPECT_EQ(test::shell("sparring nobody --go 1 --time/move 1s").status, 2);
}

}  // namespace
}  // namespace luzhanqi
