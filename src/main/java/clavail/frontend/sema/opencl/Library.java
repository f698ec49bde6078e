package clavail.frontend.sema.opencl;

import clavail.base.diag.Diagnostic;
import clavail.base.source.Name;
import clavail.base.source.NameMap;
import clavail.database.FeatureExpression;
import clavail.database.rows.LanguageRows.ConditionalText;
import clavail.frontend.tree.Function;
import clavail.frontend.tree.Symbol;
import clavail.target.Target;
import clavail.target.TargetQuery;
import clavail.target.types.Enumeration;
import clavail.target.types.Language;
import clavail.target.types.Type;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one file sees of the OpenCL library and of the target's own type names. A name's conditions
 * are put to the target only when that name is used, so that processors split as rarely as can be.
 */
public final class Library {
  private final TargetQuery query;
  private final @Nullable LibraryCatalog catalog;
  private final NameMap<Symbol> symbols;
  private final NameMap<List<Function>> overloads;
  private final IdentityHashMap<FeatureExpression, Boolean> answers = new IdentityHashMap<>();
  private @Nullable Predicate<Name> macros;
  private Map<Name, List<Function>> lookedUp = new HashMap<>();

  public Library(TargetQuery query) {
    this(
        query,
        query.target().language().isOpenCl() ? LibraryCatalog.of(query.target()) : null,
        new NameMap<>(),
        new NameMap<>());
  }

  private Library(
      TargetQuery query,
      @Nullable LibraryCatalog catalog,
      NameMap<Symbol> symbols,
      NameMap<List<Function>> overloads) {
    this.query = query;
    this.catalog = catalog;
    this.symbols = symbols;
    this.overloads = overloads;
  }

  /** For a file that goes on from here. The query must be a copy of this one's. */
  public Library copy(TargetQuery copied) {
    return new Library(copied, catalog, symbols.copy(), overloads.copy());
  }

  /**
   * Lets the file's own macros decide which functions there are, as they do in Clang: defining
   * cl_khr_subgroup_shuffle declares sub_group_shuffle. A copy must be told again.
   */
  public void consult(Predicate<Name> isDefined) {
    macros = isDefined;
  }

  /**
   * The first look at a function fixes its overloads, whatever macros change later. Each look is
   * noted in this map, with an empty list if it fixed none.
   */
  public void noteLookUpsIn(Map<Name, List<Function>> notes) {
    lookedUp = notes;
  }

  /**
   * Repeats a look that was noted for another file. Returns whether it ends the same. On devices it
   * fixes nothing, since reading might only have presumed the overloads.
   */
  public boolean repeatLookUp(Name name, List<Function> noted) {
    List<Function> fixed = overloads.get(name);
    if (noted.isEmpty()) {
      return fixed == null;
    }
    return noted.equals(query.target().hasProfiles() ? fixed : overloads(name));
  }

  /** The typedef or enumerator of this name. */
  public @Nullable Symbol lookup(Name name) {
    Symbol symbol = symbols.get(name);
    if (symbol == null) {
      symbol = find(name);
      if (symbol != null) {
        symbols.put(name, symbol);
      }
    }
    return symbol;
  }

  private @Nullable Symbol find(Name name) {
    if (catalog != null) {
      for (LibraryCatalog.Guarded<Symbol> symbol : catalog.symbols(name)) {
        if (holdsOnTarget(symbol.conditions())) {
          return symbol.value();
        }
      }
    }
    Type type = query.target().builtinType(name);
    return type == null ? null : new Symbol.Typedef(name, null, type);
  }

  /** The library's {@code enum NAME}, such as memory_order. */
  public @Nullable Enumeration enumeration(Name tag) {
    return lookup(tag) instanceof Symbol.Typedef typedef
            && typedef.type().shape() instanceof Enumeration enumeration
        ? enumeration
        : null;
  }

  /** The library's functions of this name; empty if it has none. */
  public List<Function> overloads(Name name) {
    List<Function> found = overloads.get(name);
    if (found != null) {
      lookedUp.put(name, found);
      return found;
    }
    List<LibraryCatalog.Guarded<Function>> candidates = candidates(name);
    if (candidates.isEmpty()) {
      return List.of();
    }
    // A #define since the last look may have changed an answer.
    answers.clear();
    List<Function> declared = new ArrayList<>(candidates.size());
    for (LibraryCatalog.Guarded<Function> candidate : candidates) {
      if (holds(candidate.conditions())) {
        declared.add(candidate.value());
      }
    }
    found = List.copyOf(declared);
    overloads.put(name, found.isEmpty() ? null : found);
    lookedUp.put(name, found);
    return found;
  }

  /** Clang lets a program's own name hide the library's function. A vendor's header does not. */
  public boolean isDeclaredByHeader(Name name) {
    return query.target().hasProfiles()
        && !candidates(name).isEmpty()
        && query.runtimeDoes("declares-library")
        && !overloads(name).isEmpty();
  }

  /** Whether the library has a function of this name, under any condition. */
  public static boolean knows(Target target, Name name) {
    return target.language().isOpenCl() && !LibraryCatalog.of(target).functions(name).isEmpty();
  }

  /** Every function name under any condition, sorted. It is slow: for suggestions and tests. */
  public List<String> functionNames() {
    return catalog == null ? List.of() : catalog.functionNames();
  }

  /**
   * Every overload on any device, if the devices at hand have the first; otherwise none. A call
   * that picks one from these need ask only {@link #declares}, so sin(x) on a float does not split
   * the devices by whether they have half and double. Processors seldom differ so, and get none.
   */
  public List<Function> presumedOverloads(Name name) {
    if (!query.target().hasProfiles() || overloads.get(name) != null) {
      return List.of();
    }
    List<LibraryCatalog.Guarded<Function>> all = candidates(name);
    answers.clear();
    lookedUp.put(name, List.of());
    return all.size() > 1 && holds(all.getFirst().conditions()) ? everyOverload(name) : List.of();
  }

  /** Whatever their conditions. */
  public List<Function> everyOverload(Name name) {
    List<LibraryCatalog.Guarded<Function>> all = candidates(name);
    return new AbstractList<>() {
      @Override
      public Function get(int index) {
        return all.get(index).value();
      }

      @Override
      public int size() {
        return all.size();
      }
    };
  }

  /** Whether the devices have one of {@link #everyOverload}. */
  public boolean declares(Function overload) {
    return holds(conditions(overload));
  }

  /** Adds to an error why the devices have none of these overloads. */
  public void explain(Diagnostic error, List<Function> wanted) {
    LibraryCauses.explain(
        error,
        "for these arguments, '" + wanted.getFirst().name() + "'",
        wanted.stream().map(this::conditions).toList(),
        query);
  }

  /** What a device must meet to have one of {@link #everyOverload}. */
  @SuppressWarnings("ReferenceEquality") // The catalog makes each overload once.
  public List<FeatureExpression> conditions(Function overload) {
    for (LibraryCatalog.Guarded<Function> candidate : candidates(overload.name())) {
      if (candidate.value() == overload) {
        return candidate.conditions();
      }
    }
    throw new IllegalArgumentException("not of the library: " + overload.name());
  }

  /** Those of the first type, constant, function or macro of this name; empty if there is none. */
  List<FeatureExpression> conditions(Name name) {
    if (catalog == null || !query.target().language().library()) {
      return List.of();
    }
    if (!catalog.symbols(name).isEmpty()) {
      return catalog.symbols(name).getFirst().conditions();
    }
    if (!candidates(name).isEmpty()) {
      return candidates(name).getFirst().conditions();
    }
    return Stream.of(ConditionalText.MACRO, ConditionalText.MACRO_FUNCTION)
        .flatMap(kind -> query.target().database().find(kind, name).stream())
        .limit(1)
        .map(ConditionalText::condition)
        .toList();
  }

  private List<LibraryCatalog.Guarded<Function>> candidates(Name name) {
    Language language = query.target().language();
    return catalog == null || !(language.library() || language.has("-fdeclare-opencl-builtins"))
        ? List.of()
        : catalog.functions(name);
  }

  private boolean holds(List<FeatureExpression> conditions) {
    for (int i = 0; i < conditions.size(); i++) {
      FeatureExpression condition = conditions.get(i);
      Boolean answer = answers.get(condition);
      if (answer == null) {
        answer = condition.holds(this::isTrue);
        answers.put(condition, answer);
      }
      if (!answer) {
        return false;
      }
    }
    return true;
  }

  private boolean isTrue(String atom) {
    return (macros != null && (atom.startsWith("_") || atom.startsWith("cl_")))
        ? macros.test(Name.of(atom))
        : query.holds(FeatureExpression.parse(atom));
  }

  /** Types are declared before the file begins, so its macros have no say. */
  private boolean holdsOnTarget(List<FeatureExpression> conditions) {
    for (FeatureExpression condition : conditions) {
      if (!query.holds(condition)) {
        return false;
      }
    }
    return true;
  }
}
