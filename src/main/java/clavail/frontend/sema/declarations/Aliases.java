package clavail.frontend.sema.declarations;

import clavail.base.diag.AttributeMessage;
import clavail.base.diag.DeclarationMessage;
import clavail.base.source.Location;
import clavail.base.source.Name;
import clavail.frontend.sema.FileState;
import clavail.frontend.tree.Attributes;
import clavail.frontend.tree.Function;
import clavail.frontend.tree.Mangler;
import clavail.frontend.tree.Symbol;
import clavail.frontend.tree.Variable;
import clavail.target.types.AddressSpace;
import clavail.target.types.Shape;
import clavail.target.types.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The symbols that aliases, asm labels and mangling name, checked as the file ends. */
public final class Aliases {
  private final FileState file;
  private final Map<String, Attributes.Entry> aliases;
  private final Map<String, Symbol> labels;

  public Aliases(FileState file, @Nullable Aliases snapshot) {
    this.file = file;
    this.aliases = new TreeMap<>(snapshot == null ? Map.of() : snapshot.aliases);
    this.labels = new TreeMap<>(snapshot == null ? Map.of() : snapshot.labels);
  }

  /** Remembers the alias and the asm label among a symbol's attributes. */
  void note(Symbol symbol, Attributes attributes, boolean defining) {
    Attributes.Entry alias = attributes.get("alias");
    Attributes.Entry label = attributes.get("asm");
    file.effects.reachesFar |= alias != null || label != null;
    if (alias != null && !attributes.has("weakref")) {
      aliases.put(
          attributes.has("overloadable")
              ? symbol.name() + " " + aliases.size()
              : symbol.name().toString(),
          alias);
    }
    String name =
        !defining && alias == null
            ? null
            : label != null
                ? label.texts().getFirst()
                : mayShareName(symbol) ? symbolName(symbol) : null;
    if (name != null) {
      Symbol other = labels.put(name, symbol);
      if (other != null && defining) {
        labels.remove(name);
        clash(name, symbol, other);
      }
    }
  }

  /** Only these can have the name of an overload, so the many others need not be mangled. */
  private static boolean mayShareName(Symbol symbol) {
    if (!(symbol instanceof Function function)
        || function.traits().linkage() != Function.Linkage.EXTERNAL) {
      return false;
    }
    byte[] name = function.name().bytes();
    return function.attributes().has("overloadable")
        ? function.signature().parameters().stream().anyMatch(Aliases::manglesLikeAnother)
        : name.length > 2 && name[0] == '_' && name[1] == 'Z';
  }

  private static boolean manglesLikeAnother(Type type) {
    return switch (type.shape()) {
      case Shape.Pointer(Type pointee) ->
          pointee.space().number() >= 0
              || pointee.space() == AddressSpace.GLOBAL_HOST
              || pointee.space() == AddressSpace.GLOBAL_DEVICE
              || manglesLikeAnother(pointee);
      case Shape.Vector vector -> !vector.extended();
      case Shape.Pipe _ -> true;
      default -> false;
    };
  }

  /** The name in the object file; null under an asm label, or if it cannot be told. */
  private @Nullable String symbolName(Symbol symbol) {
    return switch (symbol) {
      case Function function when function.attributes().has("asm") -> null;
      case Function function when function.attributes().has("overloadable") ->
          Mangler.mangle(function, file.target);
      case Variable variable when variable.attributes().has("asm") -> null;
      default -> symbol.name().toString();
    };
  }

  /** The definitions that get this name without an asm label. */
  private List<Symbol> definitions(String name) {
    List<Symbol> found = new ArrayList<>();
    for (String written : Stream.of(name, sourceName(name)).distinct().toList()) {
      Symbol symbol = file.scopes.linked(Name.of(written));
      if (symbol instanceof Symbol.Overloads set) {
        found.addAll(set.functions());
      } else if (symbol != null) {
        found.add(symbol);
      }
    }
    found.removeIf(symbol -> !isDefined(symbol) || !name.equals(symbolName(symbol)));
    return found;
  }

  private static boolean isSame(Symbol a, Symbol b) {
    return a instanceof Function one
        && b instanceof Function other
        && one.first().equals(other.first());
  }

  private void clash(String label, Symbol symbol, Symbol other) {
    // Of two variables, the first silently stands for both.
    if (symbol instanceof Variable && other instanceof Variable) {
      return;
    }
    FileState.noteAt(
        file.report(
            Objects.requireNonNull(symbol.declaredAt()), AttributeMessage.SAME_MANGLED_NAME, label),
        other,
        DeclarationMessage.PREVIOUS_DEFINITION);
  }

  public void finish() {
    for (Map.Entry<String, Symbol> label : labels.entrySet()) {
      for (Symbol other : definitions(label.getKey())) {
        if (!isSame(other, label.getValue())) {
          clash(label.getKey(), label.getValue(), other);
        }
      }
    }
    Set<String> seen = new HashSet<>();
    for (Map.Entry<String, Attributes.Entry> alias : aliases.entrySet()) {
      String target = alias.getValue().texts().getFirst();
      Location at = Objects.requireNonNull(alias.getValue().at());
      if (!labels.containsKey(target) && definitions(target).isEmpty()) {
        file.report(at, DeclarationMessage.UNDEFINED_ALIAS)
            .note(at, DeclarationMessage.ALIAS_NEEDS_MANGLED_NAME);
      } else if (leadsToCycle(alias.getKey(), seen)) {
        file.report(at, AttributeMessage.ALIAS_CYCLE);
      }
    }
  }

  /** Follows a chain of aliases, no further than where an earlier chain has been. */
  private boolean leadsToCycle(String start, Set<String> seen) {
    Set<String> chain = new HashSet<>();
    String name = start;
    while (aliases.containsKey(name) && seen.add(name)) {
      chain.add(name);
      name = aliases.get(name).texts().getFirst();
    }
    return chain.contains(name);
  }

  /** An overloadable function is mangled as _Z, its name's length, its name and its parameters. */
  private static String sourceName(String symbol) {
    Matcher mangled = Pattern.compile("_ZL?([0-9]{1,6})").matcher(symbol);
    return mangled.lookingAt()
        ? symbol.substring(
            mangled.end(),
            Math.min(mangled.end() + Integer.parseInt(mangled.group(1)), symbol.length()))
        : symbol;
  }

  private static boolean isDefined(Symbol symbol) {
    return switch (symbol) {
      case Function function ->
          function.traits().defined()
              || function.attributes().has("alias")
              || function.attributes().has("ifunc");

      case Variable variable ->
          variable.storage() != Variable.Storage.DECLARED || variable.attributes().has("alias");
      default -> false;
    };
  }
}
