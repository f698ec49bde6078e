package clavail.frontend.tree;

import clavail.target.layout.Layout;
import clavail.target.types.Operator;
import clavail.target.types.Scalar;
import clavail.target.types.Shape;
import clavail.target.types.Type;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Works out the value of an expression that has no side effects, wherever Clang can. It holds no
 * state, so threads may share one.
 */
public final class Folder {
  private final Layout layout;
  private final Numbers numbers;
  private final AddressFolder addresses;
  private final Purpose purpose;

  private enum Purpose {
    VALUES,
    DEFINED_VALUES,
    BRANCHES
  }

  public Folder(Layout layout) {
    this(layout, Purpose.VALUES);
  }

  private Folder(Layout layout, Purpose purpose) {
    this.purpose = purpose;
    this.layout = layout;
    this.numbers = new Numbers(layout);
    this.addresses = new AddressFolder(this, layout);
  }

  /** A folder that gives up at undefined behaviour, such as an overflow, instead of wrapping. */
  public Folder definedOnly() {
    return new Folder(layout, Purpose.DEFINED_VALUES);
  }

  /**
   * A folder for deciding which branches are emitted. It is {@link #definedOnly}, and does not fold
   * __builtin_constant_p of a run-time value to 0, since the optimizer may yet make it 1.
   */
  public Folder forBranches() {
    return new Folder(layout, Purpose.BRANCHES);
  }

  boolean isForBranches() {
    return purpose == Purpose.BRANCHES;
  }

  public Layout layout() {
    return layout;
  }

  public Numbers numbers() {
    return numbers;
  }

  public @Nullable Boolean truth(Expr expr) {
    return Numbers.truth(fold(expr));
  }

  /** The low 64 bits of an integer's value. */
  public @Nullable Long integer(Expr expr) {
    Constant value = expr.type().isInteger() ? fold(expr) : null;
    if (value instanceof Constant.Wide wide) {
      return wide.value().longValue();
    }
    return value instanceof Constant.Int(long bits) ? bits : null;
  }

  /** An integer's mathematical value. */
  public @Nullable BigInteger exact(Expr expr) {
    Scalar type = expr.type().scalar();
    Constant value = type != null && type.isInteger() ? fold(expr) : null;
    return type != null && (value instanceof Constant.Int || value instanceof Constant.Wide)
        ? numbers.exact(value, type)
        : null;
  }

  /** Null if it is not constant, and for structs and arrays, whose elements are folded singly. */
  public @Nullable Constant fold(Expr expr) {
    return switch (expr) {
      case Expr.IntegerConstant constant -> {
        Scalar type = constant.type().scalar();
        Constant value = new Constant.Int(constant.value());
        yield type != null && layout.width(type) > 64
            ? new Constant.Wide(numbers.exact(value, type))
            : value;
      }
      case Expr.Convert convert -> convert(convert);
      case Expr.Binary binary -> binary(binary);
      case Expr.RealConstant constant -> new Constant.Real(constant.value());
      case Expr.Unary unary -> unary(unary);
      case Expr.AddressOf address -> addresses.address(address.operand());
      case Expr.Conditional conditional -> conditional(conditional);
      case Expr.VectorOf vector -> vector(vector);
      case Expr.Swizzle swizzle -> swizzle(swizzle, fold(swizzle.base()));
      case Expr.Lane lane -> lane(lane, fold(lane.base()));
      case Expr.BuiltinCall call -> BuiltinFolder.fold(call, this);
      case Expr.StatementValue(var _, var _, var body, Expr value)
          when value != null && body.items().isEmpty() ->
          fold(value);
      default -> null;
    };
  }

  /** The initializer that a value of struct type is a copy of, if that is known. */
  public @Nullable Expr contents(Expr value) {
    return addresses.initializer(value);
  }

  private @Nullable Constant convert(Expr.Convert convert) {
    Expr operand = convert.operand();
    Type type = convert.type();
    return switch (convert.kind()) {
      case LOAD -> addresses.read(operand);
      case DECAY -> addresses.address(operand);
      case NULL_POINTER -> new Constant.Address(null, 0);
      default -> {
        // Clang folds a cast between vectors, but never as_type.
        Constant value =
            convert.kind() == Expr.Conversion.BITS && !convert.explicit() ? null : fold(operand);
        yield value == null ? null : convert(convert.kind(), value, operand.type(), type);
      }
    };
  }

  private @Nullable Constant convert(Expr.Conversion kind, Constant value, Type from, Type to) {
    return switch (kind) {
      case ARITHMETIC -> {
        Scalar source = from.elementScalar();
        Scalar result = to.elementScalar();
        yield source == null
                || result == null
                || (purpose != Purpose.VALUES
                    && value instanceof Constant.Real(double real)
                    && result.isInteger()
                    && result != Scalar.BOOL
                    && !numbers.fits(real, result))
            ? null
            : eachLane(value, value, (lane, _) -> numbers.convert(lane, source, result));
      }
      case FROM_POINTER -> fromPointer(value, from, Objects.requireNonNull(to.scalar()));
      case TO_POINTER ->
          value instanceof Constant.Int(long bits)
              ? new Constant.Address(null, truncated(bits - layout.nullValue(to), to))
              : value instanceof Constant.Address ? value : null;
      case SPLAT ->
          new Constant.Lanes(Collections.nCopies(((Shape.Vector) to.shape()).length(), value));
      case BITS -> new Bits(layout, numbers).reinterpret(value, from, to);
      // Only null itself is known to be the same place in a space with another null.
      case POINTER ->
          value instanceof Constant.Address(Expr base, long offset)
                  && base == null
                  && offset != 0
                  && layout.nullValue(from) != layout.nullValue(to)
              ? null
              : value;
      case TO_VOID -> null;
      default -> value;
    };
  }

  private @Nullable Constant fromPointer(Constant value, Type from, Scalar to) {
    if (!(value instanceof Constant.Address(Expr base, long offset))) {
      return null;
    }
    if (to == Scalar.BOOL) {
      Boolean truth = Numbers.truth(value);
      return truth == null ? null : new Constant.Int(truth ? 1 : 0);
    }
    if (base == null) {
      return numbers.of(truncated(offset + layout.nullValue(from), from), to);
    }
    return layout.size(from) * 8 == layout.width(to) ? value : null;
  }

  private long truncated(long address, Type pointer) {
    return layout.size(pointer) == 4 ? address & 0xffffffffL : address;
  }

  private @Nullable Constant unary(Expr.Unary unary) {
    Constant value = tested(unary.operand());
    Scalar type = unary.type().elementScalar();
    if (value == null
        || type == null
        || (purpose != Purpose.VALUES
            && unary.operator() == Operator.NEGATE
            && (value instanceof Constant.Int || value instanceof Constant.Wide)
            && numbers.isUndefined(Operator.SUBTRACT, numbers.of(0, type), value, type))) {
      return null;
    }
    return eachLane(
        value,
        value,
        (lane, _) ->
            unary.operator() == Operator.NOT
                ? not(lane, unary.type())
                : numbers.unary(unary.operator(), lane, type));
  }

  /**
   * Clang's evaluator takes a null pointer for true where null is not 0, so testing one is left to
   * run time.
   */
  private @Nullable Constant tested(Expr operand) {
    Constant value = fold(operand);
    return value instanceof Constant.Address address
            && address.base() == null
            && layout.nullValue(operand.type()) != 0
        ? null
        : value;
  }

  private @Nullable Constant not(Constant value, Type type) {
    Boolean truth = Numbers.truth(value);
    return truth == null ? null : truthValue(!truth, type);
  }

  private @Nullable Constant binary(Expr.Binary binary) {
    Operator operator = binary.operator();
    Expr first = binary.left();
    if (operator == Operator.COMMA
        && first instanceof Expr.Convert dropped
        && dropped.type().isVoid()) {
      first = dropped.operand();
    }
    Constant left = operator.isLogical() ? tested(first) : fold(first);
    if (left == null) {
      return null;
    }
    if (operator.isLogical()
        && !binary.type().isVector()
        && Objects.equals(Numbers.truth(left), operator == Operator.OR)) {
      return truthValue(operator == Operator.OR, binary.type());
    }
    Constant right = operator.isLogical() ? tested(binary.right()) : fold(binary.right());
    if (right == null || operator == Operator.COMMA) {
      return right;
    }
    return eachLane(left, right, (a, b) -> binaryLane(binary, a, b));
  }

  private @Nullable Constant binaryLane(Expr.Binary binary, Constant left, Constant right) {
    Operator operator = binary.operator();
    if (operator.isLogical()) {
      Boolean a = Numbers.truth(left);
      Boolean b = Numbers.truth(right);
      return a == null || b == null
          ? null
          : truthValue(operator == Operator.AND ? a && b : a || b, binary.type());
    }
    Scalar type = binary.left().type().elementScalar();
    if (type == null || left instanceof Constant.Address || right instanceof Constant.Address) {
      return addresses.arithmetic(binary, left, right);
    }
    if (operator.isComparison()) {
      return truthValue(numbers.compare(operator, left, right, type), binary.type());
    }
    if (operator.isShift()) {
      // OpenCL C 6.3.j takes the count modulo the width; C leaves larger counts undefined.
      long count = numbers.exact(right, Scalar.INT).longValue() & (layout.width(type) - 1);
      right = new Constant.Int(count);
    }
    return purpose != Purpose.VALUES && numbers.isUndefined(operator, left, right, type)
        ? null
        : numbers.binary(operator, left, right, type);
  }

  /** True is 1 in a scalar and -1 in a lane of a vector. */
  Constant truthValue(boolean holds, Type type) {
    return numbers.of(
        holds ? (type.isVector() ? -1 : 1) : 0, Objects.requireNonNull(type.elementScalar()));
  }

  private @Nullable Constant conditional(Expr.Conditional conditional) {
    Expr condition = conditional.condition();
    Constant test = tested(condition);
    Boolean taken = Numbers.truth(test);
    Expr then = conditional.then();
    if (test == null || taken == null) {
      return null;
    }
    if (!taken || then != null) {
      return fold(taken && then != null ? then : conditional.otherwise());
    }
    return condition.type().isPointer()
        ? test
        : convert(Expr.Conversion.ARITHMETIC, test, condition.type(), conditional.type());
  }

  private @Nullable Constant vector(Expr.VectorOf vector) {
    List<Constant> lanes = new ArrayList<>();
    for (Expr part : vector.parts()) {
      Constant value = fold(part);
      if (value == null) {
        return null;
      }
      lanes.addAll(value instanceof Constant.Lanes inner ? inner.values() : List.of(value));
    }
    Shape.Vector shape = (Shape.Vector) vector.type().shape();
    while (lanes.size() < shape.length()) {
      lanes.add(numbers.of(0, shape.element()));
    }
    return new Constant.Lanes(lanes);
  }

  static @Nullable Constant swizzle(Expr.Swizzle swizzle, @Nullable Constant base) {
    if (!(base instanceof Constant.Lanes(List<Constant> values))
        || Collections.max(swizzle.lanes()) >= values.size()) {
      return null;
    }
    List<Constant> picked = swizzle.lanes().stream().map(values::get).toList();
    return swizzle.type().isVector() ? new Constant.Lanes(picked) : picked.getFirst();
  }

  @Nullable Constant lane(Expr.Lane lane, @Nullable Constant base) {
    Long index = integer(lane.index());
    return base instanceof Constant.Lanes(List<Constant> values)
            && index != null
            && index >= 0
            && index < values.size()
        ? values.get(index.intValue())
        : null;
  }

  private interface LaneOperation {
    @Nullable Constant apply(Constant left, Constant right);
  }

  private static @Nullable Constant eachLane(
      Constant left, Constant right, LaneOperation operation) {
    if (!(left instanceof Constant.Lanes(List<Constant> a)
        && right instanceof Constant.Lanes(List<Constant> b))) {
      return operation.apply(left, right);
    }
    List<Constant> results = new ArrayList<>(a.size());
    for (int i = 0; i < a.size(); i++) {
      Constant result = operation.apply(a.get(i), b.get(i));
      if (result == null) {
        return null;
      }
      results.add(result);
    }
    return new Constant.Lanes(results);
  }
}
