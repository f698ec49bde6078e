package clavail.frontend.sema;

import clavail.base.diag.Diagnostic;
import clavail.base.diag.Diagnostics;
import clavail.base.diag.Message;
import clavail.base.source.Location;
import clavail.frontend.sema.opencl.Library;
import clavail.frontend.sema.opencl.OpenClDialect;
import clavail.frontend.sema.statements.FunctionBody;
import clavail.frontend.sema.warnings.InternalSymbols;
import clavail.frontend.sema.warnings.Provenance;
import clavail.frontend.tree.Expr;
import clavail.frontend.tree.Folder;
import clavail.frontend.tree.Global;
import clavail.frontend.tree.Symbol;
import clavail.target.Target;
import clavail.target.TargetQuery;
import clavail.target.layout.Layout;
import clavail.target.types.Language;
import clavail.target.types.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What every checker of one file shares: the target, the names in scope, the function being
 * checked, and where results and diagnostics go. It gives no way to reach another checker.
 */
public sealed class FileState permits Context {
  public final TargetQuery query;
  public final Target target;
  public final Language language;
  public final Layout layout;
  public final Folder folder;
  public final Diagnostics diagnostics;
  public final Consumer<Global> out;
  public final Provenance provenance = new Provenance();
  public final Effects effects = new Effects();

  /**
   * Whether a type has the attribute may_alias. Only IR asks, and that never starts from a copy.
   */
  public boolean usesMayAlias;

  // These carry state from one top-level declaration to the next, and so are copied.
  public final Library library;
  public final Scopes scopes;
  public final OpenClDialect dialect;
  public final InternalSymbols internals;

  private @Nullable FunctionBody body;
  private final List<Consumer<Diagnostics>> heldAtFileScope = new ArrayList<>();

  FileState(
      TargetQuery query,
      Diagnostics diagnostics,
      Consumer<Global> out,
      @Nullable FileState snapshot) {
    this.query = query;
    this.target = query.target();
    this.language = target.language();
    this.layout = target.layout();
    this.folder = new Folder(layout);
    this.diagnostics = diagnostics;
    this.out = out;
    this.library = snapshot == null ? new Library(query) : snapshot.library.copy(query);
    library.noteLookUpsIn(effects.lookedUp);
    this.scopes = snapshot == null ? new Scopes(effects) : snapshot.scopes.copy(effects);
    this.internals = new InternalSymbols(this, snapshot == null ? null : snapshot.internals);
    this.dialect =
        new OpenClDialect(query, diagnostics, snapshot == null ? null : snapshot.dialect);
  }

  /** The function or block being checked; null at file scope. */
  public @Nullable FunctionBody body() {
    return body;
  }

  public void setBody(@Nullable FunctionBody body) {
    this.body = body;
  }

  public boolean openCl() {
    return language.isOpenCl();
  }

  public Diagnostic report(Location at, Message message, Object... arguments) {
    return diagnostics.report(at, message, arguments);
  }

  /** Reports an error in an expression, whose operands are kept for the calls in them. */
  public Expr fail(List<Expr> operands, Location at, Message message, Object... arguments) {
    report(at, message, arguments);
    return new Expr.Invalid(at, operands);
  }

  public Expr fail(Expr operand, Location at, Message message, Object... arguments) {
    return fail(List.of(operand), at, message, arguments);
  }

  /** Reports an error in a type. */
  public Type failType(Location at, Message message, Object... arguments) {
    report(at, message, arguments);
    return Type.INVALID;
  }

  /**
   * Holds a warning until its declaration ends, so that it can be dropped if its code never runs.
   */
  public Diagnostic reportIfRun(Location at, Message message, Object... arguments) {
    Diagnostic warning = Diagnostic.of(at, message, arguments);
    held().add(sink -> sink.report(at, message, arguments).notes().addAll(warning.notes()));
    return warning;
  }

  private List<Consumer<Diagnostics>> held() {
    return body == null ? heldAtFileScope : body.runtimeWarnings;
  }

  /** Lets go of what was kept while a top-level declaration was checked. */
  void endDeclaration() {
    for (int i = 0; i < heldAtFileScope.size(); i++) {
      heldAtFileScope.get(i).accept(diagnostics);
    }
    heldAtFileScope.clear();
    provenance.forget();
  }

  /** As {@link Diagnostics#mayWarn}, but only in OpenCL C: in plain C, such code is common. */
  public void mayWarn(Location at, String about) {
    if (openCl()) {
      diagnostics.mayWarn(at, about);
    }
  }

  /** Warns, except inside the operand of a sizeof or the like. */
  public void reportIfEvaluated(Location at, Message message, Object... arguments) {
    if (provenance.unevaluated == 0) {
      report(at, message, arguments);
    }
  }

  /** How many warnings are being held, for {@link #dropRuntimeWarnings} to go back to. */
  public int runtimeWarningMark() {
    return held().size();
  }

  public void dropRuntimeWarnings(int mark) {
    held().subList(mark, held().size()).clear();
  }

  /** Drops the warnings held since the mark if a constant condition always skips their code. */
  public void dropRuntimeWarnings(int mark, Expr condition, boolean skippedWhen) {
    if (runtimeWarningMark() > mark && Objects.equals(folder.truth(condition), skippedWhen)) {
      dropRuntimeWarnings(mark);
    }
  }

  /** Adds a note at a symbol's declaration, unless the language itself declares it. */
  public static void noteAt(
      Diagnostic diagnostic, Symbol symbol, Message note, Object... arguments) {
    Location at = symbol.declaredAt();
    if (at != null) {
      diagnostic.note(at, note, arguments);
    }
  }
}
