// Plays one game outside any run, saves its replay and prints its result.
#pragma once

#include "referee/cli/action.h"
#include "referee/cli/output.h"
#include "referee/isolation/isolation.h"

namespace cli {

struct FinishedGame {
  std::string replay;  // As its file holds it.
  bool interrupted = false;
  std::string verdict;  // Printable lines, which are shown if the replay cannot be saved.
  std::function<void(const std::string& replay_path)> print;
};

// `output` is made first, so that a bad name for it costs no game.
[[nodiscard]] Status play_one_game(const Output& output, const isolation::Entrants& entrants,
                                   const isolation::Settings& settings,
                                   const std::function<FinishedGame(isolation::Isolation&)>& play);

}  // namespace cli
