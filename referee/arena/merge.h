// Joins the shards of a run.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "referee/arena/run_writer.h"

namespace arena {

// A shard that never started has no folder, or no plan in it. Such folders are left out with a
// warning. Throws if that leaves none.
[[nodiscard]] std::vector<Run> runs_among(std::span<const std::string> folders);

// The run in `out` that `sources` are to be merged into: a new one, or the one that an earlier
// merge left. Throws, having written nothing, if the settings of any of them differ, or,
// unless that is allowed, the content of a player's file.
Run merge_target(std::span<const Run> sources, const std::filesystem::path& out,
                 bool allow_changed = false);

// Copies the games of `source` that `writer` lacks, and returns how many they were.
GameNumber merge_into(RunWriter& writer, const Run& source);

}  // namespace arena
