// A run measures the programs that it started with.
#include "tests/referee/isolation/machine.h"

namespace test {
namespace {

struct FixedPlayers : Machine {
  // A script with a data file beside it, of which it tells in each game.
  void write_team() const {
    write_player(
        "team/play",
        kGate +
            "cd \"$(dirname \"$0\")\"; echo \"script 1, $(cat data/weights)$(ls more 2>&-).\" >&2");
    create_directory(scratch / "work/team/data");
    write_file(scratch / "work/team/data/weights", "weights 1");
    write_file(scratch / "gate/open", "");
  }
  void close_gate() const { remove(scratch / "gate/open"); }

  static inline const std::string kEdit =
      "sed -i 's/script 1/script 2/' team/play; echo weights 2 > team/data/weights; : > team/more";
  static inline const std::string kOriginal = "script 1, weights 1.";
};
INSTANTIATE_TEST_SUITE_P(On, FixedPlayers, kAllMachines);

TEST_P(FixedPlayers, AreEditedInMidRunToNoEffect) {
  for (const char* player : {"team/play", "\"sh '$PWD/team/play'\""}) {
    write_team();
    close_gate();
    succeeds("rm -rf run team/more; " + meanwhile(match(player), kEdit));
    EXPECT_EQ(games_with(kOriginal), std::pair(6, 6)) << player;
    EXPECT_EQ(succeeds("ls run"), "games.jsonl\nrun.json\nrun.lock\nsnapshot.json\n");
  }
}

TEST_P(FixedPlayers, PlayOnWhileTheirFolderIsAway) {
  write_team();
  close_gate();
  succeeds(meanwhile(match("team/play"), "mv team away; rm -r rival"));
  EXPECT_EQ(games_with(kOriginal), std::pair(6, 6));
  expect_no_forfeit();
}

TEST_P(FixedPlayers, AreResumedAsTheyWereUnlessAChangeIsAllowed) {
  write_team();
  close_gate();
  EXPECT_EQ(on_machine(meanwhile(match("team/play"), "kill $!; wait $!; exit")).status, 130);
  succeeds(": > $GATE/open; cp -a run other; " + kEdit + "; referee resume run");
  EXPECT_EQ(games_with(kOriginal), std::pair(6, 6));
  succeeds("referee resume other --allow-changed");
  EXPECT_EQ(games_with("script 2, weights 2more.", "other"), std::pair(6, 4));
}

TEST_P(FixedPlayers, MustHaveReadTheSameFilesToBeMergedOrFinished) {
  write_team();
  const auto shard = [](const std::string& out, const char* part) {
    return match("team/play", 1, out) + "--share $GATE --shard " + part;
  };
  succeeds(shard("one", "1/3") + "; : > team/notes; " + shard("two", "2/3") +
           "; referee merge one two --out run");
  succeeds("echo weights 2 > team/data/weights; " + shard("changed", "3/3"));
  succeeds("rm team/data/weights; " + shard("lacking", "3/3"));
  for (const char* call :
       {"merge changed --out run", "merge lacking one --out all", "resume run"}) {
    const ShellResult result = on_machine(std::string("referee ") + call);
    EXPECT_EQ(result.status, 2) << call;
    EXPECT_THAT(result.err, HasSubstr("team/data/weights")) << call;
  }
  succeeds("printf 'weights 1' > team/data/weights; referee resume run");
  EXPECT_EQ(games_with(kOriginal), std::pair(6, 6));
}

TEST_P(FixedPlayers, InAHugeFolderGetCopiesOfOnlyWhatTheyUse) {
  write_player("team/play", "weights=$(cat build/weights)\n" + kGate + "echo $weights >&2");
  succeeds(
      "mkdir team/build; truncate -s 20G team/build/huge team/archive; echo weights 1 > "
      "team/build/weights");
  const std::string size =
      succeeds(meanwhile(match("team/play") + ">&2",
                         "du -sm run; echo weights 2 > team/build/weights; echo >> team/archive"));
  EXPECT_LT(std::stoi(size), 1000);
  EXPECT_EQ(games_with("weights 1"), std::pair(6, 6));
}

using WatchedFiles = Machine;
INSTANTIATE_TEST_SUITE_P(On, WatchedFiles, kTwoMachines);

TEST_P(WatchedFiles, StopTheRunIfTheyChange) {
  write_player("team/play", kGate + "cat $HOME/lib/weights >&2");
  succeeds("mkdir $HOME/lib; echo weights 1 > $HOME/lib/weights");
  const ShellResult result =
      on_machine(meanwhile(match("team/play"), "echo weights 2 > $HOME/lib/weights"));
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.err, HasSubstr("lib/weights has changed"));
  EXPECT_EQ(games_with("weights 1"), std::pair(2, 2));

  // Once it is back, even an absence in mid-game costs nothing.
  succeeds(
      "echo weights 1 > $HOME/lib/weights; rm $GATE/open; : > $GATE/starts; referee resume run & "
      "until [ $(wc -l < $GATE/starts) -ge 3 ] || ! kill -0 $!; do sleep 0.01; done; mv "
      "$HOME/lib/weights away; : "
      "> $GATE/open; "
      "until [ $(wc -l < $GATE/starts) -ge 4 ] || ! kill -0 $!; do sleep 0.01; done; mv away "
      "$HOME/lib/weights; "
      "wait $!");
  EXPECT_EQ(games_with("weights 1"), std::pair(6, 6));
}

TEST_P(FixedPlayers, KeepToWhereALinkLedAtTheStart) {
  write_player("v1/play", kGate + "echo version 1 >&2");
  write_player("v2/play", "echo version 2 >&2");
  succeeds("ln -s v1 current; " + meanwhile(match("'sh current/play'"), "ln -sfn v2 current"));
  EXPECT_EQ(games_with("version 1"), std::pair(6, 6));
}

TEST_P(FixedPlayers, InTheCastleToo) {
  create_directory(scratch / "work/team");
  write_program(
      scratch / "work/team/play",
      "#!/bin/sh\n" + kGate + "[ -e scratch ] || cat data >&2; : > scratch; exec play670\n");
  write_file(scratch / "work/team/data", "data 1");
  succeeds(meanwhile(
      "referee castle team/play --size 1x2x2 --games 6 --jobs 1 --out run --time/move 60s",
      "echo data 2 > team/data"));
  EXPECT_EQ(games_with("data 1"), std::pair(6, 6));
}

using BuiltinWeights = Lab;

TEST_F(BuiltinWeights, AreReadOnceAndCheckedOnResume) {
  copy(source_path("player/luzhanqi/network/weights.bin"), scratch / "weights");
  const std::string spoiler = shell_word(
      "echo spoiled > weights; [ $(cat run/games.jsonl | wc -l) = 2 ] && [ ! -e acted ] && : > "
      "acted && kill $PPID; exec sparring random");
  EXPECT_EQ(sh("referee match builtin:engine,nodes=1,weights=weights " + spoiler +
               " --games 4 --jobs 1 --out run --no-isolation" + kCalm)
                .status,
            130);
  EXPECT_THAT(refusal_of("referee resume run"), HasSubstr("weights has changed"));

  copy(source_path("player/luzhanqi/network/weights.bin"), scratch / "other");
  output_of(
      "referee match builtin:engine,nodes=1,weights=other builtin:random --games 4 --shard 1/2 "
      "--out part" +
      kCalm);
  output_of("referee merge part --out whole; echo >> other");
  EXPECT_THAT(refusal_of("referee resume whole"), HasSubstr("other has changed"));
}

}  // namespace
}  // namespace test
