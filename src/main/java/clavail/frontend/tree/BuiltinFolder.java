package clavail.frontend.tree;

import clavail.target.layout.Layout;
import clavail.target.types.Scalar;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Folds calls to the builtins that Clang evaluates when compiling. */
final class BuiltinFolder {
  private static final String PREFIX = "__builtin_";

  // The bits of __builtin_isfpclass's mask, which are LLVM's.
  private static final int SIGNALING = 0x001;
  private static final int NAN = 0x003;
  private static final int INFINITE = 0x204;
  private static final int NORMAL = 0x108;
  private static final int SUBNORMAL = 0x090;
  private static final int ZERO = 0x060;

  private final Folder folder;
  private final Expr.BuiltinCall call;
  private final String name;

  private BuiltinFolder(Expr.BuiltinCall call, Folder folder, String name) {
    this.folder = folder;
    this.call = call;
    this.name = name;
  }

  static @Nullable Constant fold(Expr.BuiltinCall call, Folder folder) {
    if (call.builtin().targetSpecific() || !call.builtin().has('E')) {
      return null;
    }
    String name = call.builtin().name().toString();
    return new BuiltinFolder(
            call, folder, name.startsWith(PREFIX) ? name.substring(PREFIX.length()) : name)
        .fold();
  }

  private @Nullable Constant fold() {
    if (name.equals("constant_p")) {
      boolean known = !call.arguments().isEmpty();
      return known || !folder.isForBranches() ? flag(known) : null;
    }
    if (name.startsWith("inf") || name.startsWith("huge_val")) {
      return call.type().isReal() ? new Constant.Real(Double.POSITIVE_INFINITY) : null;
    }
    List<Constant> values = new ArrayList<>();
    for (Expr argument : call.arguments()) {
      Constant value = folder.fold(argument);
      if (value == null) {
        return null;
      }
      values.add(value);
    }
    if (values.isEmpty()) {
      return null;
    }
    if (name.startsWith("elementwise_")) {
      return elementwise(name.substring(name.indexOf('_') + 1), values);
    }
    if (name.startsWith("reduce_")) {
      return reduce(name.substring(name.indexOf('_') + 1), values.getFirst());
    }
    return switch (name) {
      case "expect", "expect_with_probability", "__arithmetic_fence", "launder" ->
          values.getFirst();
      case "shufflevector" -> shuffle(values);
      case "fpclassify" -> classify(values);
      case "__atomic_always_lock_free", "__atomic_is_lock_free", "__c11_atomic_is_lock_free" ->
          lockFree(values.getFirst());
      default ->
          switch (values.getFirst()) {
            case Constant.Real real -> ofReals(real.value(), values);
            case Constant.Int _, Constant.Wide _ -> ofIntegers(name, values, result());
            case Constant.Address _ -> ofTexts(values);
            default -> null;
          };
    };
  }

  private Scalar result() {
    return Objects.requireNonNullElse(call.type().elementScalar(), Scalar.VOID);
  }

  private Scalar operand(int index) {
    return Objects.requireNonNullElse(
        call.arguments().get(index).type().elementScalar(), Scalar.VOID);
  }

  private static Constant flag(boolean holds) {
    return new Constant.Int(holds ? 1 : 0);
  }

  /** Whether atomics of this size are lock-free, if all targets agree; null otherwise. */
  private static @Nullable Constant lockFree(Constant size) {
    return size instanceof Constant.Int(long bytes) && bytes == 1 ? flag(true) : null;
  }

  private @Nullable Constant ofReals(double x, List<Constant> values) {
    double y = values.getLast() instanceof Constant.Real(double last) ? last : 0;
    if (result().isReal()) {
      if (name.startsWith("fmin") || name.startsWith("fmax")) {
        double chosen = name.startsWith("fmin") ? Math.min(x, y) : Math.max(x, y);
        return new Constant.Real(Double.isNaN(x) ? y : Double.isNaN(y) ? x : chosen);
      }
      if (name.startsWith("copysign")) {
        return new Constant.Real(Math.copySign(x, y));
      }
      return name.startsWith("fabs") ? new Constant.Real(Math.abs(x)) : null;
    }
    int kind = classOf(x, operand(0));
    return switch (name) {
      case "isnan" -> flag((kind & NAN) != 0);
      case "issignaling" -> flag(kind == SIGNALING);
      case "isinf" -> flag((kind & INFINITE) != 0);
      case "isinf_sign" -> new Constant.Int(Double.isInfinite(x) ? (long) Math.signum(x) : 0);
      case "isfinite" -> flag((kind & (NAN | INFINITE)) == 0);
      case "isnormal" -> flag((kind & NORMAL) != 0);
      case "issubnormal" -> flag((kind & SUBNORMAL) != 0);
      case "iszero" -> flag((kind & ZERO) != 0);
      case "isfpclass" ->
          values.getLast() instanceof Constant.Int(long mask) ? flag((kind & mask) != 0) : null;
      case "signbit", "signbitf", "signbitl" -> flag(Double.doubleToRawLongBits(x) < 0);
      case "isless" -> flag(x < y);
      case "islessequal" -> flag(x <= y);
      case "isgreater" -> flag(x > y);
      case "isgreaterequal" -> flag(x >= y);
      case "islessgreater" -> flag(x < y || x > y);
      case "isunordered" -> flag(Double.isNaN(x) || Double.isNaN(y));
      default -> null;
    };
  }

  private static int classOf(double x, Scalar type) {
    long bits = Double.doubleToRawLongBits(x);
    if (Double.isNaN(x)) {
      return (bits >> 51 & 1) == 0 ? SIGNALING : NAN - SIGNALING;
    }
    double leastNormal =
        switch (type) {
          case HALF, FLOAT16 -> 0x1p-14;
          case FLOAT, BFLOAT16 -> Float.MIN_NORMAL;
          case DOUBLE -> Double.MIN_NORMAL;
          default -> 0;
        };
    int both =
        Double.isInfinite(x)
            ? INFINITE
            : x == 0 ? ZERO : Math.abs(x) < leastNormal ? SUBNORMAL : NORMAL;
    return bits < 0 ? Integer.lowestOneBit(both) : Integer.highestOneBit(both);
  }

  private @Nullable Constant classify(List<Constant> values) {
    int[] order = {NAN, INFINITE, NORMAL, SUBNORMAL, ZERO};
    for (int i = 0; i < order.length; i++) {
      if (values.getLast() instanceof Constant.Real(double x)
          && (classOf(x, operand(order.length)) & order[i]) != 0) {
        return values.get(i);
      }
    }
    return null;
  }

  private @Nullable Constant ofIntegers(String operation, List<Constant> values, Scalar type) {
    List<BigInteger> operands = new ArrayList<>();
    for (Constant value : values) {
      if (!(value instanceof Constant.Int) && !(value instanceof Constant.Wide)) {
        return null;
      }
      operands.add(
          folder
              .numbers()
              .exact(value, operand(Math.min(operands.size(), call.arguments().size() - 1))));
    }
    Layout layout = folder.layout();
    BigInteger exact =
        BuiltinIntegers.apply(
            operation, operands, layout.width(operand(0)), layout.isSigned(operand(0)));
    return exact == null || !type.isInteger() ? null : folder.numbers().wrap(exact, type);
  }

  private @Nullable Constant elementwise(String operation, List<Constant> values) {
    if (values.getFirst() instanceof Constant.Lanes first) {
      List<Constant> lanes = new ArrayList<>();
      for (int i = 0; i < first.values().size(); i++) {
        List<Constant> column = new ArrayList<>();
        for (Constant value : values) {
          column.add(((Constant.Lanes) value).values().get(i));
        }
        Constant lane = elementwise(operation, column);
        if (lane == null) {
          return null;
        }
        lanes.add(lane);
      }
      return new Constant.Lanes(lanes);
    }
    if (!(values.getFirst() instanceof Constant.Real(double x))) {
      return ofIntegers(operation, values, result());
    }
    if (operation.equals("fma")
        && values.get(1) instanceof Constant.Real(double y)
        && values.get(2) instanceof Constant.Real(double z)) {
      return new Constant.Real(
          result() == Scalar.FLOAT
              ? Math.fma((float) x, (float) y, (float) z)
              : Numbers.round(Math.fma(x, y, z), result()));
    }
    return operation.equals("abs") ? new Constant.Real(Math.abs(x)) : null;
  }

  private @Nullable Constant reduce(String operation, Constant vector) {
    List<Constant> lanes = ((Constant.Lanes) vector).values();
    Constant total = result().isInteger() ? lanes.getFirst() : null;
    for (int i = 1; total != null && i < lanes.size(); i++) {
      total = ofIntegers(operation, List.of(total, lanes.get(i)), result());
    }
    return total;
  }

  private static @Nullable Constant shuffle(List<Constant> values) {
    List<Constant> both = new ArrayList<>(((Constant.Lanes) values.get(0)).values());
    both.addAll(((Constant.Lanes) values.get(1)).values());
    List<Constant> lanes = new ArrayList<>();
    for (Constant index : values.subList(2, values.size())) {
      if (!(index instanceof Constant.Int(long lane)) || lane < 0) {
        return null;
      }
      lanes.add(both.get((int) lane));
    }
    return lanes.isEmpty() ? null : new Constant.Lanes(lanes);
  }

  private @Nullable Constant ofTexts(List<Constant> values) {
    String text = text(values.getFirst());
    if (text == null) {
      return null;
    }
    if (name.startsWith("nan")) {
      return nan(text);
    }
    String other = values.size() == 2 ? text(values.getLast()) : null;
    if (name.equals("strcmp") && other != null) {
      return new Constant.Int(Integer.signum(text.compareTo(other)));
    }
    return name.equals("strlen") ? new Constant.Int(text.length()) : null;
  }

  /** A signaling NaN would not survive the conversion to a narrower type, so it is not folded. */
  private @Nullable Constant nan(String payload) {
    if (!payload.isEmpty() && !payload.equals("0")) {
      return null;
    }
    return new Constant.Real(
        name.startsWith("nans") ? Double.longBitsToDouble(0x7ff4L << 48) : Double.NaN);
  }

  /** The characters up to the first NUL, if the address is within a string literal. */
  private static @Nullable String text(Constant value) {
    if (value instanceof Constant.Address(Expr.StringConstant literal, long offset)
        && offset >= 0
        && offset <= literal.units().length()) {
      int end = literal.units().indexOf('\0', (int) offset);
      return literal.units().substring((int) offset, end < 0 ? literal.units().length() : end);
    }
    return null;
  }
}
