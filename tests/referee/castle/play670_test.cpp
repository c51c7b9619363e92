// play670 as a program, and `referee check --castle`.
#include <future>

#include "tests/referee/castle/keep.h"
#include "tests/support/python.h"

namespace castle::keep {
namespace {

using Play670 = Keep;
using CastleCheck = Keep;

const std::string kHall = "<room><purpose>hall</purpose><exits><exit>up</exit></exits></room>";
const std::string kReferee2008 =
    test::shell_word(test::python_path()) + " " +
    test::shell_word(test::source_path("tests/referee/castle/referee2008.py").string());

TEST_F(Play670, AnswersRoomsAndOutsideAndExitsAtAnythingElse) {
  for (const char* end : {"", "<gameover><outcome/></gameover>", "<other/>", "junk",
                          "<room></room>", "<room><purp"}) {
    const auto result = run("play670", kHall + "<outside/>" + end + (*end == '\0' ? "" : kHall));
    EXPECT_EQ(result.status, 0) << end;
    EXPECT_EQ(result.out, "<exit>up</exit>\n<enter></enter>\n") << end;
  }
  EXPECT_EQ(run("play670").out, "");
}

TEST_F(Play670, WinsUnderThe2008Referee) {
  const auto result = run(kReferee2008 + " 40 play670");
  EXPECT_EQ(result.status, 0) << result.out << result.err;
  EXPECT_THAT(result.out, HasSubstr("with 1 notes"));
}

TEST_F(Play670, WouldLoseThereByEachOfItsQuirks) {
  const std::vector<std::pair<std::string, std::string>> edits{
      {"s,<write>.*,<write/>,", "chokes"},
      {"s,<write>,&frog ,", "chokes on frog"},
      {"s,<write>,&2nd ,", "chokes on 2"},
      {"s,<write>,&a=,", "chokes on ="},
      {"s,<write>,&a/,", "chokes"},
      {"s,<write>,&\",", "chokes on \""},
      {"s,<write>,&a - ,", "chokes on -"},
      {"s,<frog></frog>,<shield style='x'>1</shield>,", "chokes"},
      {"s,<grasp>.*,<drop></drop>,", "inappropriate drop"},
      {"s,<grasp>.*,<write>a</write>,", "inappropriate write"},
      {"s,<drop>.*,<grasp><paper></paper></grasp>,", "inappropriate grasp"},
      {"s,<exit>.*,<exit>up</exit>,", "inappropriate exit"},
      {"s,<exit>.*,<stop></stop>,", "stop here"}};
  for (const auto& [edit, loss] : edits) {
    const auto result = run(kReferee2008 + " 4 sh -c " +
                            test::shell_word("play670 | sed -u " + test::shell_word(edit)));
    EXPECT_THAT(result.out, AllOf(HasSubstr("lost"), HasSubstr(loss))) << edit;
  }
}

std::string failures_in(const std::string& checklist) {
  std::string failures;
  for (std::size_t at = 0; (at = checklist.find("FAIL  ", at)) != std::string::npos; at += 6) {
    failures += checklist.substr(at + 6, checklist.find(' ', at + 6) - at - 5);
  }
  return failures;
}

TEST_F(CastleCheck, PassesPlay670) {
  const auto result = run("referee check --castle play670" + kPatience);
  EXPECT_EQ(result.status, 0) << result.out;
  EXPECT_THAT(result.out, HasSubstr("All 10 criteria are met"));
  EXPECT_EQ(run("referee check --castle no-such-player").status, 2);
}

std::string check_of_flaw(const std::string& flaw) {
  const std::string script = test::source_path("tests/referee/castle/flawed_player.py");
  return "TMPDIR=$PWD referee check --castle" + kPatience +
         test::shell_word(test::shell_word(test::python_path()) + " -S " +
                          test::shell_word(script) + " " + flaw);
}

TEST_F(CastleCheck, CatchesEachFaultAndNoOther) {
  std::vector<std::pair<std::string, std::string>> cases{
      {"none", ""},         {"note", "lexer "},      {"short-tag", "lexer "},
      {"quotes", "lexer "}, {"gives-up", "rescue "}, {"crash", "answers exit "}};
  for (const std::string flaw : {"reads-first", "answers", "syntax", "one-message", "appropriate",
                                 "layouts", "outside", "rescue", "exit"}) {
    cases.emplace_back(flaw, flaw + " ");
  }
  const auto expect_failures = [this](const std::string& flaw, const std::string& failed) {
    const auto result = run(check_of_flaw(flaw));
    EXPECT_EQ(result.status, failed.empty() ? 0 : 1) << flaw;
    EXPECT_EQ(failures_in(result.out), failed) << result.out;
    if (failed.empty()) return;
    const auto again =
        run("export TMPDIR=$PWD; sed -n 's/^ *repeat: //p' | head -1 | sh", result.out);
    EXPECT_THAT(failures_in(again.out), HasSubstr(failed.substr(0, failed.find(' ')))) << flaw;
  };
  // All at once, since a check spends most of its time waiting.
  std::vector<std::future<void>> checks(cases.size());
  for (std::size_t i = 0; i < cases.size(); ++i) {
    checks[i] = std::async(std::launch::async, expect_failures, cases[i].first, cases[i].second);
  }
  for (std::future<void>& check : checks) check.get();
  EXPECT_EQ(run("for replay in referee-check-*/*; do referee verify $replay || exit; done").status,
            0);
}

TEST_F(CastleCheck, VouchesForNothingThatACrashHid) {
  EXPECT_THAT(run(check_of_flaw("crash")).out, HasSubstr("Criteria met: 1 of 10"));
}

}  // namespace
}  // namespace castle::keep
