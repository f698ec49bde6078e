package clavail.frontend.sema.expressions;

import clavail.base.diag.ExpressionMessage;
import clavail.base.diag.SuspicionMessage;
import clavail.base.source.Location;
import clavail.frontend.sema.FileState;
import clavail.frontend.sema.declarations.Compatibility;
import clavail.frontend.sema.declarations.DeclaratorResolver;
import clavail.frontend.sema.declarations.Tags;
import clavail.frontend.tree.Expr;
import clavail.target.types.Operator;
import clavail.target.types.Scalar;
import clavail.target.types.Shape;
import clavail.target.types.Type;
import java.util.List;
import java.util.Objects;

/** C99 6.5.6, 6.5.8 and 6.5.9: sums, differences and comparisons of pointers. */
public final class PointerOperands {
  private final FileState file;
  private final Conversions conversions;
  private final Constants constants;
  private final Assignments assignments;

  public PointerOperands(
      FileState file, Conversions conversions, Constants constants, Assignments assignments) {
    this.file = file;
    this.conversions = conversions;
    this.constants = constants;
    this.assignments = assignments;
  }

  /** Applies a binary operator to two values, of which at least one is not a number. */
  Expr combine(Location at, Operator operator, Expr left, Expr right) {
    Type a = left.type();
    Type b = right.type();
    if (operator.isComparison()) {
      return compare(at, operator, left, right);
    }
    if (operator == Operator.SUBTRACT && a.isPointer() && b.isPointer()) {
      return difference(at, left, right);
    }
    boolean forward =
        a.isPointer()
            && b.isInteger()
            && (operator == Operator.ADD || operator == Operator.SUBTRACT);
    if (!forward && !(operator == Operator.ADD && a.isInteger() && b.isPointer())) {
      return BinaryOperators.invalid(file, at, left, right);
    }
    Type pointer = forward ? a : b;
    if (!canStep(at, pointer)) {
      return new Expr.Invalid(left.at(), List.of(left, right));
    }
    return new Expr.Binary(
        left.at(), pointer, operator, conversions.promote(left), conversions.promote(right));
  }

  boolean canStep(Location at, Type pointer) {
    Type pointee = Objects.requireNonNull(pointer.pointee());
    if (pointee.isVoid()) {
      file.report(at, ExpressionMessage.VOID_POINTER_ARITHMETIC);
    } else if (!pointee.isComplete()) {
      Tags.noteForward(
          file.report(at, ExpressionMessage.INCOMPLETE_POINTER_ARITHMETIC, pointee), pointee);
      return false;
    }
    return true;
  }

  private Expr difference(Location at, Expr left, Expr right) {
    Type a = Objects.requireNonNull(left.type().pointee());
    Type b = Objects.requireNonNull(right.type().pointee());
    if (!Compatibility.compatibleShapes(a, b)) {
      return BinaryOperators.fail(file, at, ExpressionMessage.POINTERS_NOT_COMPATIBLE, left, right);
    }
    if (!conversions.spacesOverlap(a, b)) {
      return disjoint(at, "arithmetic operation with operands of type", left, right);
    }
    if (!canStep(at, left.type())) {
      return new Expr.Invalid(left.at(), List.of(left, right));
    }
    if (a.isComplete()
        && !a.isFunction()
        && !DeclaratorResolver.isVariableLength(a)
        && file.layout.size(a) == 0) {
      file.report(at, SuspicionMessage.ZERO_SIZE_DIFFERENCE, a.unqualified());
    }
    return meet(Operator.SUBTRACT, file.layout.ptrdiffType(), left, right);
  }

  Expr disjoint(Location at, String operation, Expr left, Expr right) {
    return file.fail(
        List.of(left, right),
        at,
        ExpressionMessage.DISJOINT_ADDRESS_SPACES,
        operation,
        left.type(),
        right.type());
  }

  private Expr compare(Location at, Operator operator, Expr left, Expr right) {
    Type a = left.type();
    Type b = right.type();
    boolean ordering = BinaryOperators.isOrdering(operator);
    boolean anyNull = constants.isNullPointer(left) || constants.isNullPointer(right);
    if (a.shape() instanceof Shape.Pointer(Type first)
        && b.shape() instanceof Shape.Pointer(Type second)) {
      if (!Compatibility.compatibleShapes(first, second)
          && (ordering || !(first.isVoid() || second.isVoid()))) {
        file.report(at, ExpressionMessage.DISTINCT_POINTERS, a, b);
      }
      if (file.openCl() && !anyNull && !conversions.spacesOverlap(first, second)) {
        return disjoint(at, "comparison between", left, right);
      }
    } else if ((a.isPointer() && b.isInteger()) || (a.isInteger() && b.isPointer())) {
      if (!constants.isNullPointer(a.isInteger() ? left : right)) {
        file.report(
            at,
            ordering
                ? ExpressionMessage.ORDERED_POINTER_AND_INTEGER
                : ExpressionMessage.POINTER_AND_INTEGER,
            a,
            b);
      }
    } else if (ordering || !comparesHandles(a, b, anyNull)) {
      return BinaryOperators.invalid(file, at, left, right);
    }
    return meet(operator, Scalar.INT, left, right);
  }

  private static boolean comparesHandles(Type a, Type b, boolean anyNull) {
    Shape handle = a.isInteger() ? b.shape() : a.shape();
    if (handle instanceof Shape.Block || handle.equals(Shape.Opaque.QUEUE)) {
      return anyNull || a.sameShape(b);
    }
    return handle.equals(Shape.Opaque.CLK_EVENT) && a.sameShape(b);
  }

  /**
   * Brings both operands to one type. A null constant takes the other's type, and otherwise the
   * wider address space wins.
   */
  private Expr meet(Operator operator, Scalar result, Expr left, Expr right) {
    Type a = left.type().pointee();
    Type b = right.type().pointee();
    boolean toRight =
        left.type().isInteger()
            || (b != null
                && (constants.isNullPointer(left)
                    || (a != null
                        && !constants.isNullPointer(right)
                        && !conversions.spaceContains(a.space(), b.space()))));
    Type type = toRight ? right.type() : left.type();
    return new Expr.Binary(
        left.at(),
        result.type(),
        operator,
        assignments.apply(type, left),
        assignments.apply(type, right));
  }
}
