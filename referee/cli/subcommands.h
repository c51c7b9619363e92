// The subcommands, each defined in the file of its name.
#pragma once

#include <array>

#include "referee/cli/action.h"

namespace cli {

Action define_play(CLI::App& command);
Action define_match(CLI::App& command);
Action define_tournament(CLI::App& command);
Action define_castle(CLI::App& command);
Action define_resume(CLI::App& command);
Action define_merge(CLI::App& command);
Action define_report(CLI::App& command);
Action define_check(CLI::App& command);
Action define_verify(CLI::App& command);
Action define_view(CLI::App& command);
Action define_transcript(CLI::App& command);
Action define_bench(CLI::App& command);

struct Subcommand {
  const char* name;
  const char* summary;
  Action (*define)(CLI::App& command);
};

// In the order of the help.
inline constexpr std::array kSubcommands{
    Subcommand{"play", "Play one game of Luzhanqi", define_play},
    Subcommand{"match", "Play two players against each other, and say which is stronger",
               define_match},
    Subcommand{"tournament", "Play a round robin or a gauntlet, and rate the players",
               define_tournament},
    Subcommand{"castle", "Play the castle game: rescue the frog, once or from many castles",
               define_castle},
    Subcommand{"resume", "Finish a run that was stopped", define_resume},
    Subcommand{"merge", "Join the shards of a run", define_merge},
    Subcommand{"report", "Print a run's result again, as text, JSON or CSV", define_report},
    Subcommand{"check", "Check a program against the assignment's criteria", define_check},
    Subcommand{"verify", "Play replays through the rules again", define_verify},
    Subcommand{"view", "Make a page that shows a replay or a run", define_view},
    Subcommand{"transcript", "Print what one seat of a replay was sent", define_transcript},
    Subcommand{"bench", "Time the rules and the engine, and print the engine's signature",
               define_bench},
};

}  // namespace cli
