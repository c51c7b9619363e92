// What the referee says, and what we can answer.
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;

final class Messages {
  static final String ENTER = "<enter></enter>";
  static final String DROP = "<drop></drop>";
  static final String GRASP_FROG = "<grasp><frog></frog></grasp>";

  private static final List<String> ENDINGS =
      List.of("</room>", "</outside>", "<outside/>", "</gameover>");

  static String go(String direction) {
    return "<exit>" + direction + "</exit>";
  }

  /** Null at the end of the input. A message may have any layout, and need not end a line. */
  static String read() throws IOException {
    StringBuilder text = new StringBuilder();
    for (int next; (next = System.in.read()) >= 0;) {
      text.append((char) next);
      if (next == '>' && ENDINGS.stream().anyMatch(text.toString()::endsWith))
        return text.toString();
    }
    return null;
  }

  /** The text of each element with this tag. Sorted, since the referee shuffles them. */
  static List<String> texts(String message, String tag) {
    return Pattern.compile("<" + tag + ">([^<]*)")
        .matcher(message)
        .results()
        .map(element -> element.group(1).trim().replaceAll("\\s+", " "))
        .sorted()
        .toList();
  }
}
