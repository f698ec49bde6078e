package clavail.availability.needs;

import clavail.base.source.Name;
import clavail.base.source.NameMap;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The definitions of one file. A copy shares its entries, so files can share a header's. */
public final class Definitions {
  /**
   * @param previous the entry added before this one
   * @param namesake the one before it of the same name: an overload, or an earlier declaration
   */
  private record Entry(Definition definition, @Nullable Entry previous, @Nullable Entry namesake) {}

  private final NameMap<Entry> byName;
  private @Nullable Entry latest;

  public Definitions() {
    this(new NameMap<>(), null);
  }

  private Definitions(NameMap<Entry> byName, @Nullable Entry latest) {
    this.byName = byName;
    this.latest = latest;
  }

  public Definitions copy() {
    return new Definitions(byName.copy(), latest);
  }

  /** A later definition of a symbol supersedes the earlier ones. */
  public void add(Definition definition) {
    Name name = definition.symbol().name();
    latest = new Entry(definition, latest, byName.get(name));
    byName.put(name, latest);
  }

  /** The one that was added last. */
  public @Nullable Definition latest() {
    return latest == null ? null : latest.definition;
  }

  public boolean has(Name name) {
    return byName.get(name) != null;
  }

  public @Nullable Definition find(SymbolId symbol) {
    Entry entry = byName.get(symbol.name());
    while (entry != null && !symbol.matches(entry.definition.symbol())) {
      entry = entry.namesake;
    }
    return entry == null ? null : entry.definition;
  }

  /** The roots, in source order. Some may have been superseded. */
  List<Definition> roots() {
    List<Definition> roots = new ArrayList<>();
    for (Entry entry = latest; entry != null; entry = entry.previous) {
      if (entry.definition.isRoot()) {
        roots.add(entry.definition);
      }
    }
    return roots.reversed();
  }
}
