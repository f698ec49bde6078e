package clavail.target;

import clavail.defs.Row;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One {@code PROCESSOR(name, "family", "aliases", "traits", "features")} row. */
public final class Processor {
  private final String name;
  private final @Nullable Row row;
  private final String features;
  private volatile @Nullable Set<String> featureSet;

  Processor(Row row) {
    this.name = row.argument(0);
    this.row = row;
    this.features = row.argument(4);
  }

  /** What is compiled for when no processor is named. Its name is empty. */
  Processor(String features) {
    this.name = "";
    this.row = null;
    this.features = features;
  }

  public String name() {
    return name;
  }

  public String family() {
    return row == null ? "" : row.argument(1);
  }

  public List<String> aliases() {
    return row == null ? List.of() : row.words(2);
  }

  /** Fixed facts that no option changes, such as the wave sizes and settings that it supports. */
  public List<String> traits() {
    return row == null ? List.of() : row.words(3);
  }

  /** Its own features, before any option. Those that they imply are listed too. */
  public Set<String> features() {
    Set<String> known = featureSet;
    if (known == null) {
      known = features.isEmpty() ? Set.of() : Set.copyOf(Arrays.asList(features.split(",")));
      featureSet = known;
    }
    return known;
  }

  @Override
  public String toString() {
    return name;
  }
}
