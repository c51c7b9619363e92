// The little that a run's reports need to know of one castle game.
#pragma once

#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <vector>

#include "referee/arena/journal.h"
#include "replays/castle/replay.h"

namespace castle {

struct GameSummary {
  bool rescued = false;
  int rounds = 0;
  int rooms = 0;
  std::int64_t treasure = 0;  // The whole team's.
  std::vector<Fate> fates;
  // The same for games in one castle that went alike, turn for turn. The summaries of the first
  // release have none.
  std::string digest{};

  [[nodiscard]] bool has_removal() const;
  // By rescue, then by the rounds that it took, then by treasure.
  [[nodiscard]] bool is_better_than(const GameSummary& other) const;
  // Its share of a point that two teams divide by their speeds, a team that fails having none. So
  // no castle, however long, outweighs another. Nothing if both fail.
  [[nodiscard]] std::optional<double> share_against(const GameSummary& other) const;
};

[[nodiscard]] GameSummary summary_of(const Replay& replay);
// What a run records of the game, without the replay itself.
[[nodiscard]] arena::Played played_of(const Replay& replay);
[[nodiscard]] nlohmann::json to_json(const GameSummary& summary);
// Throws base::FormatError.
[[nodiscard]] GameSummary read_summary(const base::Field& field);

}  // namespace castle
