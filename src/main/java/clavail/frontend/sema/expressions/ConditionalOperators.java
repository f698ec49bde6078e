package clavail.frontend.sema.expressions;

import clavail.base.diag.ExpressionMessage;
import clavail.base.diag.OpenClMessage;
import clavail.base.diag.StatementMessage;
import clavail.base.source.Location;
import clavail.frontend.sema.Context;
import clavail.frontend.sema.declarations.Compatibility;
import clavail.frontend.syntax.Expression;
import clavail.frontend.tree.Expr;
import clavail.target.types.AddressSpace;
import clavail.target.types.Scalar;
import clavail.target.types.Shape;
import clavail.target.types.Type;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** C99 6.5.15, OpenCL C 6.3.i and __builtin_choose_expr. */
public final class ConditionalOperators {
  private final Context cx;

  public ConditionalOperators(Context cx) {
    this.cx = cx;
  }

  Expr choose(Expression.Choose written) {
    Expr condition = cx.expressions.value(written.condition());
    BigInteger test = cx.constants.strictInteger(condition);
    if (test == null && !condition.type().isInvalid()) {
      cx.report(WrittenForm.caret(written.condition()), StatementMessage.CHOICE_NOT_CONSTANT);
    }
    boolean first = test == null || test.signum() != 0;
    Expr then =
        first ? cx.expressions.check(written.then()) : cx.expressions.unevaluated(written.then());
    Expr otherwise =
        first
            ? cx.expressions.unevaluated(written.otherwise())
            : cx.expressions.check(written.otherwise());
    return test == null
        ? new Expr.Invalid(written.at(), List.of(then, otherwise))
        : first ? then : otherwise;
  }

  Expr check(Expression.Conditional written) {
    Location at = written.at();
    Expr condition = cx.expressions.value(written.condition());
    Expr then =
        written.then() == null
            ? cx.conversions.promote(condition)
            : arm(written.then(), condition, false);
    Expr otherwise = arm(written.otherwise(), condition, true);
    List<Expr> parts =
        written.then() == null
            ? List.of(condition, otherwise)
            : List.of(condition, then, otherwise);
    boolean broken =
        condition.type().isInvalid() || then.type().isInvalid() || otherwise.type().isInvalid();

    Type type =
        broken || !accepts(at, condition, then, otherwise)
            ? Type.INVALID
            : condition.type().isVector()
                ? laneWise(at, condition, then, otherwise)
                : common(at, then, otherwise);
    if (cx.openCl() && !condition.type().isVector()) {
      refuseBlockCall(written.then(), then, type);
      refuseBlockCall(written.otherwise(), otherwise, type);
    }
    if (type.isInvalid()) {
      return new Expr.Invalid(condition.at(), parts);
    }
    cx.warnings.conditional(written, condition, then, otherwise);
    return new Expr.Conditional(
        condition.at(),
        type,
        condition,
        written.then() == null ? null : convert(then, type),
        convert(otherwise, type));
  }

  /** Clang means to refuse blocks, and also refuses a call to one that needs no conversion. */
  private void refuseBlockCall(@Nullable Expression written, Expr arm, Type result) {
    if (written instanceof Expression.Call
        && arm instanceof Expr.Call call
        && call.callee().type().shape() instanceof Shape.Block
        && arm.type().sameShape(result)) {
      cx.report(arm.at(), OpenClMessage.BLOCK_IN_CONDITIONAL);
    }
  }

  private Expr arm(Expression written, Expr condition, boolean skippedWhen) {
    int mark = cx.runtimeWarningMark();
    Expr value = cx.expressions.value(written);
    cx.dropRuntimeWarnings(mark, condition, skippedWhen);
    return value;
  }

  private Expr convert(Expr value, Type type) {
    if (type.isVoid()) {
      return value.type().isVoid()
          ? value
          : Conversions.implicit(type, Expr.Conversion.TO_VOID, value);
    }
    return type.isVector()
        ? cx.vectorOperands.widen(value, type)
        : cx.assignments.apply(type, value);
  }

  private boolean accepts(Location at, Expr condition, Expr then, Expr otherwise) {
    Type type = condition.type();
    Scalar element = type.elementScalar();
    if (cx.openCl()
        && (then.type().shape() instanceof Shape.Block
            || otherwise.type().shape() instanceof Shape.Block)) {
      for (Expr arm : List.of(then, otherwise)) {
        if (arm.type().shape() instanceof Shape.Block) {
          cx.report(arm.at(), OpenClMessage.BLOCK_IN_CONDITIONAL);
        }
      }
    } else if (element != null
        && element.isReal()
        && (cx.openCl() || Conversions.isExtended(type))) {
      cx.report(at, OpenClMessage.REAL_CONDITION, type);
    } else if (!type.isScalar()
        && !(cx.openCl() ? type.isVector() : Conversions.isExtended(type))) {
      cx.report(at, ExpressionMessage.SCALAR_REQUIRED, type);
    } else {
      return true;
    }
    return false;
  }

  private Type laneWise(Location at, Expr condition, Expr then, Expr otherwise) {
    Shape.Vector test = (Shape.Vector) condition.type().shape();
    boolean scalars = !then.type().isVector() && !otherwise.type().isVector();
    for (Expr arm : List.of(then, otherwise)) {
      if (scalars && !arm.type().isInteger() && !arm.type().isReal()) {
        return cx.failType(at, OpenClMessage.NUMBER_REQUIRED, arm.type());
      }
    }
    Type type =
        scalars
            ? cx.conversions.common(then.type(), otherwise.type())
            : cx.vectorOperands.common(at, then, otherwise);
    Scalar element = type.elementScalar();
    if (element == null) {
      return Type.INVALID;
    }
    if (!scalars && Conversions.lanes(type) != test.length()) {
      return cx.failType(at, OpenClMessage.CONDITION_LENGTH, condition.type(), type);
    }
    if (cx.layout.width(element) != cx.layout.width(test.element())
        && test.element() != Scalar.BOOL) {
      Object result =
          scalars ? "(vector of " + test.length() + " '" + element.spelling() + "' values)" : type;
      return cx.failType(at, OpenClMessage.CONDITION_ELEMENT_SIZE, condition.type(), result);
    }
    return scalars ? Type.of(new Shape.Vector(element, test.length(), true)) : type;
  }

  private Type common(Location at, Expr then, Expr otherwise) {
    Type a = then.type();
    Type b = otherwise.type();
    if (a.isVector() || b.isVector()) {
      return cx.vectorOperands.common(at, then, otherwise);
    }
    if (a.isArithmetic() && b.isArithmetic()) {
      return cx.conversions.common(
          cx.conversions.promoted(then), cx.conversions.promoted(otherwise));
    }
    if (a.isVoid() || b.isVoid()) {
      return Scalar.VOID.type();
    }
    if (a.sameShape(b)
        || (a.isScalar() && !a.isArithmetic() && cx.constants.isNullPointer(otherwise))) {
      return a;
    }
    if (b.isScalar() && !b.isArithmetic() && cx.constants.isNullPointer(then)) {
      return b;
    }
    if (a.shape() instanceof Shape.Pointer(Type first)
        && b.shape() instanceof Shape.Pointer(Type second)) {
      return cx.conversions.spacesOverlap(first, second)
          ? pointee(at, a, b, first, second).pointer()
          : cx.pointerOperands
              .disjoint(
                  at,
                  "conditional operator with the second and third operands of type",
                  then,
                  otherwise)
              .type();
    }
    if ((a.isPointer() && b.isInteger()) || (a.isInteger() && b.isPointer())) {
      cx.report(at, ExpressionMessage.POINTER_INTEGER_MISMATCH, a, b);
      return a.isPointer() ? a : b;
    }
    return cx.failType(at, ExpressionMessage.INCOMPATIBLE_ARMS, a, b);
  }

  private Type pointee(Location at, Type a, Type b, Type first, Type second) {
    Type pointee = Scalar.VOID.type();
    if (!first.isVoid() && !second.isVoid()) {
      if (Compatibility.compatibleShapes(first, second)) {
        pointee = Compatibility.composite(second, first);
      } else {
        cx.report(at, ExpressionMessage.POINTER_MISMATCH, a, b);
      }
    }
    AddressSpace space =
        cx.conversions.spaceContains(first.space(), second.space())
            ? first.space()
            : second.space();
    return pointee.with(first.qualifiers() | second.qualifiers(), space);
  }
}
