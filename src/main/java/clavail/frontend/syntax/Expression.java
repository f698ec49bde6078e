package clavail.frontend.syntax;

import clavail.base.source.Location;
import clavail.base.source.Name;
import clavail.frontend.preprocess.lex.Token;
import clavail.target.types.Operator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An expression as written. {@code at} is where Clang points at the node: the operator of a binary,
 * assignment or postfix step, the ? of a conditional, the name of a member, the opening parenthesis
 * of a cast or call, the opening bracket of a subscript, and otherwise the first token.
 */
public sealed interface Expression {
  Location at();

  record Identifier(Location at, Name name) implements Expression {}

  /** A preprocessing number, not yet known to be well formed. */
  record NumberLiteral(Location at, Name spelling) implements Expression {}

  /** A character constant, spelled with its prefix and quotes. */
  record CharacterLiteral(Location at, Name spelling) implements Expression {}

  /** Adjacent literals, each with its prefix and quotes. */
  record StringLiteral(Location at, List<Token> pieces) implements Expression {}

  record BoolLiteral(Location at, boolean value) implements Expression {}

  /** {@code (inner)}. A vector literal such as {@code (int2)(a, b)} is a cast of one of these. */
  record Parenthesized(Location at, Expression inner) implements Expression {}

  record Unary(Location at, Operator operator, Expression operand) implements Expression {}

  /** ++ or --. */
  record Step(Location at, boolean increment, boolean prefix, Expression operand)
      implements Expression {}

  record Binary(Location at, Operator operator, Expression left, Expression right)
      implements Expression {}

  /** {@code a = b}, where the operator is null, or a compound assignment such as {@code a += b}. */
  record Assignment(Location at, @Nullable Operator operator, Expression target, Expression value)
      implements Expression {}

  /** {@code a ? b : c}. GNU C lets the middle be left out. */
  record Conditional(
      Location at, Expression condition, @Nullable Expression then, Expression otherwise)
      implements Expression {}

  /**
   * In {@code (float4)(a, b).x} the operand is the whole of {@code (a, b).x}; Sema, which knows
   * that the type is a vector, regroups it.
   */
  record Cast(Location at, TypeName type, Expression operand) implements Expression {}

  record CompoundLiteral(Location at, TypeName type, Braces initializer) implements Expression {}

  record Call(Location at, Expression callee, List<Expression> arguments, Location close)
      implements Expression {}

  record Subscript(Location at, Expression base, Expression index) implements Expression {}

  record Member(Location at, Location operator, Expression base, Name name, boolean arrow)
      implements Expression {}

  /** sizeof and its kin, on either a type or an expression. */
  record Measure(
      Location at, Measurement kind, @Nullable TypeName type, @Nullable Expression operand)
      implements Expression {}

  enum Measurement {
    SIZEOF,
    ALIGNOF,
    COUNTOF,
    VEC_STEP,
    VECTOR_ELEMENTS
  }

  /** __builtin_LINE() and its kin. */
  record SourcePlace(Location at, Name builtin) implements Expression {}

  record StatementExpression(Location at, Statement.Compound body) implements Expression {}

  /** _Generic, whose control is either an expression or a type. */
  record Generic(
      Location at,
      @Nullable Expression control,
      @Nullable TypeName controlType,
      List<Association> associations)
      implements Expression {}

  /** One branch of a _Generic. The type is null for default. */
  record Association(Location at, @Nullable TypeName type, Expression value) {}

  /** A builtin that takes one expression and one type. */
  record WithType(Location at, TypedBuiltin builtin, Expression operand, TypeName type)
      implements Expression {}

  enum TypedBuiltin {
    AS_TYPE,
    CONVERT_VECTOR,
    BIT_CAST,
    VA_ARG
  }

  record OffsetOf(Location at, TypeName type, List<Designator> path) implements Expression {}

  record TypesCompatible(Location at, TypeName left, TypeName right) implements Expression {}

  record Choose(Location at, Expression condition, Expression then, Expression otherwise)
      implements Expression {}

  /** GNU's {@code &&label}. */
  record LabelAddress(Location at, Name label) implements Expression {}

  /** {@code ^int (int a) { ... }}; the result type and the parameter list are both optional. */
  record BlockLiteral(
      Location at,
      @Nullable TypeName result,
      Declarator.@Nullable Parameters parameters,
      Statement.Compound body)
      implements Expression {}

  /** A braced initializer. It appears only where an initializer may. */
  record Braces(Location at, List<Expression> items, Location close) implements Expression {}

  /** An item of {@link Braces} that names its place. */
  record Designated(Location at, List<Designator> path, Expression value) implements Expression {}

  /** {@code .field}, {@code [index]} or GNU's {@code [index ... last]}. */
  record Designator(
      Location at, @Nullable Name field, @Nullable Expression index, @Nullable Expression last) {}

  /** Stands where a syntax error has been reported. */
  record Invalid(Location at) implements Expression {}
}
