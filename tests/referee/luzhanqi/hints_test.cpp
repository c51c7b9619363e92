// Every command that starts a player names the cure for the usual mistakes, in both games.
#include <gmock/gmock.h>

#include "tests/referee/luzhanqi/table.h"
#include "tests/support/files.h"

namespace luzhanqi::table {
namespace {

using testing::HasSubstr;

TEST(Hints, NameTheCureForAFileThatCannotStart) {
  const test::ScratchFolder folder;
  test::write_file(folder / "a b.jar", "PK\3\4");
  test::write_program(folder / "run.jar", std::string("PK\3\4\0(", 6));
  test::write_file(folder / "Main.class", "\xCA\xFE\xBA\xBE");
  test::write_file(folder / "main.cpp", "int main() {}\n");
  test::write_program(folder / "bare.py", "print(1)\n");
  test::write_program(folder / "bare", "print(1)\n");
  test::write_file(folder / "marked", "\xEF\xBB\xBF#!/usr/bin/env python3\nprint(1)\n");
  ASSERT_EQ(test::shell("tar czf team.tar.gz bare", folder.path()).status, 0);

  for (const auto& [player, hint] : std::vector<std::pair<const char*, const char*>>{
           {"'a b.jar'", R"(the command 'java -jar '\''a b.jar'\''')"},
           {"run.jar", "the command 'java -jar run.jar'"},
           {"Main.class", "the command 'java -cp . Main'"},
           {"main.cpp", "compile it"},
           {"team.tar.gz", "unpack it (tar -xf team.tar.gz)"},
           {"bare.py", "#!/usr/bin/env python3, or give the command 'python3 bare.py'"},
           {"bare", "it has no #! line"},
           {"marked", "a byte-order mark hides its #! line"}}) {
    for (const char* command :
         {"play builtin:random", "match builtin:random", "castle", "check", "check --castle"}) {
      const auto result =
          test::shell(std::string("referee ") + command + kPatience + player, folder.path());
      EXPECT_EQ(result.status, 2) << command << ' ' << player;
      EXPECT_THAT(result.err, HasSubstr(hint)) << command;
      EXPECT_EQ(result.err.find("chmod") != std::string::npos, player == std::string("marked"))
          << result.err;
    }
  }
}

TEST(Hints, NameTheOtherDialect) {
  const test::ScratchFolder folder;
  const auto errors_of = [&](const std::string& player) {
    return test::shell("referee play builtin:random" + kPatience + player, folder.path()).err;
  };
  EXPECT_THAT(errors_of("cs5500:play4500"), HasSubstr("leave out cs5500:"));
  EXPECT_THAT(errors_of("'f() { echo \"what is $1?\" >&2; exit 1; }; f'"),
              HasSubstr("put cs5500: before it"));
  EXPECT_THAT(errors_of("false"), testing::Not(HasSubstr("cs5500:")));
}

TEST(Hints, DoNotBlameTheBufferForBlankLinesInACastle) {
  const test::ScratchFolder folder;
  const auto result = test::shell(
      "referee castle \"yes ''\" --size 1x1x2 --startup 1s --time/move 1ms", folder.path());
  EXPECT_THAT(result.out, HasSubstr("only blank lines"));
  EXPECT_THAT(result.out, testing::Not(HasSubstr("flush")));
}

}  // namespace
}  // namespace luzhanqi::table
