// What the engines of one CCGC game said, as a log or a game record tells it.
#pragma once

#include <vector>

#include "sim/luzhanqi/messages.h"

namespace luzhanqi {

struct Script {
  struct Reply {
    std::string place;                 // In the file: "line 12".
    std::string text;                  // "BESTMOVE G0F0"
    std::optional<Outcome> outcome{};  // If the platform answered with one.
  };

  Rules rules = kCcgcRules;
  std::optional<std::chrono::nanoseconds> time_per_game;
  // Player 1's name and set-up, then player 2's, then the moves.
  std::vector<Reply> replies;
  // Whose set-up is only one of those that fit the game, as the file lacks the true one.
  std::optional<Seat> inferred;
};

// These take UTF-8, and throw std::runtime_error.
[[nodiscard]] Script read_ccgc_log(std::string_view text);
[[nodiscard]] Script read_ccgc_record(std::string_view text);

}  // namespace luzhanqi
