package clavail.frontend.sema.expressions;

import clavail.base.diag.Diagnostic;
import clavail.base.diag.ExpressionMessage;
import clavail.base.source.Location;
import clavail.frontend.sema.FileState;
import clavail.frontend.sema.declarations.Compatibility;
import clavail.frontend.syntax.Expression;
import clavail.frontend.tree.Expr;
import clavail.frontend.tree.Function;
import clavail.target.types.AddressSpace;
import clavail.target.types.Scalar;
import clavail.target.types.Shape;
import clavail.target.types.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Chooses among overloadable functions for one call, by C++'s rules as Clang extends them to C: the
 * winner is no worse than every other candidate in each argument, and better in one.
 */
final class Overloads {
  /** The rank of a conversion, best first. */
  private enum Rank {
    IDENTITY,
    QUALIFICATION,
    PROMOTION,
    CONVERSION,
    NULL_TO_VOID,
    POINTER_TO_BOOL,
    LAX_VECTOR,
    SCALAR_WIDENING,
    COMPLEX_REAL,
    ONLY_IN_C,
    INCOMPATIBLE_POINTER,
    ELLIPSIS,
    NONE
  }

  private record Candidate(Function function, List<Rank> ranks) {}

  private final FileState file;
  private final Conversions conversions;
  private final Constants constants;
  private final Assignments assignments;
  private final List<Expr> arguments;
  private final List<Expr> values = new ArrayList<>();

  /** If an argument cannot be loaded, its entry in the caller's list becomes an invalid one. */
  Overloads(
      FileState file,
      Conversions conversions,
      Constants constants,
      Assignments assignments,
      List<Expr> arguments) {
    this.file = file;
    this.conversions = conversions;
    this.constants = constants;
    this.assignments = assignments;
    this.arguments = arguments;
  }

  /** The function that the call means; null once an error has been reported. */
  @Nullable Function resolve(Expression.Identifier name, List<Function> functions) {
    for (int i = 0; i < arguments.size(); i++) {
      Expr value = conversions.value(arguments.get(i));
      if (value.type().isInvalid()) {
        arguments.set(i, value);
        return null;
      }
      values.add(value);
    }
    Function found = winner(functions);
    boolean library = file.scopes.lookup(name.name()) == null;
    if (library && file.target.hasProfiles() && (found == null || !file.library.declares(found))) {
      // The candidates were presumed, and it matters after all which of them the devices have.
      functions = file.library.overloads(name.name());
      found = functions.size() == 1 ? functions.getFirst() : winner(functions);
    }
    if (found == null) {
      Diagnostic error = refuse(name, functions);
      if (library) {
        explain(error, name, functions);
      }
    }
    return found;
  }

  private @Nullable Function winner(List<Function> functions) {
    for (Function function : functions) {
      if (isExact(function.signature())) {
        return function;
      }
    }
    List<Function> best = unbeaten(functions);
    return best.size() == 1 ? best.getFirst() : null;
  }

  private Diagnostic refuse(Expression.Identifier name, List<Function> functions) {
    List<Function> rivals = unbeaten(functions);
    Diagnostic error =
        file.report(
            name.at(),
            rivals.isEmpty()
                ? ExpressionMessage.NO_MATCHING_FUNCTION
                : ExpressionMessage.AMBIGUOUS_CALL,
            name.name());
    noteAll(error, rivals.isEmpty() ? functions : rivals);
    return error;
  }

  /** Finds what would have made a call to the library work: an extension, or a float literal. */
  private void explain(Diagnostic error, Expression.Identifier name, List<Function> declared) {
    List<Function> wanted = new ArrayList<>();
    for (Function absent : file.library.everyOverload(name.name())) {
      List<Rank> ranks = declared.contains(absent) ? null : ranks(absent.signature());
      if (ranks != null && !ranks.contains(Rank.INCOMPATIBLE_POINTER) && isUnconverted(absent)) {
        wanted.add(absent);
      }
    }
    if (!wanted.isEmpty()) {
      file.library.explain(error, wanted);
      return;
    }
    List<Expr> written = List.copyOf(values);
    values.replaceAll(DoubleLiterals::asFloat);
    if (winner(declared) != null) {
      written.forEach(value -> DoubleLiterals.suggest(error, value));
    }
  }

  /** Whether it takes the reals and vectors as they are: sqrt(1) does not lack the one for half. */
  private boolean isUnconverted(Function function) {
    List<Type> types = function.signature().parameters();
    for (int i = 0; i < types.size(); i++) {
      Type type = types.get(i);
      boolean strict = type.isVector() || (type.isArithmetic() && (i == 0 || !type.isInteger()));
      if (strict && !type.sameShape(values.get(i).type())) {
        return false;
      }
    }
    return true;
  }

  private boolean isExact(Shape.Signature signature) {
    List<Type> types = signature.parameters();
    boolean exact = types.size() == values.size() && !signature.variadic();
    for (int i = 0; exact && i < types.size(); i++) {
      exact = types.get(i).sameShape(values.get(i).type());
    }
    return exact;
  }

  /** The best viable function, and those that it is not better than. */
  private List<Function> unbeaten(List<Function> functions) {
    List<Candidate> viable = new ArrayList<>();
    Candidate best = null;
    for (Function function : functions) {
      List<Rank> ranks = ranks(function.signature());
      if (ranks != null) {
        viable.add(new Candidate(function, ranks));
        best = best == null || isBetter(viable.getLast(), best) ? viable.getLast() : best;
      }
    }
    List<Function> rivals = new ArrayList<>();
    for (Candidate other : viable) {
      if (!isBetter(Objects.requireNonNull(best), other)) {
        rivals.add(other.function());
      }
    }
    return rivals;
  }

  private void noteAll(Diagnostic error, List<Function> functions) {
    for (Function function : functions) {
      // The library has up to hundreds, so they are listed only under the flag of Clang's own
      // tests.
      Location at =
          function.declaredAt() == null && file.language.has("-fdeclare-opencl-builtins")
              ? error.at()
              : function.declaredAt();
      if (at != null && (function.declaredAt() != null || takesCount(function.signature()))) {
        error.note(
            at,
            ExpressionMessage.CANDIDATE,
            obstacle(function.signature(), function.declaredAt() == null));
      }
    }
  }

  private String obstacle(Shape.Signature signature, boolean library) {
    int wanted = signature.parameters().size();
    if (!takesCount(signature)) {
      return " not viable: requires "
          + wanted
          + (wanted == 1 ? " argument" : " arguments")
          + ", but "
          + values.size()
          + (values.size() == 1 ? " was" : " were")
          + " provided";
    }
    for (int i = 0; i < wanted; i++) {
      Type type = signature.parameters().get(i);
      if (rank(type, values.get(i)) == Rank.NONE) {
        String ordinal = (i + 1) + (i < 3 ? List.of("st", "nd", "rd").get(i) : "th");
        return " not viable: no known conversion from "
            + arguments.get(i).type()
            + " to "
            + (file.openCl() && !library ? type.in(AddressSpace.PRIVATE) : type)
            + " for "
            + ordinal
            + " argument";
      }
    }
    return "";
  }

  private boolean takesCount(Shape.Signature signature) {
    int wanted = signature.parameters().size();
    return values.size() == wanted
        || (values.size() > wanted && (signature.variadic() || !signature.prototyped()));
  }

  private @Nullable List<Rank> ranks(Shape.Signature signature) {
    if (!takesCount(signature)) {
      return null;
    }
    List<Rank> ranks = new ArrayList<>(values.size());
    for (int i = 0; i < values.size(); i++) {
      Rank rank =
          i < signature.parameters().size()
              ? rank(signature.parameters().get(i), values.get(i))
              : Rank.ELLIPSIS;
      if (rank == Rank.NONE) {
        return null;
      }
      ranks.add(rank);
    }
    return ranks;
  }

  private boolean isBetter(Candidate a, Candidate b) {
    // A candidate that needs an incompatible pointer loses to one that does not, whatever the rest.
    boolean better = false;
    for (int i = 0; i < values.size(); i++) {
      boolean bad = a.ranks().get(i) == Rank.INCOMPATIBLE_POINTER;
      if (bad != (b.ranks().get(i) == Rank.INCOMPATIBLE_POINTER)) {
        if (bad) {
          return false;
        }
        better = true;
      }
    }
    return better || hasBetterRanks(a, b);
  }

  private boolean hasBetterRanks(Candidate a, Candidate b) {
    boolean better = false;
    for (int i = 0; i < values.size(); i++) {
      int order = a.ranks().get(i).compareTo(b.ranks().get(i));
      if (order == 0
          && a.ranks().get(i).compareTo(Rank.CONVERSION) <= 0
          && values.get(i).type().isPointer()
          && !constants.isNullPointer(values.get(i))) {
        order =
            byQualifiers(
                a.function().signature().parameters().get(i),
                b.function().signature().parameters().get(i));
      }
      if (order > 0) {
        return false;
      }
      better |= order < 0;
    }
    return better;
  }

  /** Of two pointers to the same type, the less qualified is better. */
  private int byQualifiers(Type first, Type second) {
    Type a = first.pointee();
    Type b = second.pointee();
    return a == null || b == null || !similar(a, b)
        ? 0
        : Boolean.compare(includes(a, b), includes(b, a));
  }

  private boolean includes(Type outer, Type inner) {
    return (inner.qualifiers() & ~outer.qualifiers()) == 0
        && conversions.spaceContains(outer.space(), inner.space());
  }

  private static boolean similar(Type a, Type b) {
    return a.with(0, AddressSpace.NONE).sameShape(b.with(0, AddressSpace.NONE));
  }

  private Rank rank(Type to, Expr value) {
    Type from = value.type();
    if (from.sameShape(to) || assignments.isZeroHandle(to, value)) {
      return Rank.IDENTITY;
    }
    if (to.isArithmetic() && from.isArithmetic()) {
      if (to.shape() instanceof Shape.Complex != from.shape() instanceof Shape.Complex) {
        return Rank.COMPLEX_REAL;
      }
      return isPromotion(to, value) ? Rank.PROMOTION : Rank.CONVERSION;
    }
    Assignments.Fit fit = assignments.fit(to, value);
    if (fit != Assignments.Fit.FITS) {
      return switch (fit) {
        case DISCARDS_QUALIFIERS, POINTER_SIGN, OTHER_POINTER -> Rank.INCOMPATIBLE_POINTER;
        default -> Rank.NONE;
      };
    }
    return switch (to.shape()) {
      case Shape.Vector wanted when from.shape() instanceof Shape.Vector given ->
          Compatibility.sameLanes(wanted, given) ? Rank.CONVERSION : Rank.LAX_VECTOR;
      case Shape.Vector _ -> Rank.SCALAR_WIDENING;
      case Shape.Pointer(Type wanted) when constants.isNullPointer(value) ->
          wanted.isVoid() && from.isPointer() ? Rank.NULL_TO_VOID : Rank.CONVERSION;
      case Shape.Pointer(Type wanted) when from.shape() instanceof Shape.Pointer(Type given) ->
          !includes(wanted, given) || (given.isVoid() && !wanted.isVoid())
              ? Rank.ONLY_IN_C
              : similar(wanted, given) ? Rank.QUALIFICATION : Rank.CONVERSION;
      case Shape.Opaque _ ->
          constants.strictInteger(value) != null ? Rank.CONVERSION : Rank.ONLY_IN_C;
      default -> from.isPointer() ? Rank.POINTER_TO_BOOL : Rank.CONVERSION;
    };
  }

  private boolean isPromotion(Type to, Expr value) {
    Shape from = value.type().shape();
    return conversions.promoted(value).sameShape(to)
        || (from == Scalar.FLOAT && to.shape() == Scalar.DOUBLE)
        || ((from == Scalar.FLOAT || from == Scalar.DOUBLE)
            && (to.shape() == Scalar.LONG_DOUBLE || to.shape() == Scalar.FLOAT128));
  }
}
