// The command line, and the conversation with the referee.
import java.util.ArrayDeque;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.Scanner;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

final class Main {
  private static final Pattern OPTIONS =
      Pattern.compile("--go ([12]) --time/move (\\d+(?:\\.\\d+)?)(m?s)");
  private static final Pattern PLACEMENT = Pattern.compile("([A-E]\\d+)\\s+(\\w)");

  private final Strategy strategy;
  private final Board board;
  private final Queue<String> givenMoves = new ArrayDeque<>();

  public static void main(String[] arguments) {
    Matcher options = OPTIONS.matcher(String.join(" ", arguments));
    if (!options.matches()) {
      System.err.println("usage: play4500 --go 1|2 --time/move TIME, such as 2s or 500.0ms");
      System.exit(2);
    }
    double seconds =
        Double.parseDouble(options.group(2)) / (options.group(3).equals("s") ? 1 : 1e3);
    String seed = variable("PLAY4500_SEED");
    Random random = seed.isEmpty() ? new Random() : new Random(Long.parseUnsignedLong(seed));
    new Main(new Strategy(random, seconds)).play(options.group(1));
  }

  private Main(Strategy strategy) {
    this.strategy = strategy;
    // To bring us to a position, as for `referee ask`, the referee gives our set-up and first
    // moves.
    Map<Square, Character> givenSetup = new TreeMap<>();
    for (Matcher piece = PLACEMENT.matcher(variable("PLAY4500_SETUP")); piece.find();) {
      givenSetup.put(Square.parse(piece.group(1)), piece.group(2).charAt(0));
    }
    variable("PLAY4500_MOVES").lines().forEach(givenMoves::add);
    board = new Board(givenSetup.isEmpty() ? strategy.chooseSetup() : givenSetup);
  }

  private void play(String seat) {
    StringJoiner setup = new StringJoiner(" ", "(", ")");
    board.ours.forEach((square, rank) -> setup.add("(" + square + " " + rank + ")"));
    send(setup.toString());

    if (seat.equals("1")) takeTurn();
    for (Scanner input = new Scanner(System.in); input.hasNextLine();) {
      String[] words = input.nextLine().trim().split("\\s+");
      if (words[words.length - 1].equals("Victory")) return;
      if (words[0].equals("F")) {
        board.showFlag(Square.parse(words[1]));
      } else if (words.length == 4 && words[2].matches("[12]")) { // From, to, mover, outcome.
        board.apply(new Move(Square.parse(words[0]), Square.parse(words[1])), words[3]);
        if (!words[2].equals(seat)) takeTurn();
      }
    }
  }

  private void takeTurn() {
    if (givenMoves.isEmpty())
      send(strategy.chooseMove(board).map(Move::toString).orElse("forfeit"));
    else
      send(givenMoves.remove());
  }

  /** Standard output is for messages alone. Print anything else to System.err. */
  private static void send(String message) {
    System.out.println(message);
    System.out.flush();
  }

  private static String variable(String name) {
    return System.getenv().getOrDefault(name, "");
  }
}
