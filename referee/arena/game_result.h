// The summary of a two-player game, as the journal keeps it beside the replay.
#pragma once

#include <array>
#include <string>

#include "base/json.h"
#include "referee/arena/statistics/move_times.h"

namespace arena {

struct GameResult {
  int winner = 0;  // The seat, 1 or 2; 0 for a draw.
  std::string reason{};
  int plies = 0;
  std::string digest{};              // The same for games whose set-ups and moves are the same.
  std::array<MoveTimes, 2> times{};  // By seat.

  // Seats count from 0 here.
  [[nodiscard]] int half_points_of(int seat) const {
    return winner == 0 ? 1 : winner == seat + 1 ? 2 : 0;
  }
};

[[nodiscard]] std::string format_result(const GameResult& result);
// Throws base::FormatError.
[[nodiscard]] GameResult parse_result(const base::Field& summary);

}  // namespace arena
