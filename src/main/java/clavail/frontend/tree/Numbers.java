package clavail.frontend.tree;

import clavail.target.layout.Layout;
import clavail.target.types.Operator;
import clavail.target.types.Scalar;
import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** C's arithmetic on constant integers and reals. Null means that the result is undefined. */
public final class Numbers {
  private final Layout layout;

  Numbers(Layout layout) {
    this.layout = layout;
  }

  /** Rounds to the precision of a real type. */
  public static double round(double value, Scalar type) {
    return switch (type) {
      case FLOAT -> (float) value;
      case HALF, FLOAT16 -> roundTo(value, 11, -24, 65504.0);
      case BFLOAT16 -> roundTo(value, 8, -133, 0x1.fep127);
      default -> value;
    };
  }

  /** In one step, since rounding to float first can round twice. */
  private static double roundTo(double value, int digits, int leastExponent, double largest) {
    int unit = Math.max(Math.getExponent(value) - digits + 1, leastExponent);
    double rounded = Math.scalb(Math.rint(Math.scalb(value, -unit)), unit);
    return Math.abs(rounded) > largest ? Math.copySign(Double.POSITIVE_INFINITY, value) : rounded;
  }

  /** The mathematical value of an integer constant of this type. */
  public BigInteger exact(Constant integer, Scalar type) {
    if (integer instanceof Constant.Wide wide) {
      return wide.value();
    }
    long bits = ((Constant.Int) integer).value();
    BigInteger value = BigInteger.valueOf(bits);
    return bits < 0 && !layout.isSigned(type) ? value.add(BigInteger.ONE.shiftLeft(64)) : value;
  }

  public Constant wrap(BigInteger value, Scalar type) {
    int width = layout.width(type);
    if (width <= 64) {
      return new Constant.Int(wrap(value.longValue(), type));
    }
    BigInteger modulus = BigInteger.ONE.shiftLeft(width);
    BigInteger low = value.mod(modulus);
    return new Constant.Wide(
        layout.isSigned(type) && low.testBit(width - 1) ? low.subtract(modulus) : low);
  }

  public long wrap(long value, Scalar type) {
    int spare = Math.max(64 - layout.width(type), 0);
    return layout.isSigned(type) ? value << spare >> spare : value << spare >>> spare;
  }

  Constant of(long value, Scalar type) {
    if (type.isReal()) {
      return new Constant.Real((double) value);
    }
    return layout.width(type) <= 64
        ? new Constant.Int(wrap(value, type))
        : wrap(BigInteger.valueOf(value), type);
  }

  static @Nullable Boolean truth(@Nullable Constant value) {
    return switch (value) {
      case Constant.Int integer -> integer.value() != 0;
      case Constant.Wide wide -> wide.value().signum() != 0;
      case Constant.Real real -> real.value() != 0;
      case Constant.Address address when !address.isWeak() ->
          address.base() != null || address.offset() != 0;
      case null, default -> null;
    };
  }

  @Nullable Constant convert(Constant value, Scalar from, Scalar to) {
    if (value instanceof Constant.Address) {
      return layout.width(from) == layout.width(to) && to.isInteger() ? value : null;
    }
    if (to == Scalar.BOOL) {
      return new Constant.Int(Boolean.TRUE.equals(truth(value)) ? 1 : 0);
    }
    if (value instanceof Constant.Real(double real)) {
      return to.isReal() ? new Constant.Real(round(real, to)) : truncate(real, to);
    }
    if (value instanceof Constant.Int(long bits) && to.isInteger() && layout.width(to) <= 64) {
      return new Constant.Int(wrap(bits, to));
    }
    BigInteger exact = exact(value, from);
    if (to.isInteger()) {
      return wrap(exact, to);
    }
    return new Constant.Real(
        to == Scalar.FLOAT ? exact.floatValue() : round(exact.doubleValue(), to));
  }

  /** Whether an integer type holds the whole part of a real. */
  public boolean fits(double value, Scalar integer) {
    int width = integer == Scalar.BOOL ? 1 : layout.width(integer);
    boolean signed = layout.isSigned(integer);
    double limit = Math.scalb(1.0, signed ? width - 1 : width);
    return value < limit && value > (signed ? -limit - 1 : -1);
  }

  /** Out of range is undefined in C; Clang saturates. */
  private Constant truncate(double value, Scalar to) {
    boolean signed = layout.isSigned(to);
    BigInteger limit = BigInteger.ONE.shiftLeft(layout.width(to) - (signed ? 1 : 0));
    BigInteger whole =
        Double.isNaN(value)
            ? BigInteger.ZERO
            : new BigDecimal(Math.clamp(value, -0x1p130, 0x1p130)).toBigInteger();
    return wrap(
        whole.min(limit.subtract(BigInteger.ONE)).max(signed ? limit.negate() : BigInteger.ZERO),
        to);
  }

  @Nullable Constant unary(Operator operator, Constant value, Scalar type) {
    if (operator == Operator.REAL || operator == Operator.IMAGINARY) {
      return operator == Operator.REAL ? value : of(0, type);
    }
    if (value instanceof Constant.Real(double real)) {
      return operator == Operator.NEGATE ? new Constant.Real(-real) : null;
    }
    if (value instanceof Constant.Address) {
      return null;
    }
    return switch (operator) {
      case NEGATE -> wrap(exact(value, type).negate(), type);
      case COMPLEMENT -> wrap(exact(value, type).not(), type);
      default -> null;
    };
  }

  boolean compare(Operator operator, Constant left, Constant right, Scalar type) {
    if (left instanceof Constant.Real(double a) && right instanceof Constant.Real(double b)) {
      boolean unordered = Double.isNaN(a) || Double.isNaN(b);
      return unordered
          ? operator == Operator.NOT_EQUAL
          : holds(operator, a < b ? -1 : a > b ? 1 : 0);
    }
    return holds(operator, exact(left, type).compareTo(exact(right, type)));
  }

  public static boolean holds(Operator comparison, int order) {
    return switch (comparison) {
      case LESS -> order < 0;
      case GREATER -> order > 0;
      case LESS_EQUAL -> order <= 0;
      case GREATER_EQUAL -> order >= 0;
      case EQUAL -> order == 0;
      default -> order != 0;
    };
  }

  /** The right operand of a shift must already be within the width. */
  @Nullable Constant binary(Operator operator, Constant left, Constant right, Scalar type) {
    if (left instanceof Constant.Real(double a) && right instanceof Constant.Real(double b)) {
      double result =
          switch (operator) {
            case ADD -> a + b;
            case SUBTRACT -> a - b;
            case MULTIPLY -> a * b;
            default -> a / b;
          };
      return new Constant.Real(round(result, type));
    }
    BigInteger result = unbounded(operator, exact(left, type), exact(right, type));
    return result == null ? null : wrap(result, type);
  }

  /**
   * Whether {@link #binary} overflows a signed type, shifts a negative number left or gives NaN.
   */
  boolean isUndefined(Operator operator, Constant left, Constant right, Scalar type) {
    if (type.isReal()) {
      return binary(operator, left, right, type) instanceof Constant.Real(double real)
          && Double.isNaN(real);
    }
    if (!layout.isSigned(type)) {
      return false;
    }
    BigInteger first = exact(left, type);
    BigInteger result =
        unbounded(
            operator == Operator.REMAINDER ? Operator.DIVIDE : operator, first, exact(right, type));
    // A shift may go into the sign bit, though not past it.
    return result != null
        && (operator == Operator.SHIFT_LEFT
            ? first.signum() < 0 || result.bitLength() > layout.width(type)
            : result.bitLength() >= layout.width(type));
  }

  /** The result before it is wrapped into a type. */
  public static @Nullable BigInteger unbounded(Operator operator, BigInteger a, BigInteger b) {
    return switch (operator) {
      case ADD -> a.add(b);
      case SUBTRACT -> a.subtract(b);
      case MULTIPLY -> a.multiply(b);
      case DIVIDE -> b.signum() == 0 ? null : a.divide(b);
      case REMAINDER -> b.signum() == 0 ? null : a.remainder(b);
      case SHIFT_LEFT -> a.shiftLeft(b.intValue());
      case SHIFT_RIGHT -> a.shiftRight(b.intValue());
      case BIT_AND -> a.and(b);
      case BIT_OR -> a.or(b);
      case BIT_XOR -> a.xor(b);
      default -> null;
    };
  }
}
