package clavail.frontend.sema.expressions;

import clavail.base.diag.DeclarationMessage;
import clavail.base.diag.Diagnostic;
import clavail.base.diag.ExpressionMessage;
import clavail.base.diag.OpenClMessage;
import clavail.base.source.Location;
import clavail.database.Builtin;
import clavail.frontend.sema.Context;
import clavail.frontend.sema.FileState;
import clavail.frontend.sema.builtins.BuiltinCalls;
import clavail.frontend.syntax.Expression;
import clavail.frontend.tree.Expr;
import clavail.frontend.tree.Function;
import clavail.frontend.tree.Symbol;
import clavail.frontend.tree.Variable;
import clavail.target.types.Shape;
import clavail.target.types.Type;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** C99 6.5.2.2: function calls. */
public final class Calls {
  /** An attribute of our own, on the function that stands for a builtin among overloads. */
  public static final String BUILTIN_OVERLOAD = "#builtin";

  private final Context cx;

  public Calls(Context cx) {
    this.cx = cx;
  }

  Expr check(Expression.Call written) {
    if (!(WrittenForm.bare(written.callee()) instanceof Expression.Identifier name)) {
      return indirect(written);
    }
    Symbol symbol = cx.scopes.lookup(name.name());
    if (written.callee() instanceof Expression.Parenthesized
        && cx.dialect.lacks("__cl_clang_function_pointers")
        && (symbol == null
            ? cx.library.overloads(name.name()).size() == 1
            : symbol instanceof Function)) {
      // In parentheses, a name that means one function is a value.
      cx.conversions.value(cx.identifiers.reference(name));
    }
    if (symbol instanceof Function function) {
      return direct(written, name, List.of(function));
    }
    if (symbol != null) {
      return symbol instanceof Symbol.Overloads set
          ? direct(written, name, set.functions())
          : indirect(written);
    }
    List<Function> overloads = cx.library.presumedOverloads(name.name());
    overloads = overloads.isEmpty() ? cx.library.overloads(name.name()) : overloads;
    if (!overloads.isEmpty()) {
      if (!cx.language.library()) {
        requireHeaderTypes(name, overloads.getFirst());
      }
      return direct(written, name, overloads);
    }
    Builtin builtin = BuiltinCalls.find(cx, name.name());
    if (builtin == null) {
      return cx.library.lookup(name.name()) != null ? indirect(written) : undeclared(written, name);
    }
    return builtin(written, builtin, cx.expressions.checkAll(written.arguments()));
  }

  private Expr builtin(Expression.Call written, Builtin builtin, List<Expr> arguments) {
    Expr call = cx.builtinCalls.check(builtin, written, arguments);
    if (call instanceof Expr.BuiltinCall made) {
      cx.warnings.calls.builtin(made);
    }
    if (cx.body() != null && builtin.targetSpecific() && call instanceof Expr.BuiltinCall made) {
      cx.body().targetCalls.add(made);
    }
    return call;
  }

  private Expr undeclared(Expression.Call written, Expression.Identifier name) {
    if (!cx.builtinCalls.reportUnknown(name)) {
      if (!cx.openCl()) {
        return direct(written, name, List.of(cx.functions.declareImplicitly(name)));
      }
      cx.identifiers.unknown(name);
    }
    return new Expr.Invalid(name.at(), cx.expressions.checkAll(written.arguments()));
  }

  private Expr direct(
      Expression.Call written, Expression.Identifier name, List<Function> candidates) {
    List<Expr> arguments = cx.expressions.checkAll(written.arguments());
    Function function =
        candidates.size() == 1
            ? candidates.getFirst()
            : new Overloads(cx, cx.conversions, cx.constants, cx.assignments, arguments)
                .resolve(name, candidates);
    if (function == null || function.type().isInvalid()) {
      return new Expr.Invalid(name.at(), arguments);
    }
    if (function.attributes().has(BUILTIN_OVERLOAD)) {
      return builtin(
          written, Objects.requireNonNull(BuiltinCalls.find(cx, name.name())), arguments);
    }
    Expr call =
        call(
            written,
            cx.identifiers.function(name.at(), function),
            function.signature(),
            function,
            arguments);
    if (call instanceof Expr.Call made) {
      cx.warnings.calls.function(function, made.arguments());
    }
    if (call instanceof Expr.Call made && function.signature().variadic()) {
      cx.builtinCalls.checkFormat(function, written, made.arguments());
    }
    return call;
  }

  /** Without the default header, the file itself must declare the library's types. */
  private void requireHeaderTypes(Expression.Identifier name, Function function) {
    for (Type parameter : function.signature().parameters()) {
      Type.Alias alias = parameter.alias();
      if (alias != null
          && alias.name().toString().matches("cl_mem_fence_flags|clk_profiling_info|ndrange_t")
          && cx.scopes.lookup(alias.name()) == null) {
        cx.report(name.at(), OpenClMessage.TYPE_NEEDS_HEADER, "typedef", alias.name());
      }
    }
  }

  private Expr indirect(Expression.Call written) {
    Expr callee = cx.expressions.value(written.callee());
    List<Expr> arguments = cx.expressions.checkAll(written.arguments());
    Type called =
        callee.type().shape() instanceof Shape.Block block
            ? block.function()
            : callee.type().pointee();
    if (called != null && called.shape() instanceof Shape.Signature signature) {
      return call(written, callee, signature, null, arguments);
    }
    if (!callee.type().isInvalid()) {
      cx.report(written.at(), ExpressionMessage.NOT_CALLABLE, callee.type());
    }
    arguments.addFirst(callee);
    return new Expr.Invalid(callee.at(), arguments);
  }

  private Expr call(
      Expression.Call written,
      Expr callee,
      Shape.Signature signature,
      @Nullable Function function,
      List<Expr> arguments) {
    Type result = signature.result();
    if (!result.isVoid() && !result.isComplete()) {
      return cx.fail(
          arguments,
          callee.at(),
          ExpressionMessage.INCOMPLETE_RESULT,
          function == null ? "function" : "'" + function.name() + "'",
          result);
    }
    boolean block = callee.type().shape() instanceof Shape.Block;
    if (!hasRightCount(written, signature, function, block ? "block" : "function")
        || !convert(written, signature, function, arguments)
        || result.isInvalid()) {
      return new Expr.Invalid(callee.at(), arguments);
    }
    return new Expr.Call(callee.at(), result.unqualified(), callee, arguments);
  }

  public boolean hasRightCount(
      Expression.Call written,
      Shape.Signature signature,
      @Nullable Function function,
      String kind) {
    int wanted = signature.parameters().size();
    int given = written.arguments().size();
    if (given == wanted || !signature.prototyped() || (given > wanted && signature.variadic())) {
      return true;
    }
    String only =
        function != null && function.parameters().size() == 1
            ? function.parameters().getFirst().name().toString()
            : "";
    String counts =
        "expected " + (signature.variadic() ? "at least " : "") + wanted + ", have " + given;
    Diagnostic error;
    if (given < wanted) {
      error =
          cx.report(
              written.close(),
              ExpressionMessage.TOO_FEW_ARGUMENTS,
              kind,
              only.isEmpty()
                  ? counts
                  : signature.variadic()
                      ? "at least argument '" + only + "' must be specified"
                      : "single argument '" + only + "' was not specified");
    } else {
      error =
          cx.report(
              WrittenForm.begin(written.arguments().get(wanted)),
              ExpressionMessage.TOO_MANY_ARGUMENTS,
              kind,
              only.isEmpty()
                  ? counts
                  : "expected single argument '" + only + "', have " + given + " arguments");
    }
    if (function != null) {
      FileState.noteAt(error, function, DeclarationMessage.DECLARED_HERE, function.name());
    }
    return false;
  }

  /** Converts the arguments in place. Stops and returns false at the first error. */
  public boolean convert(
      Expression.Call written,
      Shape.Signature signature,
      @Nullable Function function,
      List<Expr> arguments) {
    List<Type> types = signature.parameters();
    for (int i = 0; i < arguments.size(); i++) {
      Location at = WrittenForm.begin(written.arguments().get(i));
      Expr argument = arguments.get(i);
      if (i < types.size()) {
        Variable parameter =
            function != null && i < function.parameters().size()
                ? function.parameters().get(i)
                : null;
        argument =
            cx.assignments.convert(types.get(i), argument, Assignments.Action.PASS, at, parameter);
      } else {
        argument = cx.conversions.defaultArgument(cx.conversions.value(argument));
        if (argument.type().shape() instanceof Shape.Pipe) {
          argument = cx.fail(argument, at, OpenClMessage.ONLY_A_PARAMETER, argument.type());
        } else if (argument.type().shape() instanceof Shape.Atomic) {
          argument =
              cx.fail(argument, at, ExpressionMessage.SCALAR_OPERAND_REQUIRED, argument.type());
        } else if (argument.type().isVoid()) {
          argument = cx.fail(argument, at, ExpressionMessage.INCOMPLETE_ARGUMENT, argument.type());
        }
      }
      arguments.set(i, argument);
      if (argument.type().isInvalid()) {
        return false;
      }
    }
    return true;
  }
}
