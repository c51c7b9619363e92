// The players' files as they were when a run began: copies of them, as far as there is room.
#pragma once

#include "referee/isolation/copying.h"
#include "referee/isolation/manifest.h"

namespace isolation {

// Who plays.
struct Entrants {
  std::vector<std::string> commands{};  // Of the programs.
  std::vector<std::string> files{};     // What built-in players read.
  bool is_referee_one = false;          // A built-in player whose strength changes with the build.
};

// Says whose each folder is, and copies nothing.
[[nodiscard]] Manifest survey(const Entrants& entrants);

// The file that each player is, or that its command runs; and those of built-in players.
[[nodiscard]] std::vector<fs::path> program_files(const Entrants& entrants);

// Makes the store in `run_folder`, and copies the players' folders and named files into it.
void take_snapshot(Manifest& manifest, const Entrants& entrants, const fs::path& run_folder);

// Gives one more file a copy, if it is not too large. Returns whether it did.
bool add_copy(Manifest& manifest, const std::string& file);

// Lets games write at `path`, which lies in no private place. Returns whether anything changed.
bool make_private(Manifest& manifest, const std::string& path);

// What one player is shown. `run_folder` may be empty.
[[nodiscard]] Places places_for(const Manifest& manifest, const std::string& command,
                                const std::vector<std::string>& shared,
                                const std::string& run_folder);

}  // namespace isolation
