// --rules and --time/game, as a user types them.
#include <gmock/gmock.h>

#include "sim/luzhanqi/rules_text.h"
#include "tests/referee/luzhanqi/table.h"
#include "tests/support/files.h"

namespace luzhanqi::table {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

class RulesOptions : public testing::Test {
 protected:
  test::ShellResult run(const std::string& command) { return test::shell(command, folder.path()); }

  Replay played(const std::string& arguments) {
    const auto result = run("referee play --seed 1 --startup 60s --replay game.json " + arguments);
    EXPECT_EQ(result.status, 0) << result.err;
    return read_replay(base::Document::read(folder / "game.json"));
  }

  test::ScratchFolder folder;
  const std::string two = "builtin:rusher builtin:greedy ";
};

TEST_F(RulesOptions, APresetIsRecordedAndMaxQuietChangesItFromEitherSide) {
  EXPECT_EQ(played(two + "--rules ccgc").options.rules, kCcgcRules);
  for (const char* options : {"--max-quiet 9 --rules ccgc", "--rules ccgc --max-quiet 9"}) {
    EXPECT_EQ(to_string(played(two + options).options.rules), "ccgc,max_quiet=9");
  }
}

TEST_F(RulesOptions, AFileIsReadAsPeopleSaveIt) {
  test::write_file(
      folder / "house.toml",
      "\xEF\xBB\xBF# ours\r\n\r\n landmine_stays\t=  true # as at home\r\nbase = 'course'\r\n"
      "[attack.engineer] # braver\r\nbomb = \"win\"");
  EXPECT_EQ(to_string(played(two + "--rules house.toml").options.rules),
            "course,landmine_stays=true,attack.engineer.bomb=win");
}

TEST_F(RulesOptions, ABadFileGetsStatus2AndTheCause) {
  const std::vector<std::pair<std::string, std::string>> files{
      {"landmine_stay = true", "house.toml: there is no rule \"landmine_stay\""},
      {"landmine_stays", "house.toml, line 1"},
      {"max_quiet = 1\nmax_quiet = 2", "max_quiet"},
      {"[" + std::string(9000, '.') + "]", "over 1000 dots in a line"}};
  for (const auto& [text, cause] : files) {
    test::write_file(folder / "house.toml", text);
    const auto result = run("referee play " + two + "--rules house.toml");
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, HasSubstr(cause));
  }
  EXPECT_THAT(run("referee play " + two + "--rules cggc").err, HasSubstr("course, ccgc or a file"));
}

TEST_F(RulesOptions, OurProgramsPlayByThemJustAsTheBuiltInPlayersDo) {
  const auto moves_of = [&](const std::string& players) {
    std::vector<Move> moves;
    for (const MoveRecord& record :
         played(players + " --seed-players --margin 60s --rules ccgc,max_quiet=5").moves) {
      moves.push_back(record.move);
    }
    return moves;
  };
  const auto builtin = moves_of("builtin:greedy builtin:rusher");
  EXPECT_GT(builtin.size(), 10);
  EXPECT_EQ(moves_of("'sparring greedy' 'cs5500:sparring rusher --cs5500'"), builtin);
}

TEST_F(RulesOptions, ARunKeepsItsRules) {
  ASSERT_EQ(run("referee match " + two + "--games 2 --seed 1 --out run --rules ccgc").status, 0);
  EXPECT_EQ(run("sed -i 2d run/games.jsonl && referee resume run && referee verify run").status, 0);
  EXPECT_EQ(run("grep -c '\"rules\":\"ccgc\"' run/games.jsonl").out, "2\n");
  // Its games are not those of a run under the course's rules with the same quiet limit.
  const auto edited = run("sed -i 's/\"ccgc\"/null/' run/run.json && referee verify run");
  EXPECT_THAT(edited.out + edited.err, HasSubstr("options.rules"));
}

TEST_F(RulesOptions, APlayerLosesWhenItsClockForTheGameRunsOut) {
  // Each move is well within the time for a move, and together they pass that for the game.
  const std::string slow =
      test::shell_word(script("echo \"$S\"; for m in 'C3 C4' 'C4 C3' 'C3 C4'; do sleep 0.2; echo "
                              "\"($m)\"; read a; read b; done"));
  Replay replay = played(slow + " builtin:random --time/move 60s --time/game 0.5s --margin 0");
  EXPECT_EQ(replay.options.time_per_game, 500ms);
  EXPECT_EQ(replay.result, (Result{Seat::Second, Reason::Timeout}));
  EXPECT_THAT(replay.faults.at(0).rule, HasSubstr("left on its clock for the game"));

  replay.options.time_per_game = 600s;
  EXPECT_THROW(std::ignore = read_replay(base::Document(to_text(replay), "edited")),
               base::FormatError);
}

TEST_F(RulesOptions, WithOnlyAGameClockACourseProgramIsToldATimeForEachMove) {
  const Replay replay =
      played("builtin:random 'sparring random' --time/game 200s --margin 60s --max-quiet 2");
  EXPECT_EQ(replay.seats[0].entrant.time_per_move, 200s);
  EXPECT_EQ(replay.seats[1].entrant.time_per_move, 1s);
}

}  // namespace
}  // namespace luzhanqi::table
