// A lab on each kind of machine: as root and as a plain user, with and without namespaces.
#pragma once

#include "tests/referee/runs/lab.h"

namespace test {

// The parameter is what the machine lacks, in the words of `withhold`.
struct Machine : Lab, testing::WithParamInterface<std::string> {
  void SetUp() override {
    for (const char* folder : {"gate", "home", "temporary", "work"})
      create_directory(scratch / folder);
    write_player("rival/play", "");
  }

  // Copies of the programs, since a plain user may be unable to reach the build.
  static std::string tools() {
    static const ScratchFolder kTools;
    for (const char* program : {"referee", "sparring", "play670"}) {
      copy(program_path(program), kTools.path(), std::filesystem::copy_options::skip_existing);
    }
    return shell_word(kTools.path().string());
  }

  // A script in the folder "work", which does `first` and then plays at random.
  void write_player(const std::string& name, const std::string& first) const {
    create_directories((scratch / "work" / name).parent_path());
    write_program(scratch / "work" / name,
                  "#!/bin/sh\n" + first + "\nexec sparring random \"$@\"\n");
  }

  ShellResult on_machine(const std::string& command) const {
    return sh("chmod -R a+rwX . 2>/dev/null; chmod -R go+rx " + tools() +
              "; export GATE=$PWD/gate HOME=$PWD/home TMPDIR=$PWD/temporary; cd work; withhold " +
              GetParam() + " -- env PATH=" + tools() + ":/usr/bin:/bin sh -c " +
              shell_word(command));
  }

  std::string succeeds(const std::string& command) const {
    const ShellResult result = on_machine(command);
    EXPECT_EQ(result.status, 0) << command << '\n' << result.out << result.err;
    return result.out;
  }

  // For a player: from its third start on, it waits until `meanwhile` has done its work.
  static inline const std::string kGate =
      "echo >> $GATE/starts; until [ $(wc -l < $GATE/starts) -lt 3 ] || [ -e $GATE/open ]; do "
      "sleep 0.01; done\n";

  // Starts the `run`, and does `action` while a player waits at the gate. To it, $! is the referee.
  static std::string meanwhile(const std::string& run, const std::string& action) {
    return ": > $GATE/starts; " + run +
           " --share $GATE & until [ $(wc -l < $GATE/starts) -ge 3 ] || ! kill -0 $!; do sleep "
           "0.01; done; " +
           action + "; : > $GATE/open; wait $!";
  }

  static std::string match(const std::string& player, int jobs = 1,
                           const std::string& out = "run") {
    return "referee match " + player + " rival/play --games 6 --jobs " + std::to_string(jobs) +
           " --out " + out + kCalm;
  }

  // What the games of a run hold: how many there are, and how many of them have `text`.
  std::pair<int, int> games_with(const std::string& text, const std::string& folder = "run") const {
    std::pair<int, int> counts;
    std::istringstream lines(read_file(scratch / "work" / folder / "games.jsonl"));
    for (std::string line; std::getline(lines, line); ++counts.first) {
      counts.second += line.find(text) == line.npos ? 0 : 1;
    }
    return counts;
  }

  void expect_no_forfeit(int games = 6) const {
    EXPECT_EQ(games_with("\"forfeit\":true"), std::pair(games, 0));
  }
};

inline const auto kAllMachines = testing::Values("", "root", "namespaces", "root mounts",
                                                 "root namespaces landlock close_range");
inline const auto kTwoMachines = testing::Values("", "root namespaces");

}  // namespace test
