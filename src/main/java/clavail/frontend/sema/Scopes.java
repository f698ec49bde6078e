package clavail.frontend.sema;

import clavail.base.diag.Diagnostics;
import clavail.base.source.Location;
import clavail.base.source.Name;
import clavail.base.source.NameMap;
import clavail.frontend.sema.warnings.LocalNames;
import clavail.frontend.tree.Symbol;
import clavail.target.types.Shape;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The names and tags in scope. Each name maps to its innermost binding, which remembers the one
 * that it hides, so a look-up never searches.
 */
public final class Scopes {
  /** A file-scope binding is shared between files and never changes. */
  public static final class Binding<T> {
    final Name name;
    public final T value;
    public final int depth;
    public final @Nullable Binding<T> hidden;
    private int mentions;
    private int stores;

    private Binding(Name name, T value, int depth, @Nullable Binding<T> hidden) {
      this.name = name;
      this.value = value;
      this.depth = depth;
      this.hidden = hidden;
    }

    /** Spares a local name the warning that it is unused. */
    public void markUsed() {
      if (depth > 0) {
        mentions++;
      }
    }

    /** Notes that one of the mentions only gave a local variable a value. */
    public void markStored() {
      if (depth > 0) {
        stores++;
      }
    }

    public int mentions() {
      return mentions;
    }

    public int stores() {
      return stores;
    }
  }

  private final Effects effects;
  private final NameMap<Binding<Symbol>> symbols;
  private final NameMap<Binding<Shape>> tags;
  private final NameMap<Location> tagPlaces;

  /** The latest declaration with linkage that was made in a block, and is now out of sight. */
  private final NameMap<Symbol> blockExterns;

  private final List<Binding<Symbol>> localSymbols = new ArrayList<>();
  private final List<Binding<Shape>> localTags = new ArrayList<>();
  private int depth;

  // The tags and enumerators of the latest parameter list, which a function's body sees again.
  private List<Binding<Shape>> prototypeTags = List.of();
  private List<Symbol> prototypeEnumerators = List.of();

  Scopes(Effects effects) {
    this(effects, new NameMap<>(), new NameMap<>(), new NameMap<>(), new NameMap<>());
  }

  private Scopes(
      Effects effects,
      NameMap<Binding<Symbol>> symbols,
      NameMap<Binding<Shape>> tags,
      NameMap<Location> tagPlaces,
      NameMap<Symbol> blockExterns) {
    this.effects = effects;
    this.symbols = symbols;
    this.tags = tags;
    this.tagPlaces = tagPlaces;
    this.blockExterns = blockExterns;
  }

  Scopes copy(Effects others) {
    return new Scopes(others, symbols.copy(), tags.copy(), tagPlaces.copy(), blockExterns.copy());
  }

  /** How many scopes are open: 0 at file scope. */
  public int depth() {
    return depth;
  }

  public void enter() {
    depth++;
  }

  /** Ends the innermost scope, and warns of its unused names if given somewhere to report. */
  public void leave(@Nullable Diagnostics diagnostics) {
    while (!localSymbols.isEmpty() && localSymbols.getLast().depth == depth) {
      Binding<Symbol> binding = localSymbols.removeLast();
      symbols.put(binding.name, binding.hidden);
      if (diagnostics != null && diagnostics.wantsOptional()) {
        LocalNames.check(binding, diagnostics);
      }
    }
    while (!localTags.isEmpty() && localTags.getLast().depth == depth) {
      Binding<Shape> binding = localTags.removeLast();
      tags.put(binding.name, binding.hidden);
    }
    depth--;
  }

  /** Ends the scope of a parameter list. */
  public void leavePrototype() {
    prototypeTags = new ArrayList<>(0);
    prototypeEnumerators = new ArrayList<>(0);
    for (int i = localTags.size() - 1; i >= 0 && localTags.get(i).depth == depth; i--) {
      prototypeTags.add(localTags.get(i));
    }
    for (int i = localSymbols.size() - 1; i >= 0 && localSymbols.get(i).depth == depth; i--) {
      if (localSymbols.get(i).value instanceof Symbol.Enumerator constant) {
        prototypeEnumerators.addFirst(constant);
      }
    }
    leave(null);
  }

  /** Declares in a function's body the tags and enumerators of the latest parameter list. */
  public void reopenPrototype() {
    for (Binding<Shape> tag : prototypeTags) {
      bind(tags, localTags, tag.name, tag.value);
    }
    for (Symbol constant : prototypeEnumerators) {
      declare(constant);
    }
  }

  public @Nullable Binding<Symbol> binding(Name name) {
    return symbols.get(name);
  }

  public @Nullable Symbol lookup(Name name) {
    Binding<Symbol> binding = symbols.get(name);
    return binding == null ? null : binding.value;
  }

  /** What the innermost scope itself declares under this name. */
  public @Nullable Symbol local(Name name) {
    Binding<Symbol> binding = symbols.get(name);
    return binding != null && binding.depth == depth ? binding.value : null;
  }

  /** The latest declaration of this name that has linkage, visible or not. */
  public @Nullable Symbol linked(Name name) {
    Binding<Symbol> binding = symbols.get(name);
    while (binding != null && binding.depth > 0) {
      binding = binding.hidden;
    }
    return binding != null ? binding.value : blockExterns.get(name);
  }

  public void declare(Symbol symbol) {
    bind(symbols, localSymbols, symbol.name(), symbol);
  }

  public void declareLinked(Symbol symbol) {
    declare(symbol);
    if (depth > 0) {
      blockExterns.put(symbol.name(), symbol);
      effects.touched.add(symbol.name());
    }
  }

  public @Nullable Binding<Shape> tag(Name name) {
    return tags.get(name);
  }

  public void declareTag(Name name, Shape shape, Location at) {
    bind(tags, localTags, name, shape);
    placeTag(name, at);
  }

  /** Where a tag was last declared or defined, for notes. */
  public @Nullable Location tagPlace(Name name) {
    return tagPlaces.get(name);
  }

  public void placeTag(Name name, Location at) {
    tagPlaces.put(name, at);
    effects.touched.add(name);
  }

  public List<Symbol> visible() {
    return symbols.values().stream().map(binding -> binding.value).toList();
  }

  private <T> void bind(NameMap<Binding<T>> table, List<Binding<T>> locals, Name name, T value) {
    Binding<T> binding = new Binding<>(name, value, depth, depth == 0 ? null : table.get(name));
    table.put(name, binding);
    if (depth > 0) {
      locals.add(binding);
    } else {
      effects.touched.add(name);
    }
  }
}
