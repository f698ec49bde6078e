package clavail.frontend.sema.builtins;

import clavail.base.diag.BuiltinMessage;
import clavail.base.diag.ExpressionMessage;
import clavail.base.diag.OpenClMessage;
import clavail.base.source.Location;
import clavail.frontend.sema.Context;
import clavail.frontend.sema.declarations.DeclaratorResolver;
import clavail.frontend.sema.expressions.Conversions;
import clavail.frontend.syntax.Expression;
import clavail.frontend.tree.Expr;
import clavail.target.types.Shape;
import clavail.target.types.Struct;
import clavail.target.types.Type;
import java.util.List;

/** The builtins that take a value and a type, such as the one behind as_float. */
public final class TypedBuiltins {
  private final Context cx;

  public TypedBuiltins(Context cx) {
    this.cx = cx;
  }

  public Expr check(Expression.WithType written) {
    Location at = written.at();
    Expr operand = cx.expressions.check(written.operand());
    Expr value = cx.conversions.value(operand);
    Type to = cx.declarators.typeName(written.type()).unqualified();
    if (to.isInvalid() || value.type().isInvalid()) {
      return new Expr.Invalid(at, List.of(value));
    }
    if (!to.isComplete() || to.isFunction()) {
      return cx.fail(value, at, ExpressionMessage.INCOMPLETE_VALUE, to);
    }
    return switch (written.builtin()) {
      case AS_TYPE ->
          sameSize(to, value.type()) && isSingle(to) && isSingle(operand.type())
              ? new Expr.Convert(at, to, Expr.Conversion.BITS, value, false)
              : cx.fail(value, at, OpenClMessage.AS_TYPE_SIZE, to, operand.type());
      case BIT_CAST ->
          !isPlainData(to) || !isPlainData(operand.type())
              ? cx.fail(
                  value,
                  at,
                  BuiltinMessage.BIT_CAST_OF_HANDLE,
                  isPlainData(to) ? "source" : "destination")
              : bitCast(at, operand.type().isArray() ? operand : value, to);
      case CONVERT_VECTOR -> convertVector(at, value, to);
      case VA_ARG ->
          operand.type().sameShape(cx.target.vaList())
                  || value.type().sameShape(DeclaratorResolver.decayed(cx.target.vaList()))
              ? new Expr.Other(at, to, "va_arg", List.of(value))
              : cx.fail(value, operand.at(), ExpressionMessage.NOT_VA_LIST, operand.type());
    };
  }

  /** Clang can reinterpret only what is one value to LLVM. */
  private static boolean isSingle(Type type) {
    return !type.isArray()
        && !(type.shape() instanceof Struct || type.shape() instanceof Shape.Complex);
  }

  private static boolean isPlainData(Type type) {
    return switch (type.shape()) {
      case Shape.Opaque _, Shape.Image _, Shape.Pipe _, Shape.Atomic _ -> false;
      default -> true;
    };
  }

  private boolean sameSize(Type to, Type from) {
    return !from.isVoid() && cx.layout.size(to) == cx.layout.size(from);
  }

  private Expr convertVector(Location at, Expr value, Type to) {
    if (!value.type().isVector() || !to.isVector()) {
      return cx.fail(
          value,
          at,
          ExpressionMessage.CONVERT_NEEDS_VECTOR,
          value.type().isVector() ? "second" : "first",
          value.type().isVector() ? "of vector type" : "a vector");
    }
    if (Conversions.lanes(to) != Conversions.lanes(value.type())) {
      return cx.fail(value, at, ExpressionMessage.CONVERT_LENGTHS_DIFFER);
    }
    return new Expr.Convert(at, to, Expr.Conversion.ARITHMETIC, value, true);
  }

  /** An array is taken whole, and does not become a pointer. */
  private Expr bitCast(Location at, Expr source, Type to) {
    Type from = source.type();
    if (!sameSize(to, from)) {
      return cx.fail(
          source,
          at,
          ExpressionMessage.BIT_CAST_SIZE,
          from,
          to,
          cx.layout.size(from),
          cx.layout.size(to));
    }
    return from.isArray()
        ? new Expr.Other(at, to, "bit cast of an array", List.of(source))
        : new Expr.Convert(at, to, Expr.Conversion.BITS, source, true);
  }
}
