package clavail.sema;

import clavail.diag.Diagnostics;
import clavail.typed.Expr;
import clavail.typed.Function;
import clavail.types.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The state of the function or block literal whose body is being checked. */
final class Body {
  final Function function;

  /** For a block literal, the body around it. */
  final @Nullable Body enclosing;

  /** The depth of the scope that holds the parameters and the outermost declarations. */
  final int depth;

  final Labels labels = new Labels();
  final List<Expr.BuiltinCall> targetCalls;
  final List<Consumer<Diagnostics>> runtimeWarnings = new ArrayList<>();

  /** Null in a block literal until its first return settles the type. */
  @Nullable Type result;

  @Nullable Cases cases;
  int loops;

  Body(Function function, @Nullable Body enclosing, int depth, @Nullable Type result) {
    this.function = function;
    this.enclosing = enclosing;
    this.depth = depth;
    this.result = result;
    this.targetCalls = enclosing == null ? new ArrayList<>(0) : enclosing.targetCalls;
  }

  boolean isBlock() {
    return enclosing != null;
  }

  /** Reports what had to wait for the end of the body. */
  void finish(Diagnostics diagnostics) {
    labels.finish(diagnostics);
    for (Consumer<Diagnostics> warning : runtimeWarnings) {
      warning.accept(diagnostics);
    }
  }
}
