package clavail.frontend.syntax;

import clavail.base.source.Location;
import clavail.base.source.Name;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement as written; {@code at} is its first token. */
public sealed interface Statement {
  Location at();

  record Compound(Location at, List<Statement> items, Location close) implements Statement {}

  record Declare(Location at, Declaration declaration) implements Statement {}

  record Evaluate(Location at, Expression expression) implements Statement {}

  record Empty(Location at) implements Statement {}

  record If(Location at, Expression condition, Statement then, @Nullable Statement otherwise)
      implements Statement {}

  record Switch(Location at, Expression value, Statement body) implements Statement {}

  record While(Location at, Expression condition, Statement body) implements Statement {}

  record DoWhile(Location at, Statement body, Expression condition) implements Statement {}

  record For(
      Location at,
      @Nullable Statement start,
      @Nullable Expression condition,
      @Nullable Expression step,
      Statement body)
      implements Statement {}

  /** The value is null for default; last is set for GNU's {@code case 1 ... 5}. */
  record Case(Location at, @Nullable Expression value, @Nullable Expression last, Statement body)
      implements Statement {}

  record Labeled(Location at, Name label, List<Attribute> attributes, Statement body)
      implements Statement {}

  /** GNU's {@code __label__ a, b;}. */
  record LocalLabels(Location at, List<Name> labels) implements Statement {}

  record Goto(Location at, Expression.Identifier label) implements Statement {}

  record ComputedGoto(Location at, Expression target) implements Statement {}

  record Break(Location at) implements Statement {}

  record Continue(Location at) implements Statement {}

  record Return(Location at, @Nullable Expression value) implements Statement {}

  record Attributed(Location at, List<Attribute> attributes, Statement body) implements Statement {}

  /** Basic asm has no colon at all, and its template takes no % escapes. */
  record Asm(
      Location at,
      boolean isVolatile,
      boolean basic,
      Expression.StringLiteral template,
      List<AsmOperand> outputs,
      List<AsmOperand> inputs,
      List<Expression.StringLiteral> clobbers,
      List<Expression.Identifier> labels)
      implements Statement {}

  record AsmOperand(@Nullable Name name, Expression.StringLiteral constraint, Expression value) {}

  /** Stands where a syntax error has been reported. */
  record Invalid(Location at) implements Statement {}
}
