package clavail.frontend.sema.declarations;

import clavail.base.diag.StatementMessage;
import clavail.base.diag.TypeMessage;
import clavail.base.source.Location;
import clavail.base.source.Name;
import clavail.frontend.sema.Context;
import clavail.frontend.sema.statements.FunctionBody;
import clavail.frontend.syntax.Declarator;
import clavail.frontend.syntax.Expression;
import clavail.frontend.tree.Attributes;
import clavail.frontend.tree.Expr;
import clavail.frontend.tree.Function;
import clavail.frontend.tree.Stmt;
import clavail.frontend.tree.Variable;
import clavail.target.types.Scalar;
import clavail.target.types.Shape;
import clavail.target.types.Type;
import java.util.List;

/** Block literals, such as {@code ^(int x) { return x; }}. */
public final class BlockLiterals {
  private final Context cx;

  public BlockLiterals(Context cx) {
    this.cx = cx;
  }

  void requireBlocks(Location at) {
    if (!cx.dialect.hasBlocks()) {
      cx.report(
          at,
          TypeMessage.BLOCKS_DISABLED,
          cx.openCl()
              ? "for OpenCL C 2.0 or OpenCL C 3.0 with __opencl_c_device_enqueue feature"
              : "pick a deployment target that supports them");
    }
  }

  public Expr check(Expression.BlockLiteral written) {
    Location at = written.at();
    requireBlocks(at);
    Declarator.Parameters list =
        written.parameters() != null
            ? written.parameters()
            : new Declarator.Parameters(at, List.of(), false, List.of());
    List<Variable> parameters = cx.declarators.parameters(list);
    // A block at file scope stands in a function of its own, which has no name.
    FunctionBody outer =
        cx.body() != null
            ? cx.body()
            : new FunctionBody(
                new Function(
                    Name.of(""),
                    at,
                    Type.INVALID,
                    new Function.Traits(Function.Linkage.INTERNAL, false, false, true),
                    Attributes.NONE,
                    List.of(),
                    null),
                null,
                0,
                null);
    FunctionBody body =
        new FunctionBody(
            outer.function,
            outer,
            cx.scopes.depth() + 1,
            written.result() == null ? null : cx.declarators.typeName(written.result()));
    Stmt.Compound statements = cx.functions.body(body, parameters, written.body());
    Type result = body.result() == null ? Scalar.VOID.type() : body.result();
    Type type =
        cx.declarators.function(
            result, list, parameters, new Declarator(at, null, List.of(), List.of()));
    if (!result.isVoid() && !result.isInvalid() && cx.warnings.bodies.reachesEnd(statements)) {
      cx.report(written.body().close(), StatementMessage.BLOCK_FALLS_OFF);
    }
    if (result.isInvalid()) {
      return new Expr.Invalid(
          at, List.of(new Expr.BlockLiteral(at, Type.INVALID, parameters, statements)));
    }
    Shape.Signature signature = (Shape.Signature) type.shape();
    Shape prototype =
        new Shape.Signature(signature.result(), signature.parameters(), signature.variadic(), true);
    return new Expr.BlockLiteral(
        at,
        Type.of(new Shape.Block(Type.of(prototype).in(cx.dialect.defaultPointee()))),
        parameters,
        statements);
  }
}
