package clavail.target;

import java.util.Arrays;
import java.util.Collection;

/** The ending of a message about an unknown name. */
public final class Suggestion {
  private Suggestion() {}

  /** "; did you mean 'x'?" for the nearest candidate, or nothing when none is near. */
  public static String of(String name, Collection<String> candidates) {
    String best = null;
    int least = Math.max(2, name.length() / 3) + 1;
    for (String candidate : candidates) {
      int distance = Math.abs(candidate.length() - name.length());
      distance = distance < least ? distance(name, candidate) : distance;
      if (distance < least) {
        best = candidate;
        least = distance;
      }
    }
    return best == null ? "" : "; did you mean '" + best + "'?";
  }

  private static int distance(String a, String b) {
    int[] row = new int[b.length() + 1];
    Arrays.setAll(row, j -> j);
    for (int i = 1; i <= a.length(); i++) {
      int diagonal = row[0]++;
      for (int j = 1; j <= b.length(); j++) {
        int change = diagonal + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(change, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[b.length()];
  }
}
