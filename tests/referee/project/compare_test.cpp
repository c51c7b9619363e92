#include "tests/referee/project/team.h"

namespace test {
namespace {

struct CompareRevision : Team {
  // The working tree's wins in two games: 2 for a sound player against a broken one.
  int wins(const std::string& command = "referee compare") const {
    return json_of(there(command + " --games 2" + kCalm))["wins"];
  }
  // As a careless makefile does, it forgets what the program is made from.
  void write_makefile(const std::string& source, const std::string& name = "Makefile") const {
    write(name, "play4500:\n\techo built >> \"$$LOG\"\n\tcp " + source + " $@\n");
  }
  std::size_t builds() const { return read_file(scratch / "log").size() / 6; }
};

TEST_F(CompareRevision, RunsAnSprtAndDisturbsNothing) {
  write("play4500", broken);
  write(".gitignore", "ignored\n");
  commit();
  write("play4500", "#!/bin/sh\n[ ! -e ignored ] && exec ./untracked \"$@\"\n");
  write("untracked", sound);
  write("ignored", "");
  const std::string state = there(
      "git --no-optional-locks status --short && find . -path ./runs -prune -o -type f "
      "-printf '%p %T@ %s\\n' | sort");
  const std::string before = output_of(state);
  nlohmann::json report = json_of(there("referee compare --sprt -100,400 --require-pass" + kCalm));
  EXPECT_EQ(report["sprt"]["verdict"], "pass");
  EXPECT_EQ(report["players"][0]["name"], "working-tree");
  EXPECT_EQ(report["players"][1]["name"].get<std::string>() + '\n',
            output_of(there("git rev-parse --short HEAD")));
  EXPECT_EQ(output_of(state), before);
}

TEST_F(CompareRevision, BuildsEachVersionOnceAndNeverPlaysAStaleOne) {
  write_makefile("player");
  write("player", broken);
  commit();
  write("player", sound);
  EXPECT_EQ(wins(), 2);
  commit();
  EXPECT_EQ(wins("git branch 7 HEAD~ && referee compare --memory 700 7"), 2);
  EXPECT_EQ(builds(), 2);
  write("player", broken + "# Again.\n");
  EXPECT_EQ(wins(), 0);
  EXPECT_EQ(builds(), 3);
  output_of("for file in cache/*/*/files/play4500; do echo 'exit 1' > $file; done");
  EXPECT_EQ(wins("git checkout -q player && referee compare HEAD~"), 2);
}

TEST_F(CompareRevision, RebuildsAProgramThatWasCommitted) {
  write("Makefile", "play4500: a\n\tcp a $@\n");
  write("a", broken);
  write("play4500", sound);
  commit();
  write("a", sound);
  write("play4500", broken);
  EXPECT_EQ(wins(), 2);
}

TEST_F(CompareRevision, NamesTheSideThatTheUserDoesNot) {
  write("play4500", sound);
  commit();
  nlohmann::json report = json_of(there("referee compare --games 2 --name mine" + kCalm));
  EXPECT_EQ(report["players"][0]["name"], "mine");
  EXPECT_EQ(report["players"][1]["name"].get<std::string>() + '\n',
            output_of(there("git rev-parse --short HEAD")));
}

TEST_F(CompareRevision, KeepsEightBuilds) {
  write("play4500", sound);
  commit();
  output_of("for n in $(seq 12); do mkdir -p cache/referee-builds/old$n/files; done");
  std::ignore = wins();
  EXPECT_EQ(output_of("ls cache/referee-builds | wc -l"), "8\n");
  EXPECT_EQ(output_of("ls cache/referee-builds/*/seal | wc -l"), "2\n");
}

TEST_F(CompareRevision, TakesASubfolderWithItsSubmoduleAsItWasThen) {
  write("../library/player", broken);
  run("cd ../library && git init -q && git add . && git commit -qm old");
  run("git init -q && git -c protocol.file.allow=always submodule -q add ../library 'the lib'");
  write_makefile("'../the lib/player'", "bot/Makefile");
  write(".gitattributes", "bot/Makefile export-ignore\n");
  commit();
  write("the lib/player", sound);
  EXPECT_EQ(wins("cd bot && referee compare"), 2);
  write("bot/play4500", sound);
  EXPECT_EQ(wins("git rm -qf 'the lib' bot/Makefile && referee compare --project bot"), 2);
}

TEST_F(CompareRevision, GivesEachSideItsOwnSettingsAndLinks) {
  write("old.sh", broken);
  write("referee.toml", "run = 'sh link'");
  run("ln -s \"$PWD/old.sh\" link");
  commit();
  write("old.sh", sound);
  EXPECT_EQ(wins(), 2);
  write("referee.toml", "run = 'sh old.sh'");
  EXPECT_EQ(wins("rm link && referee compare"), 2);
}

TEST_F(CompareRevision, TellsCastlePlayersApart) {
  write("play670", "#!/bin/sh\necho '<stop></stop>'\n");
  commit();
  write("play670", "#!/bin/sh\nexec " + shell_word(program_path("play670").string()) + '\n');
  nlohmann::json report =
      json_of(there("referee compare --sprt 0,400 --size 1x2x2 --seed 1 --time/move 60s"));
  EXPECT_EQ(report["sprt"]["verdict"], "pass");
  EXPECT_EQ(report["settings"]["teams"][1][0]["name"].get<std::string>() + '\n',
            output_of(there("git rev-parse --short HEAD")));
}

TEST_F(CompareRevision, SaysWhatKeepsItFromAnAnswer) {
  const auto refusal = [&](const std::string& rest) {
    return refusal_of(there("referee compare " + rest));
  };
  write("play4500", sound);
  EXPECT_THAT(refusal(""), HasSubstr("in no git repository"));
  run("git init -q");
  EXPECT_THAT(refusal(""), HasSubstr("no commit"));
  commit();
  EXPECT_THAT(refusal("typo"), HasSubstr("'typo' is not a revision"));
  EXPECT_THAT(refusal("HEAD HEAD"), HasSubstr("takes one revision"));
  EXPECT_THAT(refusal("--gmaes=2"), HasSubstr("--gmaes"));
  EXPECT_THAT(refusal("--run \"$(pwd -P)/play4500\""), HasSubstr("a copy would use"));
  EXPECT_THAT(refusal("--build 'printf %s-%s bad syntax; false'"),
              testing::AllOf(HasSubstr("cannot build the working tree"), HasSubstr("bad-syntax")));
  write("new", "");
  EXPECT_THAT(refusal("--build 'cat new'"), HasSubstr("cannot build the player at HEAD"));
}

}  // namespace
}  // namespace test
