package clavail.frontend.sema.warnings;

import clavail.base.source.Location;
import clavail.frontend.sema.FileState;
import clavail.frontend.sema.expressions.Constants;
import clavail.frontend.sema.expressions.Conversions;
import clavail.frontend.syntax.Expression;
import clavail.frontend.tree.Expr;
import clavail.target.types.Operator;

/**
 * The warnings of one file, in the groups that the checkers call. Those that are off by default are
 * looked for only once a flag or a pragma asks for more, so that they cost nothing otherwise.
 */
public final class Warnings {
  public final SyntaxWarnings syntax;
  public final ValueWarnings values;
  public final PointerWarnings pointers;
  public final ConditionWarnings conditions;
  public final ConversionWarnings conversions;
  public final SizeWarnings sizes;
  public final CallWarnings calls;
  public final StatementWarnings statements;
  public final InitializerWarnings initializers;
  public final DeclarationWarnings declarations;
  public final BodyWarnings bodies;

  private final FileState file;
  private final ComparisonWarnings comparisons;
  private final EnumWarnings enums;
  private final OperatorWarnings operators;

  public Warnings(FileState file, Constants constants) {
    this.file = file;
    syntax = new SyntaxWarnings(file);
    values = new ValueWarnings(file);
    pointers = new PointerWarnings(file, constants);
    conditions = new ConditionWarnings(file, pointers);
    conversions = new ConversionWarnings(file, constants, conditions, pointers);
    sizes = new SizeWarnings(file);
    calls = new CallWarnings(file, constants);
    statements = new StatementWarnings(file);
    initializers = new InitializerWarnings(file, conversions);
    declarations = new DeclarationWarnings(file);
    bodies = new BodyWarnings(file);
    comparisons = new ComparisonWarnings(file, constants);
    enums = new EnumWarnings(file);
    operators = new OperatorWarnings(file, constants);
  }

  /** Sees every expression, but only while optional warnings are on. */
  public void expression(Expression written, Expr checked) {
    if (!checked.type().isInvalid()) {
      file.provenance.remember(checked, written);
      operators.check(written, checked);
    }
  }

  /** {@code left} and {@code right} are the operands before any conversion. */
  public void binary(Expression.Binary written, Expr.Binary checked, Expr left, Expr right) {
    Location at = written.at();
    Operator operator = written.operator();
    syntax.binary(written, checked);
    if (Operands.isBitwise(operator) && !file.diagnostics.wantsOptional()) {
      return;
    }
    if (operator.isComparison()) {
      comparisons.check(at, checked, left, right);
      pointers.comparison(written, left, right);
    } else if (operator.isLogical()) {
      conditions.operands(checked);
    } else if (checked.type().isPointer()) {
      pointers.sum(written, left, right);
    } else {
      values.arithmetic(at, checked);
      if (operator == Operator.DIVIDE) {
        sizes.division(written, left, right);
      }
    }
    if (operator.isComparison() || file.diagnostics.wantsOptional()) {
      enums.operands(at, operator, left, right);
    }
  }

  /** Looks at {@code target = source}, whose source is not yet converted. */
  public void assignment(Expression.Assignment written, Expr target, Expr source) {
    if (written.value() instanceof Expression.Unary sign) {
      syntax.signAfterEquals(written.at(), sign);
    }
    if (target instanceof Expr.Member member) {
      conversions.stored(member.field(), source);
    } else {
      PointerWarnings.accessed(file, target);
    }
  }

  public void conditional(Expression.Conditional written, Expr test, Expr then, Expr otherwise) {
    syntax.conditional(written, test);
    conditions.tested(test);
    enums.arms(written.at(), then, otherwise);
  }

  /** {@code switched} is the value that the switch tests, and {@code label} a case's own. */
  public void caseLabel(Expr switched, Expr label) {
    enums.caseLabel(Conversions.asWritten(switched), label);
    values.caseLabel(Conversions.asWritten(switched), label);
  }
}
