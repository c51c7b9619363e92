// The subcommands, each defined in the file of its name.
#pragma once

#include <array>

#include "referee/cli/action.h"

namespace cli {

Action define_play(CLI::App& command);
Action define_verify(CLI::App& command);
Action define_transcript(CLI::App& command);

struct Subcommand {
  const char* name;
  const char* summary;
  Action (*define)(CLI::App& command);
};

// In the order of the help.
inline constexpr std::array kSubcommands{
    Subcommand{"play", "Play one game of Luzhanqi", define_play},
    Subcommand{"verify", "Play replays through the rules again", define_verify},
    Subcommand{"transcript", "Print what one seat of a replay was sent", define_transcript},
};

}  // namespace cli
