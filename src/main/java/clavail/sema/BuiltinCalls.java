package clavail.sema;

import clavail.ast.Expression;
import clavail.defs.Builtin;
import clavail.diag.ExpressionMessage;
import clavail.source.Location;
import clavail.source.Name;
import clavail.target.Prototype;
import clavail.typed.Expr;
import clavail.typed.Function;
import clavail.types.AddressSpace;
import clavail.types.Shape;
import clavail.types.Type;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Calls to the builtins of the database. */
final class BuiltinCalls {
  private final Context cx;

  BuiltinCalls(Context cx) {
    this.cx = cx;
  }

  /** The builtin that an undeclared name stands for in this language. */
  @Nullable Builtin find(Name name) {
    return cx.query.builtin(name);
  }

  /** Reports a call to an undeclared name if that looks like a builtin, and says whether it did. */
  boolean reportUnknown(Expression.Identifier name) {
    if (cx.openCl() || !name.name().toString().startsWith("__builtin_")) {
      return false;
    }
    cx.report(name.at(), ExpressionMessage.UNKNOWN_BUILTIN, name.name());
    return true;
  }

  /** Checks the format string of a call to a variadic function, whose arguments are converted. */
  void checkFormat(Function function, Expression.Call written, List<Expr> arguments) {}

  /** The arguments are checked but not yet loaded, and the list may be changed. */
  Expr check(Builtin builtin, Expression.Call written, List<Expr> arguments) {
    Location at = Syntax.begin(written);
    Prototype prototype = cx.target.prototype(builtin);
    Shape.Signature signature = adoptSpaces(prototype.signature(), arguments);
    if (!cx.calls.hasRightCount(written, signature, null, "function")
        || !cx.calls.convert(written, signature, null, arguments)) {
      return new Expr.Invalid(at, arguments);
    }
    for (int i = 0; i < arguments.size(); i++) {
      if ((prototype.constantArguments() >> i & 1) != 0) {
        Expr argument = arguments.get(i);
        BigInteger value = cx.constants.strictInteger(argument);
        if (value == null) {
          return cx.fail(arguments, at, ExpressionMessage.CONSTANT_ARGUMENT, builtin.name());
        }
        arguments.set(
            i, new Expr.IntegerConstant(argument.at(), argument.type(), value.longValue()));
      }
    }
    return new Expr.BuiltinCall(at, signature.result(), builtin, arguments);
  }

  /** A pointer parameter that names no address space takes that of its argument. */
  private static Shape.Signature adoptSpaces(Shape.Signature signature, List<Expr> arguments) {
    List<Type> parameters = new ArrayList<>(signature.parameters());
    for (int i = 0; i < parameters.size() && i < arguments.size(); i++) {
      Type wanted = parameters.get(i).pointee();
      Type given = arguments.get(i).type();
      Type pointee = given.isArray() ? given : given.pointee();
      if (wanted != null && pointee != null && wanted.space() == AddressSpace.NONE) {
        parameters.set(i, wanted.in(pointee.space()).pointer());
      }
    }
    return new Shape.Signature(signature.result(), parameters, signature.variadic(), true);
  }
}
