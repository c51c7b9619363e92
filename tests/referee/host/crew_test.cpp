#include "referee/host/crew.h"

#include <gtest/gtest.h>

#include <csignal>
#include <thread>

#include "tests/support/files.h"
#include "tests/support/kernel.h"

namespace host {
namespace {

using namespace std::chrono_literals;

Clock::time_point patiently() { return Clock::now() + 60s; }

std::string read_line(Crew& crew, Process& player) {
  std::string line;
  crew.listen(player, patiently(),
              [&](std::string_view bytes) { return line.append(bytes).ends_with('\n'); });
  return line;
}

std::string output_of(const Command& command) {
  Crew crew;
  Process& player = crew.start(command);
  std::string output;
  crew.listen(player, patiently(), [&](std::string_view bytes) {
    output += bytes;
    return false;
  });
  player.require_started();
  return output;
}

bool ignore_output(std::string_view /*bytes*/) { return false; }

TEST(Crew, RunsAFileFromItsOwnFolder) {
  const test::ScratchFolder folder;
  test::write_program(folder / "my player", "#!/bin/sh\necho \"$0|$1|$(pwd)\"");
  EXPECT_EQ(output_of({folder / "my player", {"a b"}}),
            "./my player|a b|" + canonical(folder.path()).string() + "\n");
}

TEST(Crew, HoldsNothingBackForLongInABriskGame) {
  const CoreSet cores = CoreSet::of(0);
  Crew crew;
  Process& quick = crew.start({"cat"});
  Process& informed = crew.start({"cat >&2"});
  const auto hurry = [&] {
    for (int turn = 0; turn < 200; ++turn) {
      quick.send("go\n");
      ASSERT_EQ(read_line(crew, quick), "go\n");
    }
  };
  hurry();
  crew.inform(informed, "one\n");
  for (const auto end = patiently(); informed.log().tail().empty() && Clock::now() < end;) {
    crew.listen(quick, Clock::now() + 2 * Pace::kLull, ignore_output);
  }
  EXPECT_EQ(informed.log().tail(), "one\n");
  EXPECT_EQ(CoreSet::of(0), cores);

  hurry();
  crew.inform(informed, "two\n");
  informed.send("three\n");
  crew.inform(informed, "four\n");
  informed.close_input();
  crew.listen(informed, patiently(), ignore_output);
  EXPECT_EQ(informed.log().tail(), "one\ntwo\nthree\nfour\n");
}

TEST(Crew, RunsAScriptWithoutAnInterpreterLineAsTheShellWould) {
  const test::ScratchFolder folder;
  test::write_program(folder / "plain", "echo $1");
  EXPECT_EQ(output_of({folder / "plain", {"hello"}}), "hello\n");
}

TEST(Crew, AppendsArgumentsToAShellCommandAsWords) {
  EXPECT_EQ(output_of({"printf '<%s>'\n", {"--go", "it's $1", ""}}), "<--go><it's $1><>");
}

TEST(Crew, ChangesTheEnvironment) {
  EXPECT_EQ(output_of({"echo $ADDED-${HOME-gone}", {}, {"ADDED=1", "HOME"}}), "1-gone\n");
}

TEST(Crew, NamesWhyAPlayerCannotStart) {
  const test::ScratchFolder folder;
  test::write_file(folder / "plain", "#!/bin/sh\n");
  test::write_program(folder / "windows", "#!/bin/sh\r\necho hello\r\n");
  test::write_program(folder / "windows-env", "#!/usr/bin/env sh\r\necho hello\r\n");
  test::write_program(folder / "orphan", "#!/no/such/python\n");
  const std::vector<std::pair<std::string, std::string>> cases = {
      {folder / "plain", "no run bit"},
      {folder / "windows", "CR LF"},
      {folder / "windows-env", "CR LF"},
      {(folder / "windows").string() + " --fast", "CR LF"},
      {folder / "orphan", "interpreter /no/such/python"},
      {folder / "absent", "not found"},
      {folder.path(), "is a folder"},
      {"no-such-command-4500", "not found"},
      {"echo oops >&2; exit 3", "status 3 before any output; its standard error:\noops"},
      {" ", "empty"}};
  for (const auto& [player, cause] : cases) {
    try {
      ADD_FAILURE() << player << " started and said " << output_of({player});
    } catch (const StartError& error) {
      EXPECT_NE(std::string(error.what()).find(cause), std::string::npos) << error.what();
    }
  }
}

TEST(Crew, DeliversOutputThatCameJustBeforeAFailure) {
  EXPECT_EQ(output_of({"printf last; exit 3"}), "last");
}

TEST(Crew, SeesAnExitAtOnceAlthoughAChildKeepsThePipes) {
  Crew crew;
  Process& player = crew.start({"sleep 600 & kill -SEGV $$"});
  EXPECT_EQ(crew.listen(player, patiently(), ignore_output), Heard::End);
  EXPECT_EQ(player.describe_end(), "was ended by signal 11 (Segmentation fault)");
}

TEST(Crew, SeesAClosedOutput) {
  Crew crew;
  Process& player = crew.start({"exec sleep 600 >&-"});
  EXPECT_EQ(crew.listen(player, patiently(), ignore_output), Heard::End);
  EXPECT_EQ(player.describe_end(), "closed its standard output");
}

TEST(Crew, KeepsADeadlineThroughSilenceAndFloods) {
  for (const char* command : {"sleep 600", "yes", "yes >&2"}) {
    Crew crew;
    EXPECT_EQ(crew.listen(crew.start({command}), Clock::now() + 20ms, ignore_output),
              Heard::Deadline);
  }
}

TEST(Crew, HearsAPlayerThatWasStalledAlongWithIt) {
  const test::ScratchFolder folder;
  const std::string meeting = shell_word((folder / "meeting").string());
  ASSERT_EQ(output_of({"mkfifo " + meeting}), "");
  Crew crew;
  Process& player =
      crew.start({"echo thinking; echo >" + meeting + "; read x; sleep 0.02; echo move"});
  ASSERT_EQ(read_line(crew, crew.start({"cat " + meeting})), "\n");

  const Clock::time_point deadline = Clock::now() + 500ms;
  const auto stall_both = [&](std::string_view bytes) {
    if (bytes == "move\n") return true;
    std::this_thread::sleep_until(deadline + 1s);
    player.send("\n");
    return false;
  };
  EXPECT_EQ(crew.listen(player, deadline, stall_both), Heard::Enough);
}

TEST(Crew, ReadsTheStandardErrorOfAPlayerThatIsNotListenedTo) {
  const test::ScratchFolder folder;
  const std::string meeting = shell_word((folder / "meeting").string());
  ASSERT_EQ(output_of({"mkfifo " + meeting}), "");
  Crew crew;
  crew.start({"head -c 1000000 /dev/zero >&2; echo through >" + meeting});
  EXPECT_EQ(read_line(crew, crew.start({"cat " + meeting})), "through\n");
}

TEST(Crew, DeliversMoreInputThanAPipeHolds) {
  Crew crew;
  Process& player = crew.start({"wc -c"});
  player.send(std::string(1'000'000, 'x'));
  player.close_input();
  EXPECT_EQ(read_line(crew, player), "1000000\n");
}

TEST(Crew, SurvivesPlayersThatDoNotRead) {
  for (const char* command : {"echo ready; sleep 600", "exec <&-; echo ready; sleep 600"}) {
    Crew crew;
    Process& player = crew.start({command});
    ASSERT_EQ(read_line(crew, player), "ready\n");
    for (int i = 0; i < 10; ++i) player.send(std::string(Process::kBacklogLimit / 4, 'x'));
    EXPECT_EQ(crew.listen(player, Clock::now(), ignore_output), Heard::Deadline);
  }
}

TEST(Crew, EndsWhatAPlayerLeavesBehind) {
  for (const char* command : {"sleep 600 & echo $!; wait", "sleep 600 & echo $!",
                              "(setsid sh -c 'sleep 600 & echo $!; wait' <&- 2>&- &); sleep 600"}) {
    pid_t left = 0;
    {
      Crew crew;
      left = std::stoi(read_line(crew, crew.start({command})));
    }
    EXPECT_EQ(kill(left, 0), -1) << command;
  }
}

TEST(Crew, LeavesTheOrphansOfAnotherGameAlone) {
  Crew crew;
  const pid_t helper =
      std::stoi(read_line(crew, crew.start({"echo $(setsid sleep 600 >&- & echo $!); cat"})));
  EXPECT_EQ(output_of({"echo over"}), "over\n");
  EXPECT_EQ(kill(helper, 0), 0);
}

TEST(Crew, GivesEachOfEightGamesAtOnceOnlyItsOwnDescriptors) {
  const Descriptor inheritable(open("/dev/null", O_RDONLY));
  std::vector<std::jthread> games;
  while (games.size() < 8) {
    games.emplace_back([] {
      for (int i = 0; i < 5; ++i) EXPECT_EQ(output_of({"ls /proc/$$/fd; :"}), "0\n1\n2\n");
    });
  }
}

TEST(Crew, ServesSixtyFourPlayers) {
  Crew crew;
  std::vector<Process*> players(64);
  for (Process*& player : players) player = &crew.start({"exec cat"});
  crew.remove(*players[0]);
  for (int i = 1; i < 64; ++i) players[i]->send(std::to_string(i) + "\n");
  for (int i = 1; i < 64; ++i) EXPECT_EQ(read_line(crew, *players[i]), std::to_string(i) + "\n");
  crew.dismiss();
}

TEST(Crew, ConfinesAPlayerToReading) {
  if (!test::kernel_has_landlock()) GTEST_SKIP() << "this kernel has no Landlock";
  const test::ScratchFolder folder;
  test::write_file(folder / "old", "kept\n");
  test::write_program(folder / "player",
                      "#!/bin/sh\ntouch new; mkdir folder; ln -s old link; echo >old; rm old\n"
                      "echo >/dev/null && echo >/dev/stderr && cat old; ls");
  EXPECT_EQ(output_of({.player = folder / "player", .confine = true}), "kept\nold\nplayer\n");
}

}  // namespace
}  // namespace host
