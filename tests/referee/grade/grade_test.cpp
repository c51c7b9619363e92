#include "referee/grade/rubric.h"
#include "tests/referee/grade/class.h"

namespace test {
namespace {

using Grading = Class;
INSTANTIATE_TEST_SUITE_P(, Grading, testing::Values(""));
using Walls = Class;
INSTANTIATE_TEST_SUITE_P(, Walls, testing::Values("", "root", "root namespaces"));

const std::string kFailing = "exit 1";

TEST_P(Grading, GivesEachArchiveARowAndFeedbackByTheRubric) {
  submit("good.tar.gz", ". ./made", "echo true > made");
  submit("logger.tgz", "true > log.txt");
  submit("=cmd|'x'.tar.gz", "", "echo 'main.c:3: no such thing'; exit 1");
  submit("typo.tar.gz", "echo 'no module' >&2; exit 1");
  write_file(scratch / "work/in/essay.docx", "PK");
  write_file(scratch / "work/in/.DS_Store", "x");
  write_file(scratch / "work/in/rubric.toml", "");
  auto rows = grades("in");
  EXPECT_EQ(rows.size(), 5);
  EXPECT_EQ(rows["good"]["score"], 100);
  EXPECT_EQ(rows["logger"]["failed"], nlohmann::json({"files"}));
  EXPECT_EQ(rows["essay-docx"]["score"], 0);
  EXPECT_EQ(rows["cmd-x"]["points"], 1);
  EXPECT_EQ(rows["typo"]["status"], "does not start");
  EXPECT_THAT(feedback("cmd-x"), HasSubstr("main.c:3: no such thing"));
  EXPECT_THAT(feedback("typo"), HasSubstr("no module"));
  EXPECT_THAT(feedback("logger"), HasSubstr("it tried to create ./log.txt"));
  EXPECT_THAT(feedback("logger"), HasSubstr("repeat: referee check ./play4500 --prototype"));
  succeeds("referee verify grades/feedback/logger.replays/line-1.json");

  write_file(scratch / "work/rubric.toml",
             "\xEF\xBB\xBF[weights]\r\nfiles = 10\r\n[waivers]\r\nfiles = ['.pyc', 'core']\r\n"
             "[waivers.typo]\r\nbuild = true # Our fault.\r\n");
  rows = grades("in --rubric rubric.toml");
  EXPECT_EQ(rows["logger"]["possible"].get<int>() - rows["logger"]["points"].get<int>(), 10);
  EXPECT_EQ(rows["typo"]["points"], 2);
  EXPECT_EQ(rows["cmd-x"]["points"], 1);
  write_file(scratch / "work/rubric.toml", "[waivers]\nfiles = 'log.txt'\n");
  const std::string sheet = succeeds(kGrade + "in --rubric rubric.toml --csv");
  EXPECT_THAT(sheet, testing::ContainsRegex("\r\nlogger,100.0,.*,waived,"));
  grades("in/good.tar.gz");  // The rubric stays in force.
  EXPECT_THAT(read_file(scratch / "work/grades/grades.csv"), HasSubstr("\r\nlogger,100.0,"));

  write_file(scratch / "work/rubric.toml", "[weights]\nfile = 1\n");
  EXPECT_THAT(on_machine(kGrade + "in --rubric rubric.toml").err,
              HasSubstr("rubric.toml, line 2: there is no criterion"));
}

TEST_P(Grading, DoesOnlyWhatIsNewAndKeepsEachTeamsName) {
  const auto work_for = [&](const std::string& arguments) {
    return on_machine(kGrade + arguments).err;
  };
  submit("a/final.tar.gz", "", kFailing);
  submit("b/final.tar.gz", "", kFailing);
  submit("one.tar.gz", "", kFailing);
  EXPECT_THAT(work_for("in"), HasSubstr("Grading 3 of 3"));
  submit("ONE.tgz", "", kFailing);
  submit("b/final.tar.gz", "", "exit 2");
  EXPECT_THAT(work_for("in"), HasSubstr("Grading 2 of 4"));
  EXPECT_EQ(succeeds("cut -d, -f1 grades/grades.csv"), "team\nONE-2\na-final\nb-final\none\n");
  EXPECT_THAT(work_for("in/one.tar.gz --regrade"), HasSubstr("All 4 grades"));
  const std::string sheet = succeeds("cat grades/grades.csv");
  EXPECT_THAT(work_for("in/one.tar.gz --build false"), HasSubstr("only now:  --build false"));
  EXPECT_EQ(succeeds("cat grades/grades.csv"), sheet);
  EXPECT_THAT(work_for("in --build false"), HasSubstr("Grading 4 of 4"));
  EXPECT_THAT(work_for("in/one.tar.gz"), HasSubstr("only then: --build false"));
  EXPECT_THAT(work_for("in --out in"), HasSubstr("holds other files than grades"));
}

TEST_P(Grading, FeedbackHasNoneOfTheTeachersPaths) {
  submit("team.tar.gz", "", "echo in $(pwd -P)/main.c $(cd ..; pwd -P)/lib.h; exit 1");
  grades("in");
  EXPECT_THAT(feedback("team"), HasSubstr("in ./main.c ../lib.h"));
  EXPECT_THAT(feedback("team"), Not(HasSubstr(scratch.path().string())));
}

TEST_P(Grading, PassesOverAMakefileThatLeadsToNoPlayer) {
  write_player("team/src/play4500", "");
  succeeds("mkdir team/doc && echo 'all: ; false' > team/doc/Makefile && tar czf team.tar.gz team");
  EXPECT_EQ(grades("team.tar.gz")["team"]["status"], "checked");
}

TEST_P(Grading, ReadsTheResultsOfTheFirstVersion) {
  const grade::Result result = grade::read_result(
      base::Document::read(source_path("tests/referee/grade/result-version-1.json")));
  EXPECT_EQ(result.stage, grade::Stage::Checked);
  EXPECT_EQ(grade::Rubric().score(result).total.earned, 10);
}

TEST_P(Grading, WhatTheSystemCannotCheckCountsForNoTeam) {
  grade::Result result{"team", "team.tar.gz"};
  result.stage = grade::Stage::Checked;
  result.findings = {
      {"build", "", check::Mark::Passed}, {"exit", "", check::Mark::Failed}, {"files", ""}};
  EXPECT_EQ(grade::Rubric().score(result).total.possible, 3);
  result.finding("files").note = "this system cannot watch a program's calls";
  EXPECT_EQ(grade::Rubric().score(result).total.possible, 3);
  result.finding("files").is_beyond_system = true;
  base::Json saved = base::Json::parse(grade::format_result(result));
  const auto possible = [&] {
    return grade::Rubric().score(grade::read_result({saved.dump(), "saved"})).total.possible;
  };
  EXPECT_EQ(possible(), 2);
  for (base::Json& criterion : saved["criteria"]) criterion.erase("beyond_system");
  EXPECT_EQ(possible(), 2) << "as it was saved before that key";
}

TEST_P(Grading, AGreedyPlayerFailsByTheLimitThatItPasses) {
  submit("many.tar.gz", "for i in $(seq 12); do sleep 600 & done; wait");
  EXPECT_EQ(grades("in --processes 8")["many"]["status"], "does not start");
  EXPECT_THAT(feedback("many"), HasSubstr("more than 8 processes"));
}

TEST_P(Grading, ServesTheCastleToo) {
  write_program(scratch / "work/play670", "#!/bin/sh\nexec play670\n");
  succeeds("tar czf frog.tar.gz play670");
  const std::string sheet = succeeds("referee grade --castle --time/move 60s frog.tar.gz");
  EXPECT_THAT(sheet, testing::ContainsRegex("frog +91.7% +checked +readme\n"));
}

TEST_P(Walls, AGreedyBuildCostsOnlyItsOwnRow) {
  submit("asleep.tar.gz", "", "sleep 600");
  submit("disk.tar.gz", "",
         "for i in 1 2 3; do head -c 3000000 /dev/zero > $TMPDIR/$i; done; sleep 600");
  submit("holes.tar.gz", "", "for i in 1 2 3; do truncate -s 3M $i; done");
  submit("forks.tar.gz", "", "for i in $(seq 25); do sleep 600 & done; wait");
  submit("memory.tar.gz", "", "dd if=/dev/zero bs=40M count=1 | sleep 600");
  grades("in/asleep.tar.gz --build-time 0.3s");
  EXPECT_THAT(feedback("asleep"), HasSubstr("`make` was ended for using more than 0.3 s"));
  succeeds("rm grades/results/asleep.json");
  grades("in/[d-m]* --disk 4 --memory 32 --processes 20");
  EXPECT_THAT(feedback("disk"), HasSubstr("more than 4 MiB of files"));
  EXPECT_THAT(feedback("holes"), HasSubstr("more than 4 MiB of files"));
  EXPECT_THAT(feedback("forks"), HasSubstr("more than 20 processes"));
  EXPECT_THAT(feedback("memory"), HasSubstr("more than 32 MiB of memory"));
  EXPECT_EQ(succeeds("ls grades/players"), "");
}

TEST_P(Walls, NoBuildOrPlayerReachesAnotherTeamOrTheGrades) {
  const std::string work = (scratch / "work").string();
  const std::string pry = "for file in " + work + "/in/first.tar.gz " + work +
                          "/grades/grades.csv " + work + "/grades/results/first.json" +
                          "; do head -c1 $file | grep -q . && echo READ $file; "
                          "(echo x >> $file); done >&2\n";
  submit("first.tar.gz", "", kFailing);
  grades("in");
  const std::string before = output_of("cksum work/in/first.tar.gz work/grades/results/first.json");
  write_file(scratch / "home/diary", "private");
  submit("builder.tar.gz", "", pry + "cat " + (scratch / "home/diary").string() + "; exit 1");
  submit("player.tar.gz", "(" + pry + ") 2>&1 | grep READ && exit 1");
  EXPECT_EQ(grades("in")["player"]["failed"], nlohmann::json({"files"}));
  EXPECT_THAT(feedback("builder"), HasSubstr("The build printed"));
  EXPECT_THAT(feedback("builder"), Not(testing::AnyOf(HasSubstr("READ "), HasSubstr("private"))));

  const ShellResult run = on_machine(
      "referee tournament --players grades/players.txt builtin:random --games 2 --out run" + kCalm);
  EXPECT_EQ(run.status, 0) << run.err;
  EXPECT_THAT(run.err, HasSubstr("no graded player may see that"));
  EXPECT_THAT(run.err, Not(HasSubstr("--share")));
  expect_no_forfeit(2);
  EXPECT_EQ(output_of("cksum work/in/first.tar.gz work/grades/results/first.json"), before);
}

TEST_P(Grading, RefusesWhereNothingCanWallAProgramIn) {
  submit("team.tar.gz", "", "touch " + (scratch / "ran").string());
  const ShellResult result = sh("cd work; withhold namespaces landlock -- " + kGrade + "in");
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.err, HasSubstr("neither namespaces nor Landlock"));
  EXPECT_FALSE(exists(scratch / "ran"));
}

}  // namespace
}  // namespace test
