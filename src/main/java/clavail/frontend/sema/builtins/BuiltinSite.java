package clavail.frontend.sema.builtins;

import clavail.base.diag.BuiltinMessage;
import clavail.base.diag.ExpressionMessage;
import clavail.base.diag.Message;
import clavail.base.source.Location;
import clavail.database.Builtin;
import clavail.frontend.sema.Context;
import clavail.frontend.sema.expressions.Assignments;
import clavail.frontend.sema.expressions.Conversions;
import clavail.frontend.sema.expressions.WrittenForm;
import clavail.frontend.syntax.Expression;
import clavail.frontend.tree.Constant;
import clavail.frontend.tree.Expr;
import clavail.frontend.tree.Function;
import clavail.target.Target;
import clavail.target.layout.Layout;
import clavail.target.types.AddressSpace;
import clavail.target.types.Language;
import clavail.target.types.Scalar;
import clavail.target.types.Shape;
import clavail.target.types.Type;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One call to a builtin while it is checked. Arguments are converted in place, and the first error
 * ends the check by throwing {@link Refused}, so that each builtin's rules read straight down.
 */
final class BuiltinSite {
  /** Ends the check of a call, once an error has been reported. */
  static final class Refused extends RuntimeException {
    private static final long serialVersionUID = 1;

    private Refused() {
      super(null, null, false, false);
    }
  }

  private final Context cx;
  private final Builtin builtin;
  private final String name;
  private final Expression.Call written;
  private final List<Expr> arguments;

  BuiltinSite(Context cx, Builtin builtin, Expression.Call written, List<Expr> arguments) {
    this.cx = cx;
    this.builtin = builtin;
    this.name = builtin.name().toString();
    this.written = written;
    this.arguments = arguments;
  }

  Builtin builtin() {
    return builtin;
  }

  String name() {
    return name;
  }

  Location at() {
    return WrittenForm.begin(written);
  }

  Target target() {
    return cx.target;
  }

  Layout layout() {
    return cx.layout;
  }

  Language language() {
    return cx.language;
  }

  boolean supports(String extension) {
    return cx.query.supports(extension);
  }

  /** The function that makes the call; null at file scope. */
  @Nullable Function caller() {
    return cx.body() == null ? null : cx.body().function;
  }

  int count() {
    return arguments.size();
  }

  Expr argument(int index) {
    return arguments.get(index);
  }

  Expr result(Type type) {
    return new Expr.BuiltinCall(at(), type, builtin, arguments);
  }

  void expect(int count) {
    expectBetween(count, count, "");
  }

  void expectBetween(int least, int most) {
    expectBetween(least, most, "at most ");
  }

  private void expectBetween(int least, int most, String bound) {
    if (count() < least) {
      throw refuse(written.close(), BuiltinMessage.BUILTIN_TOO_FEW_ARGUMENTS, least, count());
    }
    if (count() > most) {
      throw refuse(most, BuiltinMessage.BUILTIN_TOO_MANY_ARGUMENTS, bound + most, count());
    }
  }

  void expectAtLeast(int least) {
    if (count() < least) {
      throw refuse(
          written.close(), BuiltinMessage.BUILTIN_TOO_FEW_ARGUMENTS, "at least " + least, count());
    }
  }

  /** Loads or decays an argument. */
  Expr value(int index) {
    return replace(index, cx.conversions.value(argument(index)));
  }

  Expr address(int index) {
    return cx.unary.address(at(), argument(index));
  }

  Expr promote(int index) {
    return replace(index, cx.conversions.promote(value(index)));
  }

  /** As {@link #value}, but C's __fp16, which is only a storage format, becomes float. */
  Expr realValue(int index) {
    return value(index).type().isReal() ? promote(index) : argument(index);
  }

  Type common(Type left, Type right) {
    return cx.conversions.common(left, right);
  }

  /** Converts an argument to another arithmetic type, with no warnings. */
  void convert(int index, Type to) {
    replace(index, cx.conversions.arithmetic(value(index), to));
  }

  /** Keeps an argument's bits or address and gives it another type. */
  void reinterpret(int index, Type to, Expr.Conversion kind) {
    if (!value(index).type().sameShape(to)) {
      replace(index, Conversions.implicit(to, kind, argument(index)));
    }
  }

  boolean hasSameBits(int index, Type type) {
    return cx.conversions.sameBits(value(index).type(), type);
  }

  /** Converts an argument as for a parameter of this type. */
  void pass(int index, Type to) {
    replace(
        index, cx.assignments.convert(to, argument(index), Assignments.Action.PASS, begin(index)));
  }

  /** Passes an argument by reference: it must be an object of exactly this type. */
  void bind(int index, Type type) {
    Expr object = argument(index);
    if (object.type().isInvalid()) {
      throw new Refused();
    }
    if (!object.isLvalue() || !object.type().sameShape(type) || object.type().qualifiers() != 0) {
      String what = object.isLvalue() ? "value of unrelated type" : "temporary of type";
      throw refuse(index, BuiltinMessage.REFERENCE_MISMATCH, type, what, object.type());
    }
    if (object.type().space() != AddressSpace.NONE) {
      throw refuse(index, BuiltinMessage.REFERENCE_SPACE, type, object.type());
    }
    replace(index, new Expr.AddressOf(object.at(), type.pointer(), object));
  }

  /** Checks the count and converts every argument, as for any function. */
  void passAll(Shape.Signature signature) {
    if (!cx.calls.hasRightCount(written, signature, null, "function")
        || !cx.calls.convert(written, signature, null, arguments)) {
      throw new Refused();
    }
  }

  private Expr replace(int index, Expr converted) {
    arguments.set(index, converted);
    if (converted.type().isInvalid()) {
      throw new Refused();
    }
    return converted;
  }

  /** The value of an argument that is an integer constant expression. */
  @Nullable Long known(int index) {
    BigInteger exact = cx.constants.strictInteger(argument(index));
    return exact == null ? null : exact.longValue();
  }

  /** Like {@link #known}, but also replaces a constant argument by its number. */
  @Nullable Long freeze(int index) {
    Expr argument = value(index);
    Long number = known(index);
    if (number != null) {
      arguments.set(index, new Expr.IntegerConstant(argument.at(), argument.type(), number));
    }
    return number;
  }

  long constant(int index) {
    Long number = freeze(index);
    if (number == null) {
      throw refuse(ExpressionMessage.CONSTANT_ARGUMENT, name);
    }
    return number;
  }

  /** Requires a constant as loosely as an array's length does: anything that folds will do. */
  void foldedConstant(int index) {
    Expr argument = value(index);
    BigInteger exact = cx.constants.integer(argument, begin(index));
    if (exact == null) {
      throw new Refused();
    }
    arguments.set(
        index, new Expr.IntegerConstant(argument.at(), argument.type(), exact.longValue()));
  }

  /** Whether a constant argument is in range. If not, it is an error only in code that can run. */
  boolean constantWithin(int index, long low, long high) {
    long number = constant(index);
    boolean within = number >= low && number <= high;
    if (!within) {
      cx.reportIfRun(at(), BuiltinMessage.BUILTIN_ARGUMENT_RANGE, number, low, high);
    }
    return within;
  }

  @Nullable Constant fold(int index) {
    return cx.folder.fold(value(index));
  }

  boolean isSigned(int index) {
    Scalar scalar = argument(index).type().scalar();
    return scalar != null && cx.layout.isSigned(scalar);
  }

  boolean isNull(int index) {
    return cx.constants.isNullPointer(argument(index));
  }

  void warn(Location where, Message message, Object... details) {
    cx.report(where, message, details);
  }

  Refused refuse(Location where, Message message, Object... details) {
    cx.report(where, message, details);
    return new Refused();
  }

  Refused refuse(Message message, Object... details) {
    return refuse(at(), message, details);
  }

  Refused refuse(int index, Message message, Object... details) {
    return refuse(begin(index), message, details);
  }

  /** Reports that an argument has the wrong kind of type. It must be one of the first three. */
  Refused refuseKind(int index, String wanted) {
    String ordinal = List.of("1st", "2nd", "3rd").get(index);
    return refuse(index, BuiltinMessage.ARGUMENT_KIND, ordinal, wanted, argument(index).type());
  }

  private Location begin(int index) {
    return WrittenForm.begin(written.arguments().get(index));
  }
}
