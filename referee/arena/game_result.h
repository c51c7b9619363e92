// The summary of a two-player game, as the journal keeps it beside the replay.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "base/json.h"
#include "referee/arena/statistics/move_times.h"

namespace arena {

// What adjudication would have made of a game that was played to its end instead.
struct PlayedOn {
  int winner = 0;                       // The seat; 0 if it would not have stopped the game.
  std::int64_t microseconds = 0;        // For all the moves,
  std::int64_t saved_microseconds = 0;  // and for those after it would have stopped.
};

struct GameResult {
  int winner = 0;  // The seat, 1 or 2; 0 for a draw.
  std::string reason{};
  int plies = 0;
  std::string digest{};              // The same for games whose set-ups and moves are the same.
  std::array<MoveTimes, 2> times{};  // By seat.
  std::optional<PlayedOn> played_on{};

  // Seats count from 0 here.
  [[nodiscard]] int half_points_of(int seat) const {
    return winner == 0 ? 1 : winner == seat + 1 ? 2 : 0;
  }
};

[[nodiscard]] std::string format_result(const GameResult& result);
// Throws base::FormatError.
[[nodiscard]] GameResult parse_result(const base::Field& summary);

}  // namespace arena
