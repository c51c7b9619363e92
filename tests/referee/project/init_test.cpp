#include "tests/referee/project/team.h"

namespace test {
namespace {

struct InitProject : Team {
  // With an address, it need not copy the referee, which is huge with sanitizers.
  const std::string init = "referee init --referee-from https://example.org/suite.deb ";
};

TEST_F(InitProject, OverwritesNothing) {
  for (const char* name : {".gitignore", ".github/workflows/referee.yml"}) write(name, "mine");
  write("referee.toml", "# mine");
  nlohmann::json result = json_of(there(init + "--starter python"));
  EXPECT_EQ(result["kept"].size(), 3);
  EXPECT_THAT(result["written"], testing::Contains("play4500"));
  EXPECT_EQ(output_of(there("cat .gitignore .github/workflows/* referee.toml")), "minemine# mine");
  EXPECT_EQ(json_of(there(init + "--starter python"))["written"].size(), 0);
}

TEST_F(InitProject, WritesNoPartOfAStarterOverAnotherPlayer) {
  run("ln -s nowhere Makefile");
  EXPECT_THAT(refusal_of(there(init + "--starter c++")), HasSubstr("Makefile is there already"));
  EXPECT_THAT(refusal_of(there(init + "--starter cobol")), HasSubstr("python"));
  EXPECT_EQ(output_of(there("ls -A")), "Makefile\n");
}

TEST_F(InitProject, TheJobOfAnEmptyFolderCanBuildALaterStarter) {
  run(init + "&& " + init + "--starter java");
  EXPECT_THAT(read_file(folder / ".github/workflows/referee.yml"),
              HasSubstr("default-jdk-headless"));
}

TEST_F(InitProject, SavesTheCommandsThatItIsGiven) {
  run(init + R"(--castle --build 'echo "a\\b, #c" > made' --run 'sh made')");
  EXPECT_THAT(output_of(there("referee build")), testing::EndsWith("&& sh made\n"));
  EXPECT_THAT(read_file(folder / "made"), HasSubstr(", #c"));
  EXPECT_THAT(read_file(folder / ".github/workflows/referee.yml"),
              testing::AllOf(HasSubstr("referee check --castle"), HasSubstr("suite.deb")));
}

TEST_F(InitProject, PutsTheJobAtTheTopOfTheRepository) {
  write("our bot/Main.java", "");
  run("git init -q && cd 'our bot' && " + init);
  EXPECT_TRUE(exists(folder / "our bot/referee.toml"));
  EXPECT_THAT(read_file(folder / ".github/workflows/referee-our bot.yml"),
              testing::AllOf(HasSubstr("cd 'our bot'\n"), HasSubstr("default-jdk-headless")));
}

}  // namespace
}  // namespace test
