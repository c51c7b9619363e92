// What a game's course asks of a team, and the commands that try a team's player.
#pragma once

#include <string_view>

namespace cli {

struct Assignment {
  std::string_view program;         // What a team's build must leave: a file's name.
  std::string_view title{};         // What that program is, for the first line of a README.
  std::string_view arguments{};     // A correct command line for it.
  bool readme_lists_files = false;  // Whether a submission's README must name each file.
  std::string_view contest{};       // The subcommand that plays two players in a run,
  std::string_view rival_option{};  // any option before the second (OPTION-name names it),
  std::string_view usual_bounds{};  // and its --sprt for "is the first one better?".
  std::string_view pairing{};       // Any option that gives two versions of a player the same luck.
  std::string_view round_robin{};   // The subcommand, with its options, that ranks a whole class.
};

}  // namespace cli
