// Finds the forfeits and the clear mistakes of many games.
#pragma once

#include "referee/study/puzzle_file.h"
#include "referee/study/walk.h"

namespace study {

struct PuzzleSearch {
  std::vector<FiledPuzzle> found;  // Forfeits first, and each sort in the order of the games.
  std::int64_t games = 0;
  std::int64_t analysed_games = 0;
  std::int64_t unconfirmed = 0;  // Seeming mistakes that a longer look did not bear out.
  std::int64_t left_out = 0;     // Forfeits beyond the limits.
};

// Of forfeits, it takes the first few of each kind
// by each player; of mistakes, the worst few of each seat in each analysed game.
[[nodiscard]] PuzzleSearch find_puzzles(const Scope& scope);

}  // namespace study
