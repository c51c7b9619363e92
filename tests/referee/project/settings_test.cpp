#include "tests/referee/project/team.h"

namespace test {
namespace {

using ProjectSettings = Team;

TEST_F(ProjectSettings, AreNotNeededWithAMakefileOrAReadyProgram) {
  write("src/player", sound);
  write("Makefile", "play4500: src/player\n\tcp $< $@\n");
  const std::string program = (canonical(folder) / "play4500").string() + '\n';
  EXPECT_EQ(output_of(there("git init -q && cd src && referee build")), program);
  EXPECT_EQ(output_of(there("rm Makefile && referee build")), program);
}

TEST_F(ProjectSettings, KeepACommandWholeInAFileFromWindows) {
  write("referee.toml",
        "\xEF\xBB\xBF"
        R"(build="echo \"a,b\" '#c' > made" # why)"
        "\r\n  run  =  'cs5500:sh made'\r\n");
  EXPECT_EQ(output_of(there("referee build")),
            "cs5500:cd " + shell_word(canonical(folder).string()) + " && sh made\n");
  EXPECT_EQ(read_file(folder / "made"), "a,b #c\n");
  run("referee build --build 'echo given > made'");
  EXPECT_EQ(read_file(folder / "made"), "given\n");
}

TEST_F(ProjectSettings, ThatAreWrongAreRefusedWithTheCause) {
  for (const auto& [text, cause] : std::map<std::string, std::string>{
           {"\nbiuld = 'make'", "line 2: there is no setting \"biuld\""},
           {"build = make", "referee.toml, line 1"},
           {"run = 3", "run takes text in quotes"},
           {"game = 'chess'", "there is no game \"chess\""},
           {std::string(20'000, '#'), "16 KiB"},
           {"", "there is no ./play4500"}}) {
    write("referee.toml", text);
    EXPECT_THAT(refusal_of(there("referee build")), HasSubstr(cause));
  }
}

}  // namespace
}  // namespace test
