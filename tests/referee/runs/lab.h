// A scratch folder in which a test uses the referee as a person would.
#pragma once

#include <gmock/gmock.h>

#include <map>
#include <nlohmann/json.hpp>
#include <sstream>

#include "tests/support/files.h"
#include "tests/support/paths.h"
#include "tests/support/shell.h"

namespace test {

using testing::HasSubstr;
using testing::Not;

// Seeded, with short games, and with clocks that no loaded machine can run out.
inline const std::string kCalm =
    " --seed 7 --seed-players --max-quiet 6 --time/move 60s --startup 60s ";

struct Lab : testing::Test {
  ShellResult sh(const std::string& command) const { return shell(command, scratch.path()); }

  // Standard output, of a command that must succeed.
  std::string output_of(const std::string& command) const {
    const ShellResult result = sh(command);
    EXPECT_EQ(result.status, 0) << command << '\n' << result.out << result.err;
    return result.out;
  }

  nlohmann::json json_of(const std::string& command) const {
    return nlohmann::json::parse(output_of(command + " --json"));
  }

  // Standard error, of a command that must be refused.
  std::string refusal_of(const std::string& command) const {
    const ShellResult result = sh(command);
    EXPECT_EQ(result.status, 2) << command << '\n' << result.err;
    EXPECT_EQ(result.out, "") << command;
    return result.err;
  }

  // Each game of a run, by its number, without the times and the players' commands.
  std::map<int, nlohmann::json> games_in(const std::string& folder) const {
    std::map<int, nlohmann::json> games;
    std::istringstream lines(read_file(scratch / folder / "games.jsonl"));
    for (std::string line; std::getline(lines, line);) {
      nlohmann::json replay = nlohmann::json::parse(line);
      nlohmann::json game{replay["seed"], replay["verdict"]["winner"], replay["verdict"]["reason"]};
      for (nlohmann::json& player : replay["players"]) game.push_back(player["setup"]);
      for (nlohmann::json& move : replay["moves"]) game.push_back(move[0]);
      EXPECT_TRUE(games.emplace(replay["run"]["game"], game).second) << "a game is there twice";
    }
    return games;
  }

  // A player that runs `action` once, when it finds `games` games in the folder "run". It needs
  // --no-isolation; to the action, $PPID is then the referee.
  static std::string player_that_after(int games, const std::string& action) {
    return shell_word(
        "if [ ! -e acted ] && [ $(cat run/games.jsonl | wc -l) = " + std::to_string(games) +
        " ]; then touch acted; " + action + "; fi; exec sparring random");
  }

  static std::string script(const std::string& name) {
    return shell_word(source_path("scripts/" + name).string());
  }

  ScratchFolder scratch;
};

}  // namespace test
