package clavail.frontend.sema.expressions;

import clavail.frontend.sema.Context;
import clavail.frontend.sema.builtins.TypedBuiltins;
import clavail.frontend.syntax.Expression;
import clavail.frontend.tree.Expr;
import clavail.target.types.Scalar;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sends each kind of expression to the class that checks it. */
public final class Expressions {
  private final Context cx;

  public Expressions(Context cx) {
    this.cx = cx;
  }

  /** Checks an expression and takes its value. */
  public Expr value(Expression written) {
    return cx.conversions.value(check(written));
  }

  /** Checks an operand that is never evaluated. */
  public Expr unevaluated(Expression written) {
    int mark = cx.runtimeWarningMark();
    cx.provenance.unevaluated++;
    Expr result = check(written);
    cx.provenance.unevaluated--;
    cx.dropRuntimeWarnings(mark);
    return result;
  }

  /** Checks an expression that must be an integer constant; null once an error is reported. */
  public @Nullable BigInteger integerConstant(Expression written) {
    return cx.constants.integer(value(written), WrittenForm.caret(written));
  }

  List<Expr> checkAll(List<Expression> written) {
    List<Expr> checked = new ArrayList<>(written.size());
    for (int i = 0; i < written.size(); i++) {
      checked.add(check(written.get(i)));
    }
    return checked;
  }

  /** Checks an expression without taking its value, so an lvalue stays an lvalue. */
  public Expr check(Expression written) {
    Expr checked = dispatch(written);
    if (cx.diagnostics.wantsOptional()) {
      cx.warnings.expression(written, checked);
    }
    return checked;
  }

  private Expr dispatch(Expression written) {
    return switch (written) {
      case Expression.Identifier identifier -> cx.identifiers.reference(identifier);
      case Expression.NumberLiteral number -> cx.literalTypes.number(number);
      case Expression.Parenthesized parenthesized -> check(parenthesized.inner());
      case Expression.Binary binary -> cx.binary.check(binary);
      case Expression.Subscript subscript -> cx.members.subscript(subscript, false);
      case Expression.Assignment assignment -> cx.stores.assignment(assignment);
      case Expression.Call call -> cx.calls.check(call);
      case Expression.Member member -> cx.members.member(member);
      case Expression.Cast cast -> cx.casts.check(cast);
      case Expression.Unary unary -> cx.unary.check(unary);
      case Expression.Step step -> cx.stores.step(step);
      case Expression.Conditional conditional -> cx.conditionals.check(conditional);
      case Expression.CharacterLiteral character -> cx.literalTypes.character(character);
      case Expression.StringLiteral string -> cx.literalTypes.string(string);
      case Expression.BoolLiteral literal ->
          new Expr.IntegerConstant(literal.at(), Scalar.BOOL.type(), literal.value() ? 1 : 0);
      case Expression.SourcePlace place -> cx.literalTypes.place(place);
      case Expression.CompoundLiteral literal -> cx.casts.compoundLiteral(literal);
      case Expression.StatementExpression statements -> cx.statements.expression(statements);
      case Expression.BlockLiteral block -> cx.blocks.check(block);
      case Expression.Measure measure -> new TypeQueries(cx).measure(measure);
      case Expression.OffsetOf offset -> new TypeQueries(cx).offsetOf(offset);
      case Expression.TypesCompatible pair -> new TypeQueries(cx).compatible(pair);
      case Expression.Generic generic -> new TypeQueries(cx).select(generic);
      case Expression.WithType builtin -> new TypedBuiltins(cx).check(builtin);
      case Expression.Choose choice -> cx.conditionals.choose(choice);
      case Expression.LabelAddress address -> cx.statements.labelAddress(address);
      // Braces get here only when what they initialize is in error.
      case Expression.Braces braces -> new Expr.Invalid(braces.at(), checkAll(braces.items()));
      case Expression.Designated designated -> check(designated.value());
      case Expression.Invalid invalid -> new Expr.Invalid(invalid.at(), List.of());
    };
  }
}
