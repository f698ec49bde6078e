package clavail.frontend.syntax;

import clavail.base.source.Location;
import clavail.base.source.Name;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A declaration as written: in a file, a block, a struct or a K&amp;R parameter list. */
public sealed interface Declaration {
  /** Specifiers and what they declare; no items for {@code struct s { ... };}. */
  record Group(Specifiers specifiers, List<Item> items) implements Declaration {}

  record Item(
      Declarator declarator,
      @Nullable Expression bitWidth,
      Expression.@Nullable StringLiteral asmLabel,
      @Nullable Expression initializer) {}

  /** A function with its body, which is damaged if it held a syntax error. */
  record Definition(
      Specifiers specifiers,
      Declarator declarator,
      List<Group> oldStyleParameters,
      Statement.Compound body,
      boolean damaged)
      implements Declaration {}

  /** A definition whose body was not read, as it has been checked for another file. */
  record Heading(Specifiers specifiers, Declarator declarator) implements Declaration {}

  record StaticAssert(Location at, Expression condition, Expression.@Nullable StringLiteral message)
      implements Declaration {}

  /** {@code #pragma GCC visibility}: a push or a pop. */
  record VisibilityPragma(Location at, boolean push) implements Declaration {}

  /** {@code #pragma unused(a, b)}. */
  record UnusedPragma(List<Expression.Identifier> names) implements Declaration {}

  record FileAsm(Location at, Expression.StringLiteral text) implements Declaration {}

  /** {@code #pragma OPENCL EXTENSION name : behaviour}, located at the name. */
  record ExtensionPragma(Location at, Name extension, Name behaviour) implements Declaration {}

  /**
   * {@code #pragma clang attribute}: a push, attributes for the innermost push, both, or a pop.
   * Subjects are the outer words of apply_to, such as "function" or "variable".
   */
  record AttributePragma(
      Location at,
      @Nullable Name namespace,
      boolean push,
      boolean pop,
      List<Attribute> attributes,
      List<String> subjects)
      implements Declaration {}

  /** {@code #pragma pack}; with neither push nor pop, a null alignment restores the default. */
  record PackPragma(
      Location at, boolean push, boolean pop, @Nullable Name label, @Nullable Expression alignment)
      implements Declaration {}
}
