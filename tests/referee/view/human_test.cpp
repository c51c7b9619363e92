#include <gmock/gmock.h>

#include "referee/luzhanqi/human/typing.h"
#include "replays/luzhanqi/format.h"
#include "tests/support/files.h"
#include "tests/support/shell.h"

namespace luzhanqi {
namespace {

using testing::HasSubstr;

constexpr const char* kTypedArmy = "LFL23 4L5B6 2B3 4572 131 98716";

struct TerminalGame {
  test::ShellResult result;
  Replay replay;
};

TerminalGame play_at_terminal(const std::string& players, const std::string& input) {
  const test::ScratchFolder folder;
  auto result = test::shell("referee play " + players + " --seed 1 --json --replay game.json",
                            folder.path(), input);
  return {std::move(result), read_replay(base::Document::read(folder / "game.json"))};
}

TEST(Typing, ReadsAMoveHoweverItIsPunctuated) {
  for (const char* typed : {"a9 a10", "A9-A10", "a9a10", "(A9 A10)", " a9, a10\r", "a9xa10"}) {
    EXPECT_EQ(typed_move(typed), parse_move("A9 A10")) << typed;
  }
  for (const char* typed : {"", "a9", "a9 a13", "a9 a10 a11", "a9x", "board", "\xff"}) {
    EXPECT_EQ(typed_move(typed), std::nullopt) << typed;
  }
}

TEST(Typing, ReadsASetupAsRanksOrAsPairs) {
  const auto setup = std::get<luzhanqi::Setup>(typed_setup(kTypedArmy));
  EXPECT_EQ(setup[1], Rank::Flag);
  EXPECT_EQ(std::get<luzhanqi::Setup>(typed_setup(to_string(placements_of(setup)))), setup);
  EXPECT_THAT(std::get<SetupFault>(typed_setup("LFL")).rule, HasSubstr("25 ranks"));
  EXPECT_THAT(std::get<SetupFault>(typed_setup("a1 z")).rule, HasSubstr("no rank"));
  EXPECT_THAT(std::get<SetupFault>(with_swap(setup, *parse_move("B1 A6"))).rule, HasSubstr("flag"));
}

TEST(Human, GetsAnotherTryAfterEachMistake) {
  const auto [result, replay] =
      play_at_terminal("human builtin:random --time/move 1ms",
                       std::string("FLL23 4L5B6 2B3 4572 131 98716\n") + kTypedArmy +
                           "\nhello\nb1 b2\nb6 b8\nmoves\nodds c7\nb6 b5\nresign\n");
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.out, testing::StartsWith("{"));
  EXPECT_THAT(result.err, HasSubstr("a piece in a headquarters never moves"));
  EXPECT_THAT(result.err, HasSubstr("B6, general: B5"));
  EXPECT_THAT(result.err, testing::ContainsRegex("9 field marshal: [<>]?[0-9]+%"));
  EXPECT_EQ(replay.seats[0].setup, std::get<luzhanqi::Setup>(typed_setup(kTypedArmy)));
  ASSERT_EQ(replay.plies(), 2);
  EXPECT_EQ(replay.moves[0].move, parse_move("B6 B5"));
  EXPECT_EQ(replay.result, (Result{Seat::Second, Reason::Resignation}));
}

TEST(Human, PlaysSecondInItsOwnCoordinatesAndSeesNoEnemyRank) {
  std::string typed = to_string(placements_of(std::get<luzhanqi::Setup>(typed_setup(kTypedArmy))));
  typed.insert(typed.find("(A2"), "\r\n");
  const auto [result, replay] =
      play_at_terminal("builtin:random human --show", typed + "\r\nb4 c4\r\n");
  ASSERT_EQ(replay.plies(), 3);
  EXPECT_EQ(replay.moves[1].move, parse_move("D9 C9"));
  EXPECT_THAT(result.err, HasSubstr("<?>"));
  EXPECT_THAT(result.err + result.out, testing::Not(testing::ContainsRegex("<[LB1-9]>")));
  EXPECT_EQ(replay.result.reason, Reason::Resignation) << "at the end of its input";
}

TEST(Human, TakesARandomSetupOrAnother) {
  const auto setup_after = [](const std::string& input) {
    return play_at_terminal("human builtin:random", input).replay.seats[0].setup.value();
  };
  const luzhanqi::Setup offered = setup_after("\n");
  EXPECT_NE(setup_after("shuffle\n\n"), offered);
  EXPECT_EQ(setup_after("a4 e4\n\n"),
            std::get<luzhanqi::Setup>(with_swap(offered, *parse_move("A4 E4"))));
}

TEST(Human, CanBeInterruptedAtThePrompt) {
  const test::ScratchFolder folder;
  const auto result = test::shell(
      "mkfifo keys screen; exec 3<>keys; referee play human builtin:random --json <keys 2>screen & "
      "exec 4<screen; sed '/type your own/q' <&4 >/dev/null; kill $!; wait $!",
      folder.path());
  EXPECT_EQ(result.status, 130);
  EXPECT_THAT(result.out, HasSubstr("interrupted"));
}

}  // namespace
}  // namespace luzhanqi
