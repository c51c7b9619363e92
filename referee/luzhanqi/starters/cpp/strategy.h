// All of the player's choices. Start here, and prove each change with `referee compare`.
#pragma once

#include <optional>
#include <random>

#include "board.h"

struct Strategy {
  Ranks choose_setup();
  // Nothing if we have no move.
  std::optional<Move> choose_move(const Board& board);
  double score(const Board& board, Move move);

  std::mt19937_64 random;
  double seconds_per_move;  // A slower choice must end well within this.
};
