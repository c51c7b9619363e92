// The subcommands that serve every game, each defined in the file of its name.
#pragma once

#include "referee/cli/games.h"

namespace cli {

Action define_init(CLI::App& command, const Games& games);
Action define_build(CLI::App& command, const Games& games);
Action define_compare(CLI::App& command, const Games& games);
Action define_package(CLI::App& command, const Games& games);
Action define_tune(CLI::App& command, const Games& games);
Action define_resume(CLI::App& command, const Games& games);
Action define_add(CLI::App& command, const Games& games);
Action define_merge(CLI::App& command, const Games& games);
Action define_report(CLI::App& command, const Games& games);
Action define_check(CLI::App& command, const Games& games);
Action define_grade(CLI::App& command, const Games& games);
Action define_verify(CLI::App& command, const Games& games);
Action define_view(CLI::App& command, const Games& games);
Action define_serve(CLI::App& command, const Games& games);
Action define_rerun(CLI::App& command, const Games& games);
Action define_publish(CLI::App& command, const Games& games);
Action define_transcript(CLI::App& command, const Games& games);
Action define_ask(CLI::App& command, const Games& games);
Action define_puzzles(CLI::App& command, const Games& games);
Action define_export(CLI::App& command, const Games& games);

}  // namespace cli
