// Games and players for the tests of the commands that study games.
#pragma once

#include <vector>

#include "tests/referee/luzhanqi/table.h"
#include "tests/referee/runs/lab.h"

namespace test {

// Whoever makes a move that is no attack loses at once, whatever any engine thinks of it.
inline const std::string kMustAttack =
    " --rules ccgc --max-quiet 1 --seed 7 --time/move 60s --startup 60s ";

// A player that follows a given set-up, and then sends `message` on its first turn.
inline std::string answering(const std::string& message) {
  return shell_word(
      "f() { " +
      luzhanqi::table::script("echo \"${PLAY4500_SETUP:-$S}\"; [ $2 = 1 ] || read -r line; echo '" +
                              message + "'") +
      "\n}; f");
}

inline const std::string kDawdler = answering("(C3 C4)");

struct Desk : Lab {
  void play_sample() const {
    output_of("referee play builtin:greedy builtin:rusher --replay game.json" + kCalm);
  }

  nlohmann::json replay(const std::string& name) const {
    return nlohmann::json::parse(read_file(scratch / name));
  }

  std::vector<nlohmann::json> rows_of(const std::string& arguments) const {
    std::vector<nlohmann::json> rows;
    std::istringstream lines(output_of("referee export " + arguments));
    for (std::string line; std::getline(lines, line);) rows.push_back(nlohmann::json::parse(line));
    return rows;
  }
};

}  // namespace test
