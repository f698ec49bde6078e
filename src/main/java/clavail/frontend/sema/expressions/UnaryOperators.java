package clavail.frontend.sema.expressions;

import clavail.base.diag.ExpressionMessage;
import clavail.base.diag.OpenClMessage;
import clavail.base.source.Location;
import clavail.frontend.sema.Context;
import clavail.frontend.syntax.Expression;
import clavail.frontend.tree.Expr;
import clavail.frontend.tree.Variable;
import clavail.target.types.Operator;
import clavail.target.types.Scalar;
import clavail.target.types.Shape;
import clavail.target.types.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** C99 6.5.3: the prefix operators that store nothing. */
public final class UnaryOperators {
  private final Context cx;

  public UnaryOperators(Context cx) {
    this.cx = cx;
  }

  Expr check(Expression.Unary written) {
    Operator operator = written.operator();
    Location at = written.at();
    Expr operand =
        operator == Operator.ADDRESS
                && WrittenForm.bare(written.operand()) instanceof Expression.Subscript element
            ? cx.members.subscript(element, true)
            : cx.expressions.check(written.operand());
    if (cx.dialect.isHandle(operand.type())
        || (cx.openCl()
            && operator != Operator.ADDRESS
            && operand.type().shape() instanceof Shape.Atomic)) {
      return invalid(at, operand);
    }
    if (operator == Operator.ADDRESS) {
      return operand.type().isInvalid() || OverloadSets.is(operand)
          ? operand
          : address(at, cx.casts.asObject(operand));
    }
    if (operator == Operator.REAL || operator == Operator.IMAGINARY) {
      return part(at, operator, operand);
    }
    Expr value = cx.conversions.value(operand);
    if (value.type().isInvalid()) {
      return value;
    }
    return switch (operator) {
      case DEREFERENCE -> dereference(at, value);
      case NOT -> not(at, value);
      default -> arithmetic(at, operator, cx.conversions.promote(value));
    };
  }

  Expr invalid(Location at, Expr operand) {
    return cx.fail(operand, at, ExpressionMessage.INVALID_OPERAND, operand.type());
  }

  private Expr arithmetic(Location at, Operator operator, Expr value) {
    Type type = value.type();
    Scalar element = type.elementScalar();
    boolean valid =
        operator == Operator.COMPLEMENT
            ? (element != null && element.isInteger()) || type.shape() instanceof Shape.Complex
            : type.isArithmetic() || type.isVector();
    if (!valid) {
      return invalid(at, value);
    }
    if (operator == Operator.NEGATE) {
      cx.warnings.values.negation(at, value);
    }
    return operator == Operator.PLUS
        ? new Expr.Convert(at, type, Expr.Conversion.NONE, value, false)
        : new Expr.Unary(at, type, operator, value);
  }

  private Expr not(Location at, Expr value) {
    Type type = value.type();
    Scalar element = type.elementScalar();
    if ((!type.isScalar() && !Conversions.isExtended(type))
        || (element != null && element.isReal() && cx.dialect.before(120))) {
      return invalid(at, value);
    }
    cx.warnings.conditions.tested(value);
    return new Expr.Unary(
        at,
        type.isVector() ? cx.vectorOperands.mask(type) : Scalar.INT.type(),
        Operator.NOT,
        value);
  }

  private Expr dereference(Location at, Expr pointer) {
    Type pointee = pointer.type().pointee();
    if (pointee == null) {
      return cx.fail(pointer, at, ExpressionMessage.INDIRECTION_NEEDS_POINTER, pointer.type());
    }
    if (pointee.isVoid()) {
      cx.reportIfEvaluated(at, ExpressionMessage.VOID_DEREFERENCE, pointer.type());
    }
    return new Expr.Dereference(at, pointee, pointer);
  }

  public Expr address(Location at, Expr operand) {
    Type type = operand.type();
    if (type.isFunction()) {
      return cx.conversions.value(operand);
    }
    if (!operand.isLvalue() && !(operand instanceof Expr.Dereference)) {
      return cx.fail(operand, at, ExpressionMessage.ADDRESS_OF_RVALUE, type);
    }
    String obstacle = obstacle(operand);
    if (obstacle != null) {
      return cx.fail(operand, at, ExpressionMessage.ADDRESS_NOT_ALLOWED, obstacle);
    }
    if (cx.openCl()
        && operand instanceof Expr.VariableRef ref
        && cx.identifiers.isCaptured(ref.variable())) {
      return cx.fail(operand, at, OpenClMessage.ADDRESS_OF_CAPTURE);
    }
    return new Expr.AddressOf(at, type.pointer(), operand);
  }

  private static @Nullable String obstacle(Expr place) {
    return switch (place) {
      case Expr.Swizzle _, Expr.Lane _ -> "vector element";
      case Expr.Member member ->
          member.field().isBitField() ? "bit-field" : obstacle(member.base());
      case Expr.VariableRef ref ->
          ref.variable().storage() == Variable.Storage.REGISTER ? "register variable" : null;
      default -> null;
    };
  }

  private Expr part(Location at, Operator operator, Expr operand) {
    Type type = operand.type();
    if (!type.isArithmetic()) {
      return type.isInvalid()
          ? operand
          : cx.fail(
              operand, at, ExpressionMessage.INVALID_COMPLEX_OPERAND, type, operator.spelling());
    }
    Type part = Conversions.realPart(type).with(type.qualifiers(), type.space());
    if (!operand.isLvalue()) {
      return new Expr.Unary(at, part, operator, operand);
    }
    return new Expr.Dereference(
        at, part, new Expr.Other(at, part.pointer(), "part of a complex number", List.of(operand)));
  }
}
