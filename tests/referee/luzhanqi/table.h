// Games for tests of the referee, with shell scripts as players.
#pragma once

#include <string>

#include "referee/luzhanqi/play_game.h"
#include "replays/luzhanqi/format.h"
#include "tests/support/paths.h"
#include "tests/support/shell.h"

namespace luzhanqi::table {

inline const std::string kSetupText =
    "((A1 L) (B1 F) (C1 L) (D1 2) (E1 3) (A2 1) (B2 L) (C2 1) (D2 2) (E2 3) (A3 4) (C3 3) (E3 4) "
    "(A4 B) (B4 5) (D4 5) (E4 B) (A5 6) (C5 1) (E5 6) (A6 7) (B6 8) (C6 9) (D6 2) (E6 7))";

// Options for the command line that no loaded machine can turn into a time loss.
inline const std::string kPatience = " --startup 60s --margin 60s ";

// A player that runs `body`, in which $S is a legal set-up, and then reads to the end of its input.
inline std::string script(const std::string& body) {
  return "S='" + kSetupText + "'; " + body + "\ncat >/dev/null #";
}

inline std::string mock(const std::string& quirk) {
  return test::shell_word(test::test_program_path("mock_player").string()) + " " + quirk;
}

inline Matchup matchup_for(const std::string& first, const std::string& second) {
  using namespace std::chrono_literals;
  return {{Entrant{"one", first}, Entrant{"two", second}},
          {.startup = 60s, .margin = 60s, .rules = {.max_quiet = 30}, .seed_players = true},
          4500};
}

// Through a file's text, so that every game of every test also shows that its replay verifies.
inline Replay play_and_reread(const Matchup& matchup) {
  return read_replay(base::Document(to_text(play_game(matchup)), "the game"));
}

inline Replay play(const std::string& first, const std::string& second = "builtin:random") {
  return play_and_reread(matchup_for(first, second));
}

inline bool ended_on_the_board(const Replay& replay) {
  return replay.faults.empty() && replay.result.reason != Reason::Interrupted;
}

}  // namespace luzhanqi::table
