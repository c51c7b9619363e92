// The board as we see it, and our legal moves.
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

final class Board {
  // The other ranks are '2' to '9', the field marshal.
  static final char FLAG = 'F', LANDMINE = 'L', BOMB = 'B', ENGINEER = '1';

  final Map<Square, Character> ours; // The rank on each square that we hold.
  final Set<Square> theirs = new TreeSet<>();
  Square theirFlag; // Null until their field marshal has fallen.

  Board(Map<Square, Character> setup) {
    ours = new TreeMap<>(setup);
    for (Square square : Square.ALL) {
      if (square.row() > 6 && !square.isCamp()) theirs.add(square);
    }
  }

  void showFlag(Square square) {
    if (theirs.contains(square)) theirFlag = square;
  }

  /** Follows either side's move. The outcome is the mover's: move, win, loss or tie. */
  void apply(Move move, String outcome) {
    Character rank = ours.get(move.start());
    clear(move.start());
    if (!outcome.equals("loss")) clear(move.end());
    if (outcome.equals("move") || outcome.equals("win")) {
      if (rank != null)
        ours.put(move.end(), rank);
      else
        theirs.add(move.end());
    }
  }

  List<Move> legalMoves() {
    List<Move> moves = new ArrayList<>();
    for (Square start : ours.keySet()) {
      char rank = ours.get(start);
      if (rank == FLAG || rank == LANDMINE || start.isHeadquarters()) continue;
      for (Square end : reach(start)) {
        boolean blocked = ours.containsKey(end) || (theirs.contains(end) && end.isCamp());
        if (!blocked) moves.add(new Move(start, end));
      }
    }
    return moves;
  }

  /** One link, or along the railroad up to the first piece. Only an engineer turns corners. */
  private Set<Square> reach(Square start) {
    Set<Square> reached = new TreeSet<>();
    Queue<Square> frontier = new ArrayDeque<>();
    if (start.isOnRailroad()) frontier.add(start);
    while (!frontier.isEmpty()) {
      for (Square square : frontier.remove().neighbours()) {
        boolean straight = square.column() == start.column() || square.row() == start.row();
        boolean allowed = square.isOnRailroad() && (straight || ours.get(start) == ENGINEER);
        if (!allowed || !reached.add(square)) continue;
        if (!ours.containsKey(square) && !theirs.contains(square)) frontier.add(square);
      }
    }
    reached.addAll(start.neighbours());
    return reached;
  }

  private void clear(Square square) {
    ours.remove(square);
    theirs.remove(square);
  }
}
