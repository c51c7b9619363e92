// Replays as the command line names them.
#pragma once

#include <string>

#include "base/json.h"
#include "referee/cli/action.h"

namespace cli {

class Games;

// One replay, for the commands that show one: a file, or a run folder and --game N.
class ReplayArgument {
 public:
  void add_to(CLI::App& command);
  // In its place, for a command that plays: --from REPLAY, and --ply N, which stays 0 if not given.
  void add_from_to(CLI::App& command, int& ply);

  [[nodiscard]] const std::string& path() const { return path_; }
  // The --game option; 0 if there was none.
  [[nodiscard]] std::int64_t game() const { return game_; }
  // Whether it names a run folder, and no game in it.
  [[nodiscard]] bool is_whole_run() const;
  // Throws if it cannot be read.
  [[nodiscard]] base::Document load(const Games& games) const;
  // The same for a command of one game, whose reader refuses any other's replay.
  [[nodiscard]] base::Document load() const;

 private:
  void add_game_to(CLI::App& command);

  std::string path_;
  std::int64_t game_ = 0;
};

}  // namespace cli
