package clavail.frontend.tree;

import clavail.base.source.Location;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The attributes of a declaration, with their arguments evaluated. */
public record Attributes(List<Entry> entries) {
  public static final Attributes NONE = new Attributes(List.of());

  /** Strings and bare words go to texts, integer constants to numbers. */
  public record Entry(String name, @Nullable Location at, List<String> texts, List<Long> numbers) {}

  /** The last attribute of this name, which is spelled without surrounding underscores. */
  @SuppressWarnings("ReferenceEquality")
  public @Nullable Entry get(String name) {
    // Most declarations have none, and this much is short enough to be inlined.
    return this == NONE ? null : search(name);
  }

  private @Nullable Entry search(String name) {
    for (int i = entries.size() - 1; i >= 0; i--) {
      if (entries.get(i).name().equals(name)) {
        return entries.get(i);
      }
    }
    return null;
  }

  @SuppressWarnings("ReferenceEquality")
  public boolean isEmpty() {
    return this == NONE || entries.isEmpty();
  }

  public boolean has(String name) {
    return get(name) != null;
  }

  /** The largest alignment asked for, in bytes; 0 for none. */
  public int alignment() {
    long largest = 0;
    for (Entry entry : entries) {
      if (entry.name().equals("aligned")) {
        largest = Math.max(largest, entry.numbers().getFirst());
      }
    }
    return (int) largest;
  }

  public Attributes plus(Attributes later) {
    if (entries.isEmpty() || later.entries.isEmpty()) {
      return entries.isEmpty() ? later : this;
    }
    List<Entry> both = new ArrayList<>(entries);
    both.addAll(later.entries);
    return new Attributes(both);
  }
}
