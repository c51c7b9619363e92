// Limits on a seat, and faults of the machine, which are never a player's loss.
#include "tests/referee/isolation/machine.h"

namespace test {
namespace {

using Fairness = Machine;
INSTANTIATE_TEST_SUITE_P(On, Fairness, kTwoMachines);

// It gives its set-up, so that what follows is a lost game and not a failure to start.
const std::string kSetUp = "sparring random --go 2 --time/move 1s < /dev/null\n";

TEST_P(Fairness, APlayerThatOnlyAllocatesIsEnded) {
  write_player("team/play", kSetUp + "head -c 4G /dev/zero | tail -n 1 > /dev/null");
  succeeds(match("team/play") + "--memory 64");
  EXPECT_EQ(games_with("more than 64 MiB of memory"), std::pair(6, 6));
}

TEST_P(Fairness, APlayerThatOnlyForksIsEnded) {
  write_player(
      "team/play",
      kSetUp +
          "grow() { [ $1 = 0 ] || { grow $(($1 - 1)) & grow $(($1 - 1)) & }; sleep 60; }; grow 9");
  succeeds(match("team/play") + "--processes 50");
  EXPECT_EQ(games_with("more than 50 processes"), std::pair(6, 6));
}

TEST_P(Fairness, BusyChildrenAreStoppedWhileTheRivalThinks) {
  write_player("team/play",
               "for i in $(seq $(($(nproc) + 2))); do setsid sh -c 'while :; do :; done' & "
               "done\nsetsid sh -c 'while sleep 0.01; do : > $GATE/beat; done' &\nuntil [ -e "
               "$GATE/seen ]; do sleep 0.01; done\n" +
                   kSetUp + "wait");
  // It answers only once it has seen them stand still.
  write_player("rival/play",
               "until [ -e $GATE/beat ]; do sleep 0.01; done; : > $GATE/seen; until rm -f "
               "$GATE/beat && sleep 0.3 && [ ! -e $GATE/beat ]; do :; done; echo forfeit; exit");
  const std::string result = succeeds("referee play team/play rival/play --json" + kCalm);
  EXPECT_THAT(result, Not(HasSubstr("timeout")));
}

TEST_P(Fairness, TheClockStandsStillWhileTheWholeJobDoes) {
  write_player("team/play",
               "[ -e $GATE/open ] || { : > $GATE/waiting; until [ -e $GATE/open ]; do sleep 0.01; "
               "done; sleep 1.5; }");
  const std::string result = succeeds(
      "referee play team/play rival/play --json --startup 4s --time/move 60s --max-quiet 2 & "
      "until [ -e $GATE/waiting ] || ! kill -0 $!; do sleep 0.01; done; kill -STOP $!; sleep 4; "
      "kill -CONT $!; : > "
      "$GATE/open; wait $!");
  EXPECT_THAT(result, HasSubstr("\"faults\":[]"));
}

// A player's number is another outside its sandbox, so it is found by its environment.
const std::string kSignalPlayer =
    "kill -TERM $(grep -l -a -s -F \"MARK=$GATE\" /proc/[0-9]*/environ | cut -d/ -f3)";
const std::string kWaitsMarked =
    "echo >> $GATE/starts; [ $(wc -l < $GATE/starts) = 3 ] && MARK=$GATE exec sh -c '";

TEST_P(Fairness, AGameIsPlayedAgainIfSomebodyElseEndsAPlayer) {
  write_player("team/play", kWaitsMarked + ": > $GATE/ready; exec sleep 60'");
  const ShellResult result =
      on_machine(meanwhile(match("team/play"), "until [ -e $GATE/ready ] && " + kSignalPlayer +
                                                   " || ! kill -0 $!; do sleep 0.01; done"));
  EXPECT_THAT(result.err, HasSubstr("a game is played again"));
  expect_no_forfeit();
}

TEST_P(Fairness, AShutdownThatReachesAPlayerFirstCostsItNothing) {
  write_player("team/play", kWaitsMarked + "trap \"exit 1\" TERM; : > $GATE/ready; read never'");
  const std::string shutdown = "until [ -e $GATE/ready ] || ! kill -0 $!; do sleep 0.01; done; " +
                               kSignalPlayer +
                               "; until [ $(wc -l < $GATE/starts) -ge 4 ] || ! kill -0 $!; do :; "
                               "done; kill $!; wait $!; exit";
  // The fourth game must not let the run end first.
  write_player("rival/play", "[ $(wc -l < $GATE/starts) -ge 4 ] && sleep 60");
  EXPECT_EQ(on_machine(meanwhile(match("team/play"), shutdown)).status, 130);
  EXPECT_EQ(games_with("\"forfeit\":true").second, 0);
}

TEST_P(Fairness, APlayerThatEndsItselfHasLost) {
  for (const char* end : {"kill -KILL $$", "kill -TERM $$", "exit 143"}) {
    write_player("team/play", kSetUp + end);
    succeeds("rm -rf run; " + match("team/play"));
    EXPECT_EQ(games_with("\"reason\":\"crash\""), std::pair(6, 6)) << end;
  }
}

using OldSystem = Lab;

TEST_F(OldSystem, WithoutPidfdOpenIsNotBlamedOnThePlayer) {
  output_of("withhold pidfd_open -- referee play 'sparring random' builtin:random" + kCalm);
  const std::string complaint = refusal_of(
      "withhold pidfd_open -- referee play 'sparring random' builtin:random --no-isolation");
  EXPECT_THAT(complaint, testing::AllOf(HasSubstr("pidfd_open"), Not(HasSubstr("cannot start"))));
}

TEST_F(OldSystem, ALowLimitOnOpenFilesFailsNoLaunch) {
  for (const char* mode : {"", " --no-isolation"}) {
    const nlohmann::json report = json_of(
        "ulimit -Sn 20; referee match 'sparring random' 'sparring greedy' --games 16 --jobs 8" +
        kCalm + mode);
    EXPECT_EQ(report["games"], 16);
    EXPECT_EQ(report["forfeits"].size(), 0U);
  }
}

using BuiltinClock = Lab;

TEST_F(BuiltinClock, HoldsOnlyAPlayerThatThinksByIt) {
  const std::string haste =
      " builtin:random --time/move 0.001ms --margin 0 --max-quiet 4 --seed 1 --replay game.json";
  EXPECT_EQ(json_of("referee play builtin:engine" + haste)["reason"], "timeout");
  output_of("referee verify game.json");
  EXPECT_EQ(json_of("referee play builtin:engine,nodes=50" + haste)["faults"].size(), 0U);
}

}  // namespace
}  // namespace test
