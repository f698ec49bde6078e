package clavail.frontend.sema.expressions;

import clavail.base.diag.ExpressionMessage;
import clavail.base.diag.OpenClMessage;
import clavail.base.source.Location;
import clavail.frontend.sema.Context;
import clavail.frontend.syntax.Expression;
import clavail.frontend.tree.Expr;
import clavail.frontend.tree.Variable;
import clavail.target.types.AddressSpace;
import clavail.target.types.Operator;
import clavail.target.types.Scalar;
import clavail.target.types.Shape;
import clavail.target.types.Struct;
import clavail.target.types.Type;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** C99 6.5.16 and 6.5.2.4: the operators that modify an object. */
public final class Stores {
  private final Context cx;

  public Stores(Context cx) {
    this.cx = cx;
  }

  Expr assignment(Expression.Assignment written) {
    Location at = written.at();
    Operator operator = written.operator();
    cx.provenance.innerStores++;
    Expr target = cx.casts.asObject(cx.expressions.check(written.target()));
    Expr source = cx.expressions.check(written.value());
    if (!cx.binary.acceptsOperands(at, target, source, operator == null)) {
      return new Expr.Invalid(target.at(), List.of(target, source));
    }
    if (operator != null) {
      return update(at, operator, target, source);
    }
    if (!isModifiable(at, target)) {
      return new Expr.Invalid(target.at(), List.of(target, source));
    }
    if (cx.dialect.forbidsValue(target.type())) {
      return cx.fail(
          List.of(target, source), at, OpenClMessage.HALF_STORE, target.type().unqualified());
    }
    Expr value = cx.assignments.convert(target.type(), source, Assignments.Action.ASSIGN, at);
    if (value.type().isInvalid()) {
      return new Expr.Invalid(target.at(), List.of(target, value));
    }
    cx.warnings.assignment(written, target, source);
    return new Expr.Assign(target.at(), result(target), target, value);
  }

  private static Type result(Expr target) {
    return (target.type().shape() instanceof Shape.Atomic atomic ? atomic.value() : target.type())
        .unqualified();
  }

  /** Checks a compound assignment such as {@code a += b} by the rules for {@code a = a + b}. */
  private Expr update(Location at, Operator operator, Expr target, Expr source) {
    Expr combined =
        cx.binary.combine(at, operator, cx.conversions.value(target), cx.conversions.value(source));
    if (!(combined instanceof Expr.Binary operation)) {
      return combined;
    }
    if (!isModifiable(at, target)) {
      return new Expr.Invalid(target.at(), List.of(target, source));
    }
    cx.warnings.values.arithmetic(at, operation);
    Type type = result(target);
    if (cx.assignments.fit(type, operation) != Assignments.Fit.FITS) {
      Expr converted =
          cx.assignments.convert(target.type(), operation, Assignments.Action.ASSIGN, at);
      return converted.type().isInvalid()
          ? converted
          : new Expr.Other(target.at(), type, "compound assignment", List.of(converted));
    }
    return new Expr.Update(
        target.at(), type, operator, target, operation.right(), operation.left().type(), false);
  }

  Expr step(Expression.Step written) {
    Location at = written.at();
    cx.provenance.innerStores++;
    Expr target = cx.casts.asObject(cx.expressions.check(written.operand()));
    if (target.type().isInvalid()) {
      return target;
    }
    if (cx.dialect.isHandle(target.type())
        || (cx.openCl() && target.type().shape() instanceof Shape.Atomic)) {
      return cx.unary.invalid(at, target);
    }
    Type type = result(target);
    if (!type.isArithmetic()
        && !type.isPointer()
        && !(cx.openCl() && VectorOperands.hasIntegers(type))) {
      return cx.fail(
          target,
          at,
          ExpressionMessage.CANNOT_STEP,
          written.increment() ? "increment" : "decrement",
          target.type());
    }
    if ((type.isPointer() && !cx.pointerOperands.canStep(at, type)) || !isModifiable(at, target)) {
      return new Expr.Invalid(at, List.of(target));
    }
    Type computation = cx.conversions.promoted(type);
    Expr one = new Expr.IntegerConstant(at, Scalar.INT.type(), 1);
    return new Expr.Update(
        written.prefix() ? at : target.at(),
        type,
        written.increment() ? Operator.ADD : Operator.SUBTRACT,
        target,
        type.isPointer()
            ? one
            : type.isVector()
                ? cx.conversions.splat(one, type)
                : cx.conversions.arithmetic(one, computation),
        computation,
        !written.prefix());
  }

  /** C99 6.3.2.1p1. Reports why an expression is not a modifiable lvalue. */
  boolean isModifiable(Location at, Expr target) {
    Type type = target.type();
    if (!target.isLvalue()) {
      if (target instanceof Expr.Convert cast
          && cast.explicit()
          && cast.operand() instanceof Expr.Convert load
          && load.kind() == Expr.Conversion.LOAD) {
        cx.report(target.at(), ExpressionMessage.ASSIGNMENT_TO_CAST);
      } else if (type.isFunction()) {
        cx.report(at, ExpressionMessage.NON_OBJECT_NOT_ASSIGNABLE, type);
      } else if (target instanceof Expr.Dereference) {
        cx.report(at, ExpressionMessage.INCOMPLETE_NOT_ASSIGNABLE, type);
      } else {
        cx.report(at, ExpressionMessage.NOT_ASSIGNABLE);
      }
    } else if (repeatsComponent(target)) {
      cx.report(at, ExpressionMessage.DUPLICATE_COMPONENTS);
    } else if (target instanceof Expr.VariableRef ref
        && !ref.variable().type().isConst()
        && cx.identifiers.isCaptured(ref.variable())) {
      cx.report(at, ExpressionMessage.CAPTURE_NOT_ASSIGNABLE);
    } else if (type.isConst() || type.space() == AddressSpace.CONSTANT) {
      reportConst(at, target);
    } else if (type.isArray()) {
      cx.report(at, ExpressionMessage.ARRAY_NOT_ASSIGNABLE, type);
    } else if (type.shape() instanceof Struct struct) {
      return isModifiable(at, target, struct);

    } else {
      return true;
    }
    return false;
  }

  public static boolean repeatsComponent(Expr place) {
    if (place instanceof Expr.Lane lane) {
      return repeatsComponent(lane.base());
    }
    return place instanceof Expr.Swizzle swizzle
        && ((swizzle.lanes().size() > 1
                && Set.copyOf(swizzle.lanes()).size() < swizzle.lanes().size())
            || repeatsComponent(swizzle.base()));
  }

  private boolean isModifiable(Location at, Expr target, Struct struct) {
    Struct.Field field = struct.constField();
    if (struct.body() == null) {
      cx.report(at, ExpressionMessage.INCOMPLETE_NOT_ASSIGNABLE, target.type());
    } else if (field != null) {
      String what =
          target instanceof Expr.VariableRef ref
              ? "variable '" + ref.variable().name() + "'"
              : "lvalue";
      cx.report(at, ExpressionMessage.CONST_MEMBER_INSIDE, what, Objects.toString(field.name(), ""))
          .note(
              field.at(),
              ExpressionMessage.DECLARED_CONST,
              "data member",
              Objects.toString(field.name(), ""));
    }
    return struct.body() != null && field == null;
  }

  private void reportConst(Location at, Expr place) {
    switch (place) {
      case Expr.VariableRef(var _, Type type, Variable variable) when type.isConst() ->
          cx.report(at, ExpressionMessage.CONST_NOT_ASSIGNABLE, "variable", variable.name(), type)
              .note(
                  variable.declaredAt(),
                  ExpressionMessage.DECLARED_CONST,
                  "variable",
                  variable.name());
      case Expr.Member(var _, var _, var _, Struct.Field field)
          when field.type().isConst() && field.name() != null ->
          cx.report(
                  at,
                  ExpressionMessage.CONST_NOT_ASSIGNABLE,
                  "non-static data member",
                  field.name(),
                  field.type())
              .note(
                  field.at(),
                  ExpressionMessage.DECLARED_CONST,
                  "non-static data member",
                  field.name());
      case Expr.Member member -> reportConst(at, member.base());
      case Expr.Swizzle swizzle -> reportConst(at, swizzle.base());
      default -> cx.report(at, ExpressionMessage.READ_ONLY);
    }
  }
}
