// A castle replay as JSON, as replay.schema.json describes it.
#pragma once

#include "replays/castle/castle_file.h"
#include "replays/castle/replay.h"

namespace castle {

[[nodiscard]] replays::Json to_json(const Replay& replay);
[[nodiscard]] replays::Json to_json(const Team& team);
[[nodiscard]] replays::Json to_json(const GameOptions& options);
[[nodiscard]] replays::Json to_json(const Result& result);

// These throw replays::FormatError. A replay that is returned has been verified, so it is safe to
// take its turns.
[[nodiscard]] Replay read_replay(const replays::Document& document);
[[nodiscard]] Team read_team(const replays::Field& field);
[[nodiscard]] GameOptions read_options(const replays::Field& field);

}  // namespace castle
