// All of the player's choices. Start here, and prove each change with `referee compare`.
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;

final class Strategy {
  // From row 1, our back row, to row 6. A dot is a camp, which starts empty.
  private static final String[] SETUP = {"LFL23", "1L123", "4.3.4", "B5.5B", "6.1.6", "78927"};

  private final Random random;
  private final double secondsPerMove; // A slower choice must end well within this.

  Strategy(Random random, double secondsPerMove) {
    this.random = random;
    this.secondsPerMove = secondsPerMove;
  }

  Map<Square, Character> chooseSetup() {
    boolean mirrored = random.nextBoolean();
    Map<Square, Character> setup = new TreeMap<>();
    for (int row = 1; row <= 6; row++) {
      for (int column = 0; column < 5; column++) {
        char rank = SETUP[row - 1].charAt(mirrored ? 4 - column : column);
        if (rank != '.') setup.put(new Square(column, row), rank);
      }
    }
    return setup;
  }

  /** Empty if we have no move. */
  Optional<Move> chooseMove(Board board) {
    Move best = null;
    double bestScore = 0;
    for (Move move : board.legalMoves()) {
      double score = score(board, move);
      if (best == null || score > bestScore) {
        best = move;
        bestScore = score;
      }
    }
    return Optional.ofNullable(best);
  }

  /** Likes to advance and to attack. It knows nothing yet of ranks, or of defence. */
  private double score(Board board, Move move) {
    if (move.end().equals(board.theirFlag)) return 1000;
    int advance = move.end().row() > move.start().row() ? 1 : 0;
    int attack = board.theirs.contains(move.end()) ? 1 : 0;
    return advance + attack + 4 * random.nextDouble();
  }
}
