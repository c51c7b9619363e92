// The record that all games share: a JSON object with "game", "version" and "players".
#pragma once

#include "base/destination.h"
#include "base/json.h"

namespace replays {

// The name of its game. Throws base::FormatError if it has none.
[[nodiscard]] std::string game_of(const base::Document& record);

// Throws base::FormatError unless it is of this game, in a version that can be read.
void require_format(const base::Document& record, std::string_view game, int newest_version);

// Whether the file is the replay of one game, with its moves under the key `steps`.
[[nodiscard]] bool is_lone_replay(const std::filesystem::path& file, std::string_view game,
                                  std::string_view steps);

// For a file whose name the referee chooses.
extern const base::OutputKind kAnyReplay;

}  // namespace replays
