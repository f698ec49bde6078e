package clavail.frontend.sema;

import clavail.base.diag.Diagnostics;
import clavail.frontend.sema.attributes.AttributeArguments;
import clavail.frontend.sema.attributes.Sections;
import clavail.frontend.sema.attributes.Unavailable;
import clavail.frontend.sema.builtins.BuiltinCalls;
import clavail.frontend.sema.declarations.Aliases;
import clavail.frontend.sema.declarations.AttributeChecker;
import clavail.frontend.sema.declarations.BlockLiterals;
import clavail.frontend.sema.declarations.Declarations;
import clavail.frontend.sema.declarations.DeclaratorResolver;
import clavail.frontend.sema.declarations.Functions;
import clavail.frontend.sema.declarations.PragmaStacks;
import clavail.frontend.sema.declarations.SpecifierResolver;
import clavail.frontend.sema.declarations.Tags;
import clavail.frontend.sema.declarations.TypeAttributes;
import clavail.frontend.sema.declarations.Variables;
import clavail.frontend.sema.expressions.Assignments;
import clavail.frontend.sema.expressions.BinaryOperators;
import clavail.frontend.sema.expressions.Calls;
import clavail.frontend.sema.expressions.Casts;
import clavail.frontend.sema.expressions.ConditionalOperators;
import clavail.frontend.sema.expressions.Constants;
import clavail.frontend.sema.expressions.Conversions;
import clavail.frontend.sema.expressions.Expressions;
import clavail.frontend.sema.expressions.Identifiers;
import clavail.frontend.sema.expressions.LiteralTypes;
import clavail.frontend.sema.expressions.Members;
import clavail.frontend.sema.expressions.PointerOperands;
import clavail.frontend.sema.expressions.Stores;
import clavail.frontend.sema.expressions.UnaryOperators;
import clavail.frontend.sema.expressions.VectorOperands;
import clavail.frontend.sema.statements.Statements;
import clavail.frontend.sema.warnings.Warnings;
import clavail.frontend.tree.Global;
import clavail.target.TargetQuery;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The state of a file together with its checkers. C's declarations, statements and expressions
 * contain one another, so the checkers that descend into them call each other through this class.
 * The others take only the {@link FileState} and the few checkers that they use.
 */
public final class Context extends FileState {
  // These work on what is already checked, and each uses only those above it.
  public final Conversions conversions = new Conversions(this);
  public final Constants constants = new Constants(this);
  public final LiteralTypes literalTypes = new LiteralTypes(this);
  public final Unavailable unavailable = new Unavailable(this);
  public final Identifiers identifiers = new Identifiers(this, literalTypes, unavailable);
  public final Warnings warnings = new Warnings(this, constants);
  public final Assignments assignments =
      new Assignments(this, conversions, constants, warnings.conversions);
  public final VectorOperands vectorOperands = new VectorOperands(this, conversions, assignments);
  public final PointerOperands pointerOperands =
      new PointerOperands(this, conversions, constants, assignments);

  // These call one another.
  public final Declarations declarations = new Declarations(this);
  public final Functions functions = new Functions(this);
  public final BlockLiterals blocks = new BlockLiterals(this);
  public final SpecifierResolver specifiers = new SpecifierResolver(this);
  public final DeclaratorResolver declarators = new DeclaratorResolver(this);
  public final TypeAttributes typeAttributes = new TypeAttributes(this);
  public final AttributeChecker attributes = new AttributeChecker(this);
  public final AttributeArguments attributeArguments = new AttributeArguments(this);
  public final Tags tags = new Tags(this);
  public final Statements statements = new Statements(this);
  public final Expressions expressions = new Expressions(this);
  public final UnaryOperators unary = new UnaryOperators(this);
  public final BinaryOperators binary = new BinaryOperators(this);
  public final Stores stores = new Stores(this);
  public final ConditionalOperators conditionals = new ConditionalOperators(this);
  public final Casts casts = new Casts(this);
  public final Members members = new Members(this);
  public final Calls calls = new Calls(this);
  public final BuiltinCalls builtinCalls = new BuiltinCalls(this);

  // These carry state from one top-level declaration to the next, and so are copied.
  public final PragmaStacks pragmaStacks;
  public final Aliases aliases;
  public final Sections sections;
  public final Variables variables;

  Context(
      TargetQuery query,
      Diagnostics diagnostics,
      Consumer<Global> out,
      @Nullable Context snapshot) {
    super(query, diagnostics, out, snapshot);
    this.pragmaStacks = new PragmaStacks(this, snapshot == null ? null : snapshot.pragmaStacks);
    this.aliases = new Aliases(this, snapshot == null ? null : snapshot.aliases);
    this.sections = new Sections(this, snapshot == null ? null : snapshot.sections);
    this.variables = new Variables(this, snapshot == null ? null : snapshot.variables);
    if (snapshot != null) {
      unavailable.inherit(snapshot.unavailable);
    }
  }
}
