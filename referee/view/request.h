// What the user asks to see of one game, whichever game it is.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace view {

struct Request {
  // The shell words that name this replay to another subcommand, such as "runs/match --game 7".
  std::string source;
  std::uint64_t nodes = 0;  // The engine's budget for each ply; 0 for no analysis.

  // These are for the terminal. A page holds every step and viewpoint.
  std::optional<int> step{};  // Nothing for the last.
  int seat = 0;               // Whose viewpoint, from 1; 0 for everything.
  bool colour = false;

  std::string place_in_run{};  // Such as "game 7", for the header of a game in a run's page.

  // The command that prints all that a seat was sent.
  [[nodiscard]] std::string transcript_command(int of_seat) const {
    return "referee transcript " + source + " --seat " + std::to_string(of_seat);
  }
};

}  // namespace view
