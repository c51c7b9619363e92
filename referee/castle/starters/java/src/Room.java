// A room as we see it. Its look is what never changes about it; two rooms may look alike.
import java.util.List;

record Room(String look, List<String> exits, boolean hasFrog) {
  static Room parse(String message) {
    List<String> exits = Messages.texts(message, "exit");
    String look =
        Messages.texts(message, "purpose") + "" + Messages.texts(message, "characteristic") + exits;
    return new Room(look, exits, message.contains("<frog"));
  }
}
