package clavail.frontend.sema;

import clavail.base.diag.Diagnostics;
import clavail.base.source.Name;
import clavail.frontend.sema.opencl.Library;
import clavail.frontend.sema.opencl.UnknownNames;
import clavail.frontend.syntax.Declaration;
import clavail.frontend.tree.Function;
import clavail.frontend.tree.Global;
import clavail.frontend.tree.Symbol;
import clavail.target.TargetQuery;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Checks a file one top-level declaration at a time, and hands on what it declares. */
public final class Sema {
  /** The file changes a type of the snapshot that it started from, so it must start afresh. */
  public static final class Unshareable extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Unshareable() {
      super(null, null, false, false);
    }
  }

  private final Context cx;

  public Sema(TargetQuery query, Diagnostics diagnostics, Consumer<Global> out) {
    this(new Context(query, diagnostics, out, null));
  }

  private Sema(Context cx) {
    this.cx = cx;
  }

  public void check(Declaration declaration) {
    cx.effects.clear();
    cx.declarations.check(declaration);
    cx.endDeclaration();
  }

  /** In place of {@link #check}, for a caller that knows the body and needs the function. */
  public Function define(Declaration.Heading heading) {
    cx.effects.clear();
    Function function = cx.functions.define(heading);
    cx.endDeclaration();
    return function;
  }

  public Effects effects() {
    return cx.effects;
  }

  public Library library() {
    return cx.library;
  }

  /** The OpenCL extensions that pragmas have enabled just now. Do not modify. */
  public Set<String> extensions() {
    return cx.dialect.enabled();
  }

  /** Reports what only the end of the file can show. */
  public void finish() {
    cx.variables.finish();
    cx.pragmaStacks.finish();
    cx.aliases.finish();
    cx.internals.finish();
    if (cx.diagnostics.errors() > 0) {
      cx.diagnostics.replaceAll(new UnknownNames(cx.library, cx.query)::explain);
    }
  }

  /** Lets the library ask about macros: -Dcl_khr_subgroup_shuffle declares its functions. */
  public void consult(Predicate<Name> isDefined) {
    cx.library.consult(isDefined);
  }

  public boolean usesMayAlias() {
    return cx.usesMayAlias;
  }

  public boolean isLibraryType(Name name) {
    return cx.library.lookup(name) instanceof Symbol.Typedef;
  }

  /** An independent copy. Many threads may copy one that is no longer in use. */
  public Sema copy(TargetQuery query, Diagnostics diagnostics, Consumer<Global> out) {
    return new Sema(new Context(query, diagnostics, out, cx));
  }
}
