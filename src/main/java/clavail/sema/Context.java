package clavail.sema;

import clavail.diag.Diagnostic;
import clavail.diag.Diagnostics;
import clavail.diag.Message;
import clavail.source.Location;
import clavail.target.Layout;
import clavail.target.Target;
import clavail.target.TargetQuery;
import clavail.typed.Expr;
import clavail.typed.Folder;
import clavail.typed.Global;
import clavail.typed.Symbol;
import clavail.types.Language;
import clavail.types.Type;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the checkers of one file share: the target, the scopes, and each other. */
final class Context {
  final TargetQuery query;
  final Target target;
  final Language language;
  final Layout layout;
  final Folder folder;
  final Diagnostics diagnostics;
  final Consumer<Global> out;

  // These carry state from one top-level declaration to the next, and so are copied.
  final Library library;
  final Scopes scopes;
  final Dialect dialect;
  final Pragmas pragmas;
  final Variables variables;
  final Aliases aliases;

  final Declarations declarations = new Declarations(this);
  final Functions functions = new Functions(this);
  final SpecifierResolver specifiers = new SpecifierResolver(this);
  final DeclaratorResolver declarators = new DeclaratorResolver(this);
  final TypeAttributes typeAttributes = new TypeAttributes(this);
  final AttributeChecker attributes = new AttributeChecker(this);
  final Tags tags = new Tags(this);
  final Statements statements = new Statements(this);
  final Expressions expressions = new Expressions(this);
  final Names names = new Names(this);
  final LiteralTypes literals = new LiteralTypes(this);
  final Conversions conversions = new Conversions(this);
  final Assignments assignments = new Assignments(this);
  final UnaryOperators unary = new UnaryOperators(this);
  final BinaryOperators binary = new BinaryOperators(this);
  final VectorOperands vectors = new VectorOperands(this);
  final PointerOperands pointers = new PointerOperands(this);
  final Stores stores = new Stores(this);
  final Conditionals conditionals = new Conditionals(this);
  final Casts casts = new Casts(this);
  final Members members = new Members(this);
  final Calls calls = new Calls(this);
  final BuiltinCalls builtins = new BuiltinCalls(this);
  final Constants constants = new Constants(this);
  final ValueWarnings valueWarnings = new ValueWarnings(this);
  final ConversionWarnings conversionWarnings = new ConversionWarnings(this);
  final SyntaxWarnings syntaxWarnings = new SyntaxWarnings(this);

  /** The function or block being checked; null at file scope. */
  @Nullable Body body;

  Context(
      TargetQuery query,
      Diagnostics diagnostics,
      Consumer<Global> out,
      @Nullable Context snapshot) {
    this.query = query;
    this.target = query.target();
    this.language = target.language();
    this.layout = target.layout();
    this.folder = new Folder(layout);
    this.diagnostics = diagnostics;
    this.out = out;
    this.library = snapshot == null ? new Library(query) : snapshot.library.copy(query);
    this.scopes = snapshot == null ? new Scopes() : snapshot.scopes.copy();
    this.dialect = new Dialect(query, diagnostics, snapshot == null ? null : snapshot.dialect);
    this.pragmas = new Pragmas(this, snapshot == null ? null : snapshot.pragmas);
    this.aliases = new Aliases(this, snapshot == null ? null : snapshot.aliases);
    this.variables = new Variables(this, snapshot == null ? null : snapshot.variables);
  }

  boolean openCl() {
    return language.isOpenCl();
  }

  Diagnostic report(Location at, Message message, Object... arguments) {
    return diagnostics.report(at, message, arguments);
  }

  /** Reports an error in an expression, whose operands are kept for the calls in them. */
  Expr fail(List<Expr> operands, Location at, Message message, Object... arguments) {
    report(at, message, arguments);
    return new Expr.Invalid(at, operands);
  }

  Expr fail(Expr operand, Location at, Message message, Object... arguments) {
    return fail(List.of(operand), at, message, arguments);
  }

  /** Reports an error in a type. */
  Type failType(Location at, Message message, Object... arguments) {
    report(at, message, arguments);
    return Type.INVALID;
  }

  /** A warning that is dropped if the code turns out never to run. */
  Diagnostic reportIfRun(Location at, Message message, Object... arguments) {
    if (body == null) {
      return report(at, message, arguments);
    }
    Diagnostic warning = Diagnostic.of(at, message, arguments);
    body.runtimeWarnings.add(
        sink -> sink.report(at, message, arguments).notes().addAll(warning.notes()));
    return warning;
  }

  /** A mark for {@link #dropIfRun}. */
  int runMark() {
    return body == null ? 0 : body.runtimeWarnings.size();
  }

  void dropIfRun(int mark) {
    if (body != null) {
      body.runtimeWarnings.subList(mark, body.runtimeWarnings.size()).clear();
    }
  }

  /** Drops the warnings since the mark if the condition always has this value. */
  void dropIfRun(int mark, Expr condition, boolean skippedWhen) {
    if (runMark() > mark && Objects.equals(folder.truth(condition), skippedWhen)) {
      dropIfRun(mark);
    }
  }

  /** Adds a note at a symbol's declaration, unless the language itself declares it. */
  static void noteAt(Diagnostic diagnostic, Symbol symbol, Message note, Object... arguments) {
    Location at = symbol.declaredAt();
    if (at != null) {
      diagnostic.note(at, note, arguments);
    }
  }
}
