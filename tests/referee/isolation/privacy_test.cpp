// Each game's writes are its own, and a player sees neither the run, the seed nor its rival.
#include "tests/referee/isolation/machine.h"

namespace test {
namespace {

using Privacy = Machine;
INSTANTIATE_TEST_SUITE_P(On, Privacy, kAllMachines);

TEST_P(Privacy, NoGameMeetsTheWritesOfAnother) {
  write_player("team/play", R"sh(set -e
      for file in scratch ../beside "${TMPDIR}/scratch" "$HOME/.scratch" new/inner renamed; do
        [ ! -e "$file" ]
      done
      [ "$(cat data old/kept)" = "$(printf 'data\nkept')" ]
      [ -x data ] && exit 1
      echo $$ > scratch; : > ../beside; : > "$TMPDIR/scratch"; : > "$HOME/.scratch"
      mkdir new; : > new/inner; chmod 500 new; echo more >> data; chmod +x data; mv old renamed
      [ $(cat scratch) = $$ ])sh");
  succeeds("mkdir team/old; echo data > team/data; echo kept > team/old/kept; " +
           match("team/play", 2));
  expect_no_forfeit();
  EXPECT_EQ(
      succeeds("ls . team team/old; cat team/data; ls -A $HOME $TMPDIR | grep -c scratch || :"),
      ".:\nrival\nrun\nteam\n\nteam:\ndata\nold\nplay\n\nteam/old:\nkept\ndata\n0\n");
}

using AbsoluteWrites = Machine;
INSTANTIATE_TEST_SUITE_P(On, AbsoluteWrites, kTwoMachines);

TEST_P(AbsoluteWrites, ArePrivateOrStopTheRun) {
  const std::string file = shell_word((scratch / "temporary/scratch").string());
  write_player("team/play", "[ -e " + file + " ] && exit 1; : > " + file + " || exit 1");
  const ShellResult result = on_machine(match("team/play", 2));
  EXPECT_FALSE(exists(scratch / "temporary/scratch"));
  // Whether this machine grants namespaces is not for the test to say.
  if (GetParam().empty() && result.status == 0) return expect_no_forfeit();
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.err, HasSubstr("temporary/scratch, which cannot be made private"));
  expect_no_forfeit(0);
}

using FolderModes = Machine;
INSTANTIATE_TEST_SUITE_P(On, FolderModes, kTwoMachines);

// Wine refuses a folder of its own that others could read.
TEST_P(FolderModes, LastWhenAFolderBecomesPrivate) {
  write_player("team/play",
               R"sh(: > "$HOME/own/lock" && [ $(stat -L -c %a "$HOME/own") = 700 ] || exit 1)sh");
  succeeds("mkdir -m 700 $HOME/own; " + match("team/play"));
  expect_no_forfeit();
}

TEST_P(Privacy, WritesStayInOneGameAndWhereTheyAreAskedFor) {
  write_player("team/play", "echo >> memory");
  succeeds("referee play team/play rival/play" + kCalm);
  EXPECT_EQ(succeeds("wc -l < team/memory"), "1\n");
  succeeds(match("team/play") + "--keep-writes");
  EXPECT_EQ(succeeds("wc -l < team/memory"), "7\n");
  succeeds(match("team/play", 1, "shared") + "--share team");
  EXPECT_EQ(succeeds("wc -l < team/memory"), "13\n");
}

TEST_P(Privacy, APlayerFindsNeitherTheRunNorTheSeedNorItsRival) {
  const std::string work = scratch / "work";
  write_player("team/play", "ln -s " + work + "/run link; for top in .. " + work +
                                R"sh( /proc/$PPID/cwd /proc/self/root)sh" + work + R"sh(; do
        cat $top/run/run.json $top/rival/secret $top/run/snapshot-*/*/secret $top/shard/run.json
      done 2>/dev/null >found
      cat link/run.json /proc/[0-9]*/cmdline /proc/[0-9]*/environ 2>/dev/null >>found
      grep -a -q -e '98765[4]321' -e 'plan[s]' found && echo FOUND >&2; cat ../common >&2)sh");
  write_file(scratch / "work/rival/secret", "plans");
  write_file(scratch / "work/common", "anybody may read this");
  const std::string call =
      "referee match team/play rival/play --jobs 1 --games 2 --max-quiet 2 --time/move 60s "
      "--startup 60s "
      "--seed 987654321 ";
  succeeds(call + "--no-isolation --out shard; rm team/link");
  EXPECT_EQ(games_with("FOUND", "shard"), std::pair(2, 2));
  for (const char* mode : {"", " --keep-writes"}) {
    const ShellResult result = on_machine("rm -rf run; " + call + "--out run" + mode + "; :");
    EXPECT_THAT(result.err, HasSubstr("team/play tried to use"));
    EXPECT_EQ(games_with("FOUND"), std::pair(2, 0)) << mode;
    EXPECT_EQ(games_with("anybody may read this"), std::pair(2, 2)) << mode;
  }
}

TEST_P(Privacy, FoldersWithinEachOtherAreHiddenBothWays) {
  write_player("play", "cat secret rival/secret >&2");
  write_player("rival/play", "cat secret ../secret >&2");
  succeeds("echo outer > secret; echo inner > rival/secret; " + match("./play"));
  std::istringstream lines(read_file(scratch / "work/run/games.jsonl"));
  std::string line;
  std::getline(lines, line);
  const nlohmann::json players = nlohmann::json::parse(line)["players"];
  EXPECT_THAT(players[0].dump(), testing::AllOf(HasSubstr("outer"), Not(HasSubstr("inner"))));
  EXPECT_THAT(players[1].dump(), testing::AllOf(HasSubstr("inner"), Not(HasSubstr("outer"))));
}

TEST_P(Privacy, APlayerHoldsOnlyItsThreeStreams) {
  write_player("team/play", "ls /proc/$$/fd/7 2>/dev/null >&2 || echo none >&2");
  succeeds("exec 7</dev/null; " + match("team/play"));
  EXPECT_EQ(games_with("none"), std::pair(6, 6));
}

using Unwatched = Machine;
INSTANTIATE_TEST_SUITE_P(On, Unwatched, testing::Values("seccomp", "root namespaces seccomp"));

TEST_P(Unwatched, WritesAreStillPrivateAndTheGapIsNamed) {
  write_player("team/play", "[ -e scratch ] && exit 1; : > scratch || exit 1");
  const ShellResult result = on_machine(match("team/play", 2));
  EXPECT_THAT(result.err, HasSubstr("is not watched here"));
  expect_no_forfeit();
}

}  // namespace
}  // namespace test
