// What the user asks to see of one game, whichever game it is.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace view {

class Tally;

struct Request {
  // The shell words that name this replay to another subcommand, such as "runs/match --game 7".
  std::string source;
  std::uint64_t nodes = 0;  // The engine's budget for each ply; 0 for no analysis.

  // From 1: the page's data holds only what that seat knew, and no path or seed. 0: it holds all.
  int only_seat = 0;

  // These are for the terminal.
  std::optional<int> step{};  // Nothing for the last.
  int seat = 0;               // Whose viewpoint, from 1; 0 for everything.
  bool colour = false;

  // Its number, for the header of a game that is reached from its run.
  std::int64_t game_in_run = 0;
  // For one of many games in a saved page: its data may be in a form that only its stage reads, and
  // its odds may then be off by so many points.
  bool is_packed = false;
  int odds_tolerance = 0;
  Tally* plies_analysed = nullptr;  // For one of several games that are analysed at once.

  // Whether the page's data may hold what is known to that seat, from 1, alone.
  [[nodiscard]] bool tells_of(int a_seat) const { return only_seat == 0 || only_seat == a_seat; }

  // The command that prints all that a seat was sent.
  [[nodiscard]] std::string transcript_command(int of_seat) const {
    return "referee transcript " + source + " --seat " + std::to_string(of_seat);
  }
};

}  // namespace view
