package clavail.frontend.sema.declarations;

import clavail.base.diag.InitializerMessage;
import clavail.base.source.Location;
import clavail.frontend.sema.FileState;
import clavail.frontend.sema.expressions.WrittenForm;
import clavail.frontend.syntax.Expression;
import clavail.frontend.tree.Expr;
import clavail.target.types.Scalar;
import clavail.target.types.Shape;
import clavail.target.types.Struct;
import clavail.target.types.Type;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** C99 6.7.8p19: a designator changes the part that it names, and keeps the rest. */
final class Overrides {
  private Overrides() {}

  /** Warns if an item replaces an element. One without braces replaces only a part of it. */
  static void warn(FileState file, @Nullable Expr earlier, Type type, Expression item) {
    if (earlier != null && (type.isScalar() || item instanceof Expression.Braces)) {
      report(file, WrittenForm.begin(item), earlier);
    }
  }

  /** Warns if a designator replaces more than its first element: a range, or a union's member. */
  static void warnOfOthers(
      FileState file, Expr.Aggregate whole, long first, long last, Location at) {
    boolean union = whole.type().shape() instanceof Struct struct && struct.isUnion();
    SortedMap<Long, Expr> others =
        union ? whole.elements() : whole.elements().subMap(first + 1, last + 1);
    if (!others.isEmpty() && !whole.elements().containsKey(first)) {
      report(file, at, others.firstEntry().getValue());
    }
  }

  private static void report(FileState file, Location at, Expr earlier) {
    file.report(at, InitializerMessage.OVERRIDES)
        .note(earlier.at(), InitializerMessage.PREVIOUS_INITIALIZATION);
  }

  /** The element of an aggregate that a designator reaches into, as a list of its own elements. */
  static Expr.Aggregate asList(Expr.Aggregate whole, long index, Type type, Location at) {
    Expr earlier = whole.elements().get(index);
    return earlier == null
        ? new Expr.Aggregate(at, type, new TreeMap<>(), whole.overlay(), null)
        : asList(earlier, type, at);
  }

  private static Expr.Aggregate asList(Expr earlier, Type type, Location at) {
    return switch (earlier) {
      case Expr.Aggregate list -> list;
      case Expr.StringConstant string when type.shape() instanceof Shape.Array array ->
          new Expr.Aggregate(at, type, characters(string, array));
      case Expr.Convert load when load.operand() instanceof Expr.CompoundLiteral literal ->
          asList(literal.initializer(), type, at);
      case Expr.Convert load
          when load.operand() instanceof Expr.VariableRef ref && ref.variable().isFixed() ->
          asList(Objects.requireNonNull(ref.variable().initializer()), type, at);
      default -> new Expr.Aggregate(at, type, new TreeMap<>(), true, earlier);
    };
  }

  private static SortedMap<Long, Expr> characters(Expr.StringConstant string, Shape.Array array) {
    Type unit = array.element().unqualified();
    boolean halves = unit.scalar() == Scalar.USHORT;
    int[] codes = (halves ? string.units().chars() : string.units().codePoints()).toArray();
    SortedMap<Long, Expr> elements = new TreeMap<>();
    for (int i = 0; i < codes.length && i < array.length(); i++) {
      Expr code = new Expr.IntegerConstant(string.at(), Scalar.INT.type(), codes[i]);
      elements.put(
          (long) i, new Expr.Convert(string.at(), unit, Expr.Conversion.ARITHMETIC, code, true));
    }
    return elements;
  }
}
