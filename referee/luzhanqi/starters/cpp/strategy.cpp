#include "strategy.h"

// From row 1, our back row, to row 6. A dot is a camp, which starts empty.
constexpr const char* kSetup[] = {"LFL23", "1L123", "4.3.4", "B5.5B", "6.1.6", "78927"};

Ranks Strategy::choose_setup() {
  const bool mirrored = random() % 2 == 0;
  Ranks setup;
  for (int row = 1; row <= 6; ++row) {
    for (int column = 0; column < 5; ++column) {
      const char rank = kSetup[row - 1][mirrored ? 4 - column : column];
      if (rank != '.') setup[{column, row}] = rank;
    }
  }
  return setup;
}

std::optional<Move> Strategy::choose_move(const Board& board) {
  std::optional<Move> best;
  double best_score = 0;
  for (const Move move : board.legal_moves()) {
    const double value = score(board, move);
    if (best && value <= best_score) continue;
    best = move;
    best_score = value;
  }
  return best;
}

// Likes to advance and to attack. It knows nothing yet of ranks, or of defence.
double Strategy::score(const Board& board, Move move) {
  if (move.end == board.their_flag) return 1000;
  const int advance = move.end.row > move.start.row ? 1 : 0;
  const int attack = board.theirs.contains(move.end) ? 1 : 0;
  return advance + attack + std::uniform_real_distribution(0.0, 4.0)(random);
}
