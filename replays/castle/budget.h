// Keeps a replay small enough to be read, whoever plays and for however long. Sizes are upper
// bounds on the bytes of the file, and none that can end a game depends on a clock or on a log.
#pragma once

#include <cstddef>
#include <vector>

#include "base/files.h"
#include "replays/castle/replay.h"

namespace castle {

class Budget {
 public:
  // For a game that is yet to be played. Throws std::invalid_argument if its castle leaves no room.
  explicit Budget(const Replay& replay, std::size_t file_bytes = base::kLargestFile);

  // Makes `turn` the game's next and records it, as far as it fits. A player whose long messages
  // exceed its share is removed, and the game ends for all when there is no room for the turn.
  Turn& record(Replay& replay, Game& game, Turn turn);

  // After the game: standard error gets the room that is left, earliest first.
  void trim_errors(Replay& replay) const;

 private:
  void charge_message(int seat, Turn& turn);

  std::size_t bytes_left_;
  std::vector<std::size_t> shares_left_;  // By seat.
};

// Throws std::invalid_argument if no replay could hold the castle.
void require_recordable(const Castle& castle);

}  // namespace castle
