// A square and its links. Columns are 0 to 4, for A to E. Rows are 1 to 12, and ours are 1 to 6.
import java.util.List;
import java.util.stream.IntStream;

record Square(int column, int row) implements Comparable<Square> {
  static final List<Square> ALL =
      IntStream.range(0, 60).mapToObj(i -> new Square(i % 5, i / 5 + 1)).toList();

  static Square parse(String name) {
    return new Square(name.charAt(0) - 'A', Integer.parseInt(name.substring(1)));
  }

  boolean isCamp() {
    return column == 2 ? homeRow() == 4 : column % 2 == 1 && (homeRow() == 3 || homeRow() == 5);
  }

  boolean isHeadquarters() {
    return homeRow() == 1 && column % 2 == 1;
  }

  boolean isOnRailroad() {
    return homeRow() == 2 || homeRow() == 6 || (homeRow() > 1 && (column == 0 || column == 4));
  }

  List<Square> neighbours() {
    return ALL.stream().filter(this::isLinkedTo).toList();
  }

  private boolean isLinkedTo(Square other) {
    int across = Math.abs(column - other.column);
    int along = Math.abs(row - other.row);
    if (across == 1 && along == 1) return isCamp() || other.isCamp();
    boolean mountain = row + other.row == 13 && column % 2 == 1;
    return across + along == 1 && !mountain;
  }

  /** The row as its own side counts it, since the two halves are alike. */
  private int homeRow() {
    return Math.min(row, 13 - row);
  }

  @Override
  public int compareTo(Square other) {
    return row != other.row ? row - other.row : column - other.column;
  }

  @Override
  public String toString() {
    return (char) ('A' + column) + Integer.toString(row);
  }
}
