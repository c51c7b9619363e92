// What a game gives `referee check`: the criteria for one program, and the trials that mark them.
#pragma once

#include "referee/check/checklist.h"
#include "referee/cli/player_options.h"

namespace cli {

struct Exam {
  std::string program;  // A path or a shell command, without any prefix.
  std::vector<check::Criterion> criteria;
  // Throws host::StartError for a program that cannot be started.
  std::function<void(check::Trials& trials, check::Checklist& checklist)> examine;
};

// Runs after the command line has been parsed. Throws for a player that cannot be checked.
using ExamMaker = std::function<Exam(const PlayerOptions& options)>;

}  // namespace cli
