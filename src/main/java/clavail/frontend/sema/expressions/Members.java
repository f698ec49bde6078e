package clavail.frontend.sema.expressions;

import clavail.base.diag.Diagnostic;
import clavail.base.diag.ExpressionMessage;
import clavail.base.source.Location;
import clavail.frontend.sema.Context;
import clavail.frontend.sema.declarations.Tags;
import clavail.frontend.syntax.Expression;
import clavail.frontend.tree.Expr;
import clavail.target.types.Operator;
import clavail.target.types.Shape;
import clavail.target.types.Struct;
import clavail.target.types.Type;
import java.util.List;
import java.util.Objects;

/** C99 6.5.2.1 and 6.5.2.3: elements of arrays and vectors, and members of structs. */
public final class Members {
  private final Context cx;

  public Members(Context cx) {
    this.cx = cx;
  }

  /** Checks {@code a[i]}. If only its address is taken, it may lie one past the end. */
  Expr subscript(Expression.Subscript written, boolean addressOnly) {
    Expr base = cx.casts.asObject(cx.expressions.check(written.base()));
    Expr index = cx.expressions.value(written.index());
    Expr first = base.type().isVector() ? base : cx.conversions.value(base);
    Location at = base.at();
    if (first.type().isInvalid() || index.type().isInvalid()) {
      return new Expr.Invalid(at, List.of(first, index));
    }
    boolean reversed = index.type().isPointer() && !first.type().isPointer();
    Expr sequence = reversed ? index : first;
    Expr position = reversed ? first : index;
    Type type = sequence.type();
    if (!type.isPointer() && !type.isVector()) {
      return cx.fail(List.of(first, index), written.at(), ExpressionMessage.NOT_SUBSCRIPTABLE);
    }
    if (!position.type().isInteger()) {
      return cx.fail(List.of(first, index), written.at(), ExpressionMessage.SUBSCRIPT_NOT_INTEGER);
    }
    if (type.shape() instanceof Shape.Vector vector) {
      return new Expr.Lane(
          at,
          vector.element().type().with(type.qualifiers(), type.space()),
          base,
          cx.conversions.promote(index));
    }
    Type element = Objects.requireNonNull(type.pointee());
    if (element.isFunction() || (!element.isVoid() && !element.isComplete())) {
      Diagnostic error =
          cx.report(
              element.isFunction() ? at : written.at(),
              ExpressionMessage.BAD_SUBSCRIPT_TYPE,
              element.isFunction() ? "function" : "incomplete",
              element);
      Tags.noteForward(error, element);
      return new Expr.Invalid(at, List.of(first, index));
    }
    cx.warnings.values.bounds(
        reversed ? Conversions.asWritten(index) : base, position, addressOnly);
    return new Expr.Dereference(
        at,
        element,
        new Expr.Binary(at, type, Operator.ADD, sequence, cx.conversions.promote(position)));
  }

  Expr member(Expression.Member written) {
    Expr base = cx.expressions.check(written.base());
    Location operator = written.operator();
    if (written.arrow() && base.type().shape() instanceof Struct) {
      return cx.fail(base, operator, ExpressionMessage.ARROW_ON_STRUCT, base.type().unqualified());
    }
    if (written.arrow()) {
      Expr pointer = cx.conversions.value(base);
      Type pointee = pointer.type().pointee();
      if (pointee == null) {
        return pointer.type().isInvalid()
            ? pointer
            : cx.fail(base, written.at(), ExpressionMessage.ARROW_NEEDS_POINTER, pointer.type());
      }
      base = new Expr.Dereference(base.at(), pointee, pointer);
    }
    Type type = base.type();
    if (type.shape() instanceof Struct struct) {
      return field(written, base, struct);
    }
    if (Conversions.isExtended(type)) {
      return new Swizzles(cx, cx.typeAttributes, written, cx.casts.asObject(base)).check();
    }
    if (!written.arrow()
        && type.shape() instanceof Shape.Pointer(Type pointee)
        && pointee.shape() instanceof Struct) {
      return cx.fail(base, operator, ExpressionMessage.DOT_ON_POINTER, type);
    }
    return type.isInvalid() ? base : cx.fail(base, operator, ExpressionMessage.NOT_A_STRUCT, type);
  }

  private Expr field(Expression.Member written, Expr base, Struct struct) {
    if (struct.body() == null) {
      Diagnostic error =
          cx.report(
              written.operator(),
              ExpressionMessage.INCOMPLETE_DEFINITION,
              base.type().unqualified());
      Tags.noteForward(error, base.type());
      return new Expr.Invalid(base.at(), List.of(base));
    }
    List<Struct.Field> path = struct.path(written.name());
    if (path.isEmpty()) {
      return cx.fail(
          base, written.at(), ExpressionMessage.NO_MEMBER, written.name(), Type.of(struct));
    }
    Expr result = base;
    for (Struct.Field field : path) {
      if (field.type().isInvalid()) {
        return new Expr.Invalid(base.at(), List.of(base));
      }
      cx.unavailable.use(written.at(), field.at(), field.name());
      Type outer = result.type();
      result =
          new Expr.Member(
              base.at(),
              field.type().with(field.type().qualifiers() | outer.qualifiers(), outer.space()),
              result,
              field);
    }
    return result;
  }
}
