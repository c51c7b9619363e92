#include "tests/referee/project/team.h"

namespace test {
namespace {

struct PackageProject : Team {
  // One trial of the check, which the broken player fails.
  static std::string package(const std::string& rest = "") {
    return "referee package --member 'A Member' --email team@example.org --only wrong-line-1 "
           "--startup 60s " +
           rest;
  }
  std::string listing() const { return output_of(there("tar -tzf play4500.tar.gz | xargs")); }
  std::string packed(const std::string& name, const std::string& program = "play4500") const {
    return output_of(there("tar -xzOf " + program + ".tar.gz " + name));
  }
};

TEST_F(PackageProject, HoldsTheSourcesAndNothingElse) {
  write("Makefile", "play4500: src/player\n\tcp $< $@\n");
  write("src/player", sound);
  write(".gitignore", "secret\n");
  write("runs/game.json", "{}");
  commit();
  for (const char* name : {"secret", "new", "src/old.o", "build/CMakeCache.txt", "build/Makefile",
                           "tried/run.json", "tried/games.jsonl", ".github/referee"}) {
    write(name, "");
  }
  EXPECT_EQ(output_of(there(package())), "play4500.tar.gz\n");
  EXPECT_EQ(listing(), ".gitignore Makefile README new src/ src/player\n");
  for (const char* text : {"A Member", "team@example.org", "    make\n", "./play4500 --go 1",
                           "Third-party software"}) {
    EXPECT_THAT(packed("README"), HasSubstr(text));
  }
  const std::string first = read_file(folder / "play4500.tar.gz");
  run("touch new && cd src && " + package("--out ../play4500.tar.gz"));
  EXPECT_EQ(read_file(folder / "play4500.tar.gz"), first);
}

TEST_F(PackageProject, KeepsTheTeamsOwnReadmeAndNeedsNoRepository) {
  write("play4500", sound);
  write("README", "\xEF\xBB\xBFRun ./play4500.\r\nThird party: a parser.\r\n");
  write(".gitignore", "*.log\n");
  write("debug.log", "");
  run(package());
  EXPECT_EQ(listing(), ".gitignore README play4500\n");
  EXPECT_THAT(packed("README"), testing::EndsWith("team@example.org\n\n\nRun ./play4500.\n"
                                                  "Third party: a parser.\n"));
}

TEST_F(PackageProject, GivesAnyPlayerTheCoursesName) {
  write("bot.sh", sound);
  run(package("--run 'sh bot.sh' --third-party 'A parser'"));
  EXPECT_THAT(packed("README"), HasSubstr("    A parser\n"));
  EXPECT_THAT(output_of(there("mkdir ../graded && tar -xzf play4500.tar.gz -C ../graded && "
                              "../graded/play4500 --go 2 --time/move 1s")),
              testing::StartsWith("(("));
}

TEST_F(PackageProject, ProvesTheProgramThatTheGradersRun) {
  write("bot.sh", sound);
  write("play4500", broken);
  const ShellResult result = sh(there(package("--run 'sh bot.sh'")));
  EXPECT_EQ(result.status, 1) << result.err;
  EXPECT_THAT(result.err, HasSubstr("the graders run your own ./play4500"));
  EXPECT_EQ(listing(), "README bot.sh play4500\n");

  write("bin/play4500", sound);
  run("rm play4500 && " + package("--run bin/play4500"));
  EXPECT_THAT(packed("play4500"), HasSubstr("Starts the player"));
}

TEST_F(PackageProject, OneTrialIsNoProof) {
  write("play4500", sound);
  const ShellResult result = sh(there(package()));
  EXPECT_EQ(result.status, 0) << result.err;
  EXPECT_THAT(result.err, HasSubstr("only the trials named were run"));
  EXPECT_THAT(result.err, Not(HasSubstr("passes the check")));
}

TEST_F(PackageProject, NamesEachFileOfACastlePlayer) {
  write("play670", "#!/bin/sh\n# Starts it.\nexec sh lib/talk\n");
  write("lib/talk", "echo nonsense\n");
  const ShellResult result =
      sh(there("referee package --member A --email a@example.org --time/move 60s"));
  EXPECT_EQ(result.status, 1) << result.err;
  EXPECT_THAT(packed("README", "play670"),
              HasSubstr("    lib/talk\n    play670\n        Starts it."));
}

TEST_F(PackageProject, ReportsAFailedCheckAndStillWritesTheArchive) {
  write("play4500", broken);
  const ShellResult result = sh(there(package("--json")));
  EXPECT_EQ(result.status, 1) << result.err;
  EXPECT_EQ(nlohmann::json::parse(result.out)["check"]["passed"], false);
  EXPECT_EQ(listing(), "README play4500\n");
}

TEST_F(PackageProject, RefusesAnArchiveThatBuildsOnlyOnThisMachine) {
  write("Makefile", "play4500:\n\tcp generated $@\n");
  write("generated", sound);
  write(".gitignore", "generated\n");
  EXPECT_THAT(refusal_of(there(package())), HasSubstr("cannot stat 'generated'"));
  EXPECT_THAT(refusal_of(there("ln -s ../elsewhere link && " + package())),
              HasSubstr("link is a link to something outside"));
  EXPECT_FALSE(exists(folder / "play4500.tar.gz"));
}

TEST_F(PackageProject, ReplacesOnlyItsOwnArchives) {
  write("play4500", sound);
  write("README", "mine");
  run("tar -czf backup.tar.gz README && "
      "ln -s own.tar.gz ../link.tar.gz");
  const std::string before = read_file(folder / "backup.tar.gz");
  EXPECT_THAT(refusal_of(there(package("--out backup.tar.gz"))), HasSubstr("would replace"));
  EXPECT_EQ(read_file(folder / "backup.tar.gz"), before);
  run("umask 027 && " + package("--out ../link.tar.gz && ") + package("--out ../own.tar.gz"));
  EXPECT_EQ(output_of("stat -c %a own.tar.gz"), "640\n");
  EXPECT_THAT(refusal_of(there(package("--out ../own.tar.gz --castle"))),
              HasSubstr("would replace"));
}

TEST_F(PackageProject, RefusesAWrongCallWithTheCause) {
  write("play4500", sound);
  for (const auto& [call, cause] : std::map<std::string, std::string>{
           {"referee package --email a@example.org", "at least one --member"},
           {package("--email nobody"), "not an email address"},
           {package("--member --email a@example.org"), "needs a value"},
           {package("--member 'Latin \xe9'"), "UTF-8"},
           {package("--member Two Words"), "unknown argument Words"},
           {package("--build \"make -C '$(pwd -P)'\""), "a copy would use"},
           {package("--out player.zip"), "ends in .tar.gz"}}) {
    EXPECT_THAT(refusal_of(there(call)), HasSubstr(cause));
  }
  write("README", "Latin \xe9");
  EXPECT_THAT(refusal_of(there(package())), HasSubstr("README is not UTF-8"));
}

}  // namespace
}  // namespace test
