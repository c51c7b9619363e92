// The conversation with the referee.
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Random;

final class Main {
  public static void main(String[] arguments) throws IOException {
    String seed = variable("PLAY670_SEED");
    Strategy strategy =
        new Strategy(seed.isEmpty() ? new Random() : new Random(Long.parseUnsignedLong(seed)));
    // To bring us to a position, as for `referee ask`, the referee gives our first actions.
    String movesFile = variable("PLAY670_MOVES_FILE");
    Queue<String> given = new ArrayDeque<>();
    if (!movesFile.isEmpty()) given.addAll(Files.readAllLines(Path.of(movesFile)));

    for (String message; (message = Messages.read()) != null && !message.endsWith("</gameover>");) {
      strategy.arrive(message.endsWith("</room>") ? Room.parse(message) : null);
      String action = given.isEmpty() ? strategy.choose() : given.remove();
      strategy.remember(action);
      // Standard output is for messages alone. Print anything else to System.err.
      System.out.println(action);
      System.out.flush();
    }
  }

  private static String variable(String name) {
    return System.getenv().getOrDefault(name, "");
  }
}
