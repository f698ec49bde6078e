package clavail.base.diag;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** The names that follow -W, and which of them contain which. Searched in place, never parsed. */
public final class WarningGroups {
  static final String EVERYTHING = "everything";
  private static final String TABLE = load("warning-groups.txt");

  /** The groups that Clang does not have. */
  private static final List<String> OURS =
      List.of(
          "backend-limit",
          "retired-macro",
          "runtime-option",
          "unchecked-code",
          "unchecked-warning",
          "unstated-version");

  private WarningGroups() {}

  /** Whether a flag is about a group of clavail's own. */
  public static boolean isOursAlone(String flag) {
    return flag.startsWith("-W") && OURS.contains(flag.replaceFirst("-W(no-)?(error=)?", ""));
  }

  public static boolean exists(String group) {
    return group.equals(EVERYTHING)
        || OURS.contains(group)
        || (group.indexOf(' ') < 0 && row(group) >= 0);
  }

  /** The groups through which flags reach a warning: its own and all that contain it. */
  static Set<String> enclosing(String group) {
    Set<String> groups = new HashSet<>();
    groups.add(group);
    int start = row(group);
    if (start >= 0) {
      List<String> words = List.of(TABLE.substring(start, TABLE.indexOf('\n', start)).split(" "));
      for (String parent : words.subList(1, words.size())) {
        groups.addAll(enclosing(parent));
      }
    }
    return groups;
  }

  static List<String> names() {
    Stream<String> clangs =
        TABLE.lines().filter(row -> !row.startsWith(";")).map(row -> row.split(" ", 2)[0]);
    return Stream.concat(clangs, OURS.stream()).toList();
  }

  private static int row(String group) {
    int found = Math.max(TABLE.indexOf("\n" + group + " "), TABLE.indexOf("\n" + group + "\n"));
    return found < 0 ? -1 : found + 1;
  }

  static String load(String resource) {
    try (InputStream in = WarningGroups.class.getResourceAsStream(resource)) {
      return new String(Objects.requireNonNull(in).readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
