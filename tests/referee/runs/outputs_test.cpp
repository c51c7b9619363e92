// No output takes the place of a file of another kind.
#include "tests/referee/runs/lab.h"

namespace test {
namespace {

struct Outputs : Lab {
  const std::string play = "referee play builtin:rusher builtin:random" + kCalm + "--replay ";
  const std::string explore = "referee castle builtin:dfs --size 1x3x3 --seed 1 --replay ";
  const std::string save = "referee castle --size 1x3x3 --seed 1 --save-castle ";
  const std::string view = "referee view --no-open duel -o ";

  std::string checksums() const { return output_of("find . -type f | sort | xargs cksum"); }
};

TEST_F(Outputs, ReplaceTheirOwnKindAndEmptyFilesAndNothingElse) {
  const std::map<std::string, std::string> writers{
      {"duel", play}, {"keep", save}, {"page", view}, {"quest", explore}};
  for (const auto& [own, command] : writers) output_of(command + own);
  output_of(
      "referee match builtin:rusher builtin:random --games 2 --out run" + kCalm +
      "&& head -n 1 run/games.jsonl > line && echo 'int main() {}' > source && ln -s source link");
  const std::string before = checksums();
  for (const auto& [own, command] : writers) {
    for (const std::string other :
         {"duel", "keep", "page", "quest", "line", "source", "link", "run/games.jsonl"}) {
      if (other == own) continue;
      EXPECT_THAT(refusal_of(command + other), HasSubstr("would replace"));
    }
  }
  EXPECT_EQ(checksums(), before);
  for (const auto& [own, command] : writers) {
    output_of(command + own);
    write_file(scratch / "empty", "");
    output_of(command + "empty && test -s empty");
  }
}

TEST_F(Outputs, KeepOutOfARunsOwnNamesEvenWhereThoseAreEmptyOrFree) {
  output_of("referee match builtin:rusher builtin:random --games 2 --out run" + kCalm +
            "&& : > run/games.jsonl && ln -s run/forfeits/game-2.json link");
  const std::string before = checksums();
  for (const char* path : {"run/games.jsonl", "run/run.lock", "run/interrupted/game-1.json",
                           "run/snapshot-1/x", "link", "run.json"}) {
    EXPECT_THAT(refusal_of(play + path), HasSubstr("would replace")) << path;
  }
  EXPECT_EQ(checksums(), before);
  output_of(play + "run/extra.json");
}

TEST_F(Outputs, AreRefusedBeforeAnyPlayerStartsOrAnythingIsWritten) {
  output_of(save + "keep && echo mine > notes");
  const std::string before = checksums();
  const std::string castle = "referee castle 'touch started' ";
  for (const std::string& command :
       {std::string("referee play 'touch started' builtin:random --replay notes"),
        castle + "--save-castle new --replay notes", castle + "--save-castle new --replay ./new",
        castle + "--castle keep --replay keep", castle + "--castle keep --save-castle ./keep"}) {
    EXPECT_THAT(refusal_of(command), HasSubstr("would replace"));
  }
  EXPECT_EQ(checksums(), before);
}

TEST_F(Outputs, LeaveAFileThatAppearsDuringTheGameAndLoseNoReplay) {
  const std::string player =
      shell_word("echo mine > " + (scratch / "game.json").string() + "; exec sparring random");
  EXPECT_EQ(
      json_of("referee play builtin:rusher " + player + kCalm + "--replay game.json")["replay"],
      "game-2.json");
  EXPECT_EQ(read_file(scratch / "game.json"), "mine\n");
  output_of("referee verify game-2.json");
}

TEST_F(Outputs, GoToStreamsAndAfterWhatTheShellHasThere) {
  output_of(play + "/dev/null && " + explore + "/dev/null --save-castle /dev/null");
  output_of("echo first > log && " + save + "/dev/stdout >> log && " + save + "keep");
  EXPECT_EQ(read_file(scratch / "log"), "first\n" + read_file(scratch / "keep"));
  EXPECT_EQ(output_of(save + "/dev/stdout | cat"), read_file(scratch / "keep"));
  EXPECT_THAT(refusal_of(save + "/dev/stdin < keep"), HasSubstr("cannot write /dev/stdin"));
}

TEST_F(Outputs, FollowTheUmask) {
  output_of("umask 027 && mkdir made && cd made && " + play + "duel && " + view + "page && " +
            save +
            "keep && referee castle builtin:dfs --size 1x3x3 && referee match builtin:rusher true "
            "--games 2" +
            kCalm);
  EXPECT_EQ(output_of("find made -name players -prune -o -printf '%y %m\\n' | sort -u"),
            "d 750\nf 640\n");
}

}  // namespace
}  // namespace test
