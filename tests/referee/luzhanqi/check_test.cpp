// referee check: each mock has one fault, and fails just the criteria that it goes against.
#include <future>

#include "replays/luzhanqi/transcript.h"
#include "tests/referee/luzhanqi/grade.h"

namespace luzhanqi::table {
namespace {

using testing::HasSubstr;

struct CheckCase {
  std::string player;
  std::string failed;  // Empty if it breaks none.
  std::string evidence{};
  std::string options = kPatience;
};

// The first failure of each criterion has a replay, if it came in a game, and comes again.
void expect_repeats(const Grade& grade, const test::ScratchFolder& folder) {
  for (const nlohmann::json& criterion : grade.json["criteria"]) {
    if (criterion["status"] != "fail") continue;
    const nlohmann::json& failure = criterion["failures"].at(0);
    if (criterion["id"] != "wrong-command-line") {
      EXPECT_NO_THROW(std::ignore =
                          read_replay(base::Document::read(failure["replay"].get<std::string>())));
    }
    const Grade again = grade_of(failure["repeat"], folder, folder);
    EXPECT_EQ(again.status, 1);
    EXPECT_THAT(again.ids("fail"), HasSubstr(criterion["id"].get<std::string>())) << failure;
  }
}

Grade expect_grade(const CheckCase& each, const std::string& mode) {
  SCOPED_TRACE(each.player);
  const test::ScratchFolder folder;
  Grade grade = grade_of("referee check " + test::shell_word(each.player) + each.options + mode +
                             " --time/move 1ms --seed 1 --seed-players --max-quiet 30",
                         folder, folder);
  EXPECT_EQ(grade.status, each.failed.empty() ? 0 : 1) << grade.text;
  EXPECT_EQ(grade.ids("fail"), each.failed) << grade.text;
  EXPECT_THAT(grade.text, HasSubstr(each.evidence));
  EXPECT_TRUE(!each.failed.empty() || grade.ids("skip").empty()) << grade.text;
  expect_repeats(grade, folder);
  return grade;
}

// All at once, since a check spends most of its time waiting.
void expect_findings(const std::vector<CheckCase>& cases, const std::string& mode = "") {
  std::vector<std::future<Grade>> checks(cases.size());
  for (std::size_t i = 0; i < cases.size(); ++i) {
    checks[i] = std::async(std::launch::async, expect_grade, cases[i], mode);
  }
  for (std::future<Grade>& check : checks) check.get();
}

const std::string kShortMargin = " --startup 60s --margin 1500ms ";

TEST(Check, CatchesEachMockForItsOwnCriterion) {
  expect_findings({
      {"mock_player picky", "command-line", "--go 2 --time/move 2000.0ms"},
      {"mock_player lenient", "wrong-command-line", "2s extra"},
      {"mock_player illegal-setup", "setups", "must have"},
      {"mock_player illegal-move", "moves", "(A6 E12)"},
      {"mock_player hyphenates", "moves", "write (A6 B5)"},
      {"mock_player banner", "extraneous", "Welcome"},
      {"mock_player stutters", "extraneous", "one message a turn"},
      {"mock_player says-goodbye", "extraneous", "Good game"},
      {"mock_player early", "early", "(A6 B5)"},
      {"mock_player late", "time", "due within 1 ms", kShortMargin},
      {"mock_player exits-1", "exit", "status 1"},
      {"mock_player creates-file", "files", "/no/such/folder/log.txt"},
  });
}

TEST(Check, ForcesEachSituation) {
  expect_findings(
      {
          {"mock_player dies-at-reveal", "flag-reveals exit", "F "},
          {"mock_player dies-at-two-flags", "flag-reveals exit", "--only both-flags-1"},
          {"mock_player dies-at-draw", "endings exit", "after a draw"},
          {"mock_player dies-without-moves", "endings exit", "--only no-moves"},
          {"mock_player awaits-result", "endings exit", "in the place of its move's result"},
          {"mock_player resigns", "moves flag-reveals endings", "resigned at once"},
      },
      " --jobs 4");
}

TEST(Check, FindsTheSameFaultsSideBySide) {
  expect_findings(
      {
          {"mock_player early", "early", "(A6 B5)"},
          {"mock_player late", "time", "due within 1 ms", kShortMargin},
          {"mock_player creates-file", "files", "/no/such/folder/log.txt"},
      },
      " --jobs 4");
}

TEST(Check, FailsNobodyForItsCompany) {
  const std::string three = " --jobs 3 --only quiet-1 --only quiet-2 --only win-1";
  expect_findings(
      {
          // The referee's children are its watchdog and its players.
          {"[ $(cat /proc/$PPID/task/*/children | wc -w) -le 2 ] || sleep 60; mock_player none", "",
           "", " --startup 3s --margin 60s "},
          {"exec 9<.; flock -n 9 && mock_player none", ""},
      },
      three);
  const test::ScratchFolder folder;
  const Grade grade =
      grade_of("referee check 'mkdir lock && mock_player none' --time/move 1ms" + kPatience + three,
               folder, folder);
  EXPECT_EQ(grade.ids("fail"), "files") << grade.text;
}

TEST(Check, VouchesForNothingThatACrashHid) {
  const Grade grade = expect_grade({"mock_player crashes", "exit", "status 3"}, "");
  EXPECT_EQ(grade.ids("pass"), "command-line wrong-command-line setups");
}

TEST(Check, PassesCorrectPlayers) {
  expect_findings({{"play4500", ""},
                   {"mock_player dribbles 2>/dev/stderr 3>/dev/null", ""},
                   {"cs5500:sparring rusher --cs5500", ""}});
}

TEST(Check, GradesACcgcPlayerByItsOwnProtocol) {
  const std::string correct = "ccgc:sparring rusher --ccgc";
  expect_findings({
      {correct, ""},
      {correct + " | sed -u 's/^BESTMOVE.*/BESTMOVE L1K1/'", "moves", "L1K1"},
      {correct + "; exit 1", "exit", "status 1"},
  });
}

TEST(Check, HasAModeForThePrototype) {
  expect_findings(
      {
          {"play4500", ""},
          {"mock_player illegal-move", "moves", "(A6 E12)"},
          {"mock_player early", "early", "(A6 B5)"},
          {"mock_player stutters", "extraneous", "went on to send"},
          {"mock_player exits-1", "exit", "status 1"},
      },
      "--prototype");
}

TEST(Check, PlaysTheSameGamesWhateverTheSeed) {
  const test::ScratchFolder folder;
  const auto replay_for = [&](int seed) {
    const Grade grade =
        grade_of("referee check 'PLAY4500_SEED=7 mock_player dies-without-moves' --only no-moves" +
                     kPatience + "--time/move 1ms --seed " + std::to_string(seed),
                 folder, folder);
    EXPECT_EQ(grade.json["seed"], seed);
    const std::string file = grade.json["criteria"].at(0)["failures"].at(0)["replay"];
    return game_after(read_replay(base::Document::read(file)), 20).position().arrangement().hash();
  };
  EXPECT_EQ(replay_for(1), replay_for(2));
}

TEST(Check, GivesJsonForAPlayerThatCannotStart) {
  const test::ScratchFolder folder;
  for (const char* player : {"./absent", "cs5500:./absent", "--castle ./absent"}) {
    const Grade grade = grade_of("referee check" + kPatience + player, folder, folder);
    EXPECT_EQ(grade.status, 2);
    EXPECT_EQ(grade.json["passed"], false);
    EXPECT_EQ(grade.ids("fail"), "start");
    EXPECT_EQ(grade.ids("pass"), "");
  }
}

TEST(Check, RefusesAnUnknownTrial) {
  const auto result = test::shell("referee check play4500 --only no-move");
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.err, HasSubstr(" no-moves"));
}

}  // namespace
}  // namespace luzhanqi::table
