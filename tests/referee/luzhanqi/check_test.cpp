// referee check: each mock breaks one criterion, and is caught for just that one.
#include <gmock/gmock.h>

#include <future>

#include "tests/referee/luzhanqi/table.h"
#include "tests/support/files.h"

namespace luzhanqi::table {
namespace {

using testing::HasSubstr;

struct CheckCase {
  std::string player;
  std::string criterion;  // Empty if it breaks none.
  std::string evidence{};
  std::string options = kPatience;
};

// The criteria that it fails, and the whole checklist.
std::pair<std::string, std::string> run_check(const CheckCase& each, const std::string& mode) {
  const test::ScratchFolder folder;
  const auto result = test::shell("referee check " + test::shell_word(each.player) + each.options +
                                      mode + " --time/move 1ms --seed 1 --seed-players --json",
                                  folder.path());
  const replays::Document checklist(result.out, each.player + result.err);
  std::string failed;
  for (const replays::Field& criterion : checklist.root()["criteria"].items()) {
    if (criterion["status"].text() == "fail") failed += criterion["id"].text();
  }
  EXPECT_EQ(result.status, each.criterion.empty() ? 0 : 1) << each.player << result.out;
  return {failed, result.out};
}

// All at once, since a check spends most of its time waiting.
void expect_findings(const std::vector<CheckCase>& cases, const std::string& mode = "") {
  std::vector<std::future<std::pair<std::string, std::string>>> checks(cases.size());
  for (std::size_t i = 0; i < cases.size(); ++i) {
    checks[i] = std::async(std::launch::async, run_check, cases[i], mode);
  }
  for (std::size_t i = 0; i < cases.size(); ++i) {
    const auto [failed, checklist] = checks[i].get();
    EXPECT_EQ(failed, cases[i].criterion) << cases[i].player << checklist;
    EXPECT_THAT(checklist, HasSubstr(cases[i].evidence)) << cases[i].player;
  }
}

const std::string kShortMargin = " --startup 60s --margin 1500ms ";

TEST(Check, CatchesEachMockForItsOwnCriterion) {
  expect_findings({
      {"mock_player picky", "command-line", "--go 2 --time/move 2000.0ms"},
      {"mock_player lenient", "wrong-command-line", "2s extra"},
      {"mock_player illegal-setup", "setups", "must have"},
      {"mock_player illegal-move", "moves", "(A6 E12)"},
      {"mock_player banner", "extraneous", "Welcome"},
      {"mock_player stutters", "extraneous", "one message a turn"},
      {"mock_player says-goodbye", "extraneous", "Good game"},
      {"mock_player early", "early", "(A6 B5)"},
      {"mock_player late", "time", "due within 1 ms", kShortMargin},
      {"mock_player dies-at-reveal", "flag-reveals", "F "},
      {"mock_player dies-at-draw", "endings", "after a draw"},
      {"mock_player exits-1", "exit", "status 1"},
      {"mock_player creates-file", "files", "/no/such/folder/log.txt"},
  });
}

TEST(Check, PassesCorrectPlayers) {
  expect_findings({{"play4500", ""},
                   {"mock_player dribbles 2>/dev/stderr 3>/dev/null", ""},
                   {"cs5500:sparring rusher --cs5500", ""}});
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

TEST(Check, SeesEveryKindOfFileAndNamesTheFlagForACache) {
  const auto once = [](const std::string& action) {
    return "[ -e done ] || { mkdir done; " + action + "; }; mock_player none";
  };
  expect_findings(
      {
          {once("ln -s a done/link"), "files", "/done/link"},
          {once("mkfifo done/pipe"), "files", "/done/pipe"},
          {once("mv absent done/moved 2>&-"), "files", "/done/moved"},
          {once("cd done; : >../gone; rm ../gone"), "files", "/gone"},
          {once("mkdir __pycache__"), "files", "python3 -B"},
          {once("mkdir hsperfdata_me"), "files", "-XX:-UsePerfData"},
      },
      "--prototype");
}

}  // namespace
}  // namespace luzhanqi::table
