package clavail.frontend.sema.expressions;

import clavail.base.diag.ExpressionMessage;
import clavail.base.diag.Message;
import clavail.base.diag.OpenClMessage;
import clavail.base.source.Location;
import clavail.frontend.sema.Context;
import clavail.frontend.sema.FileState;
import clavail.frontend.syntax.Expression;
import clavail.frontend.tree.Expr;
import clavail.target.types.Operator;
import clavail.target.types.Scalar;
import clavail.target.types.Shape;
import clavail.target.types.Type;
import java.util.List;

/** C99 6.5.5 to 6.5.14, and the comma. Vectors and pointers are sent on to their own classes. */
public final class BinaryOperators {
  private final Context cx;

  public BinaryOperators(Context cx) {
    this.cx = cx;
  }

  Expr check(Expression.Binary written) {
    Operator operator = written.operator();
    Expr left = cx.expressions.check(written.left());
    int mark = cx.runtimeWarningMark();
    Expr right = cx.expressions.check(written.right());
    if (!acceptsOperands(written.at(), left, right, false)) {
      return new Expr.Invalid(left.at(), List.of(left, right));
    }
    if (operator == Operator.COMMA) {
      cx.warnings.syntax.unusedLeftOfComma(written.left(), left);
      Expr value = cx.conversions.value(right);
      return new Expr.Binary(left.at(), value.type(), operator, cx.conversions.value(left), value);
    }
    Expr first = cx.conversions.value(left);
    if (operator.isLogical()) {
      cx.dropRuntimeWarnings(mark, first, operator == Operator.OR);
    }
    Expr result = combine(written.at(), operator, first, cx.conversions.value(right));
    if (result instanceof Expr.Binary done) {
      cx.warnings.binary(written, done, left, right);
    }
    return result;
  }

  /** OpenCL C 6.9 and 6.13.11: no operator applies to a handle or an atomic object. */
  boolean acceptsOperands(Location at, Expr left, Expr right, boolean assigning) {
    Type a = left.type();
    Type b = right.type();
    if (a.isInvalid() || b.isInvalid()) {
      return false;
    }
    if (!cx.openCl() || (a.shape() instanceof Scalar && b.shape() instanceof Scalar)) {
      return true;
    }
    boolean atomic = a.shape() instanceof Shape.Atomic || b.shape() instanceof Shape.Atomic;
    if (atomic && assigning) {
      cx.report(at, OpenClMessage.ATOMIC_INIT, "assigned");
      return false;
    }
    if (atomic || cx.dialect.isHandle(a) || cx.dialect.isHandle(b)) {
      cx.report(at, ExpressionMessage.INVALID_OPERANDS, a, b);
      return false;
    }
    return true;
  }

  /**
   * Applies an operator to two values. The result is a {@link Expr.Binary} unless it is invalid.
   */
  Expr combine(Location at, Operator operator, Expr left, Expr right) {
    Type a = left.type();
    Type b = right.type();
    if (a.isInvalid() || b.isInvalid()) {
      return new Expr.Invalid(left.at(), List.of(left, right));
    }
    if (a.isVector() || b.isVector()) {
      cx.warnings.conversions.widened(a.isVector() ? right : left, a.isVector() ? a : b);
      return cx.vectorOperands.combine(at, operator, left, right);
    }
    if (operator.isLogical()) {
      boolean real = (a.isReal() || b.isReal()) && cx.dialect.before(120);
      return a.isScalar() && b.isScalar() && !real
          ? new Expr.Binary(left.at(), Scalar.INT.type(), operator, left, right)
          : invalid(cx, at, left, right);
    }
    if (!a.isArithmetic() || !b.isArithmetic()) {
      return cx.pointerOperands.combine(at, operator, left, right);
    }
    if (needsIntegers(operator)
        ? !a.isInteger() || !b.isInteger()
        : isOrdering(operator) && (isComplex(a) || isComplex(b))) {
      return invalid(cx, at, left, right);
    }
    Conversions conversions = cx.conversions;
    if (operator.isShift()) {
      Expr shifted = conversions.promote(left);
      return new Expr.Binary(
          left.at(), shifted.type(), operator, shifted, conversions.promote(right));
    }
    Type common = conversions.common(conversions.promoted(left), conversions.promoted(right));
    if (common.isReal()) {
      cx.warnings.conversions.toReal(left, common);
      cx.warnings.conversions.toReal(right, common);
    }
    return new Expr.Binary(
        left.at(),
        operator.isComparison() ? Scalar.INT.type() : common,
        operator,
        conversions.arithmetic(left, common),
        conversions.arithmetic(right, common));
  }

  static boolean needsIntegers(Operator operator) {
    return switch (operator) {
      case REMAINDER, SHIFT_LEFT, SHIFT_RIGHT, BIT_AND, BIT_XOR, BIT_OR -> true;
      default -> false;
    };
  }

  public static boolean isOrdering(Operator operator) {
    return operator.isComparison() && operator != Operator.EQUAL && operator != Operator.NOT_EQUAL;
  }

  private static boolean isComplex(Type type) {
    return type.shape() instanceof Shape.Complex;
  }

  static Expr invalid(FileState file, Location at, Expr left, Expr right) {
    return file.fail(
        List.of(left, right),
        at,
        ExpressionMessage.INVALID_OPERANDS,
        Conversions.asWritten(left).type(),
        Conversions.asWritten(right).type());
  }

  /** Reports a message whose arguments are the operands' types. */
  static Expr fail(FileState file, Location at, Message message, Expr left, Expr right) {
    return file.fail(List.of(left, right), at, message, left.type(), right.type());
  }
}
