// A replay as JSON, as replay.schema.json describes it.
#pragma once

#include "base/json.h"
#include "replays/luzhanqi/replay.h"

namespace luzhanqi {

inline constexpr std::string_view kGameName = "luzhanqi";
inline constexpr int kReplayVersion = 3;
// Only a game under adjudication needs the latest, so any other still opens in earlier releases.
[[nodiscard]] inline int replay_version_for(const GameOptions& options) {
  return options.adjudication ? kReplayVersion : 2;
}

[[nodiscard]] base::Json to_json(const Entrant& entrant);
[[nodiscard]] base::Json to_json(const GameOptions& options);
[[nodiscard]] base::Json verdict_to_json(const Replay& replay);

// The replay as a journal holds it, and as a file does.
[[nodiscard]] std::string to_line(const Replay& replay);
[[nodiscard]] std::string to_text(const Replay& replay);

// These throw base::FormatError. A replay that is returned has been verified, so it is safe to
// play its moves.
[[nodiscard]] Replay read_replay(const base::Document& document);
[[nodiscard]] Entrant read_entrant(const base::Field& field);
[[nodiscard]] GameOptions read_options(const base::Field& field);

}  // namespace luzhanqi
