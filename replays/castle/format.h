// A castle replay as JSON, as replay.schema.json describes it.
#pragma once

#include "replays/castle/castle_file.h"
#include "replays/castle/replay.h"

namespace castle {

// As a journal holds it.
[[nodiscard]] std::string to_line(const Replay& replay);
[[nodiscard]] base::Json to_json(const Replay& replay);
[[nodiscard]] base::Json to_json(const Team& team);
[[nodiscard]] base::Json to_json(const GameOptions& options);
[[nodiscard]] base::Json to_json(const Result& result);

// These throw base::FormatError. A replay that is returned has been verified, so it is safe to
// take its turns.
[[nodiscard]] Replay read_replay(const base::Document& document);
[[nodiscard]] Team read_team(const base::Field& field);
[[nodiscard]] GameOptions read_options(const base::Field& field);

}  // namespace castle
