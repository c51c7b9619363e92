// All of the player's choices. Start here, and prove each change with `referee compare`.
import java.util.HashMap;
import java.util.Map;
import java.util.Random;

/** Takes the exit that it has taken least. It has no map yet, and reads no notes. */
final class Strategy {
  private final Random random;
  private final Map<String, Integer> uses = new HashMap<>(); // By a room's look and an action.
  private Room room; // Null while we are outside.
  private boolean handsFull;

  Strategy(Random random) {
    this.random = random;
  }

  void arrive(Room room) {
    this.room = room;
    if (room == null) handsFull = false; // What is carried out stays there.
  }

  String choose() {
    if (room == null) return Messages.ENTER;
    if (room.hasFrog()) return handsFull ? Messages.DROP : Messages.GRASP_FROG;
    String best = null;
    double leastCost = Double.POSITIVE_INFINITY;
    for (String direction : room.exits()) {
      String action = Messages.go(direction);
      // The random part breaks ties, and frees us from circles among rooms that look alike.
      double cost = uses.getOrDefault(room.look() + action, 0) + 1.5 * random.nextDouble();
      if (cost < leastCost) {
        best = action;
        leastCost = cost;
      }
    }
    return best;
  }

  /** Hears of every action that we send, also of those that we were given. */
  void remember(String action) {
    if (action.startsWith("<grasp")) handsFull = true;
    if (action.startsWith("<drop")) handsFull = false;
    if (room != null) uses.merge(room.look() + action, 1, Integer::sum);
  }
}
