package clavail.frontend.sema.warnings;

import clavail.base.diag.DeclarationMessage;
import clavail.base.diag.Diagnostic;
import clavail.base.diag.OptionalMessage;
import clavail.base.diag.SuspicionMessage;
import clavail.base.source.Location;
import clavail.frontend.sema.FileState;
import clavail.frontend.sema.statements.FunctionBody;
import clavail.frontend.tree.Attributes;
import clavail.frontend.tree.Function;
import clavail.frontend.tree.Symbol;
import clavail.frontend.tree.Variable;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Follows a file's static and inline functions and its static objects, to warn at its end of those
 * that are never used, or used and never defined.
 */
public final class InternalSymbols {
  /**
   * The definition or else the first declaration, and whether anything, such as a sizeof, has named
   * it.
   */
  private record Unused(Symbol symbol, boolean mentioned) {}

  private final FileState file;

  // Both are keyed by the first declaration.
  private final Map<Symbol, Unused> unused;
  private final Map<Function, Location> undefined;

  public InternalSymbols(FileState file, @Nullable InternalSymbols snapshot) {
    this.file = file;
    this.unused = new LinkedHashMap<>(snapshot == null ? Map.of() : snapshot.unused);
    this.undefined = new LinkedHashMap<>(snapshot == null ? Map.of() : snapshot.undefined);
  }

  public void declared(Function function) {
    Function.Traits traits = function.traits();
    if (traits.defined() && !undefined.isEmpty()) {
      undefined.remove(function.first());
    }
    if (traits.linkage() == Function.Linkage.INTERNAL && file.diagnostics.wantsOptional()) {
      declared(function.first(), function, function.attributes(), !traits.inline());
    }
  }

  public void declared(Variable variable) {
    if (variable.storage() == Variable.Storage.INTERNAL && file.diagnostics.wantsOptional()) {
      declared(variable.first(), variable, variable.attributes(), false);
    }
    Attributes.Entry cleanup = variable.attributes().get("cleanup");
    if (cleanup != null) {
      unused.keySet().removeIf(symbol -> cleanup.texts().contains(symbol.name().toString()));
    }
    Function function = externalInline();
    if (function != null
        && variable.storage() == Variable.Storage.STATIC_LOCAL
        && !variable.type().isConst()) {
      suggestStatic(
          file.report(variable.declaredAt(), SuspicionMessage.STATIC_LOCAL_IN_INLINE), function);
    }
  }

  private void declared(Symbol first, Symbol latest, Attributes attributes, boolean inHeadersToo) {
    if (!(inHeadersToo || isInMainFile(latest.declaredAt()))
        || Stream.of("unused", "maybe_unused", "used", "constructor", "destructor", "alias")
            .anyMatch(attributes::has)) {
      unused.remove(first);
    } else if (first.equals(latest)) {
      unused.put(first, new Unused(latest, false));
    } else if (latest instanceof Function function && function.traits().defined()) {
      unused.computeIfPresent(
          first,
          (_, old) ->
              old.symbol() instanceof Function before && before.traits().defined()
                  ? old
                  : new Unused(latest, old.mentioned()));
    }
  }

  private static boolean isInMainFile(@Nullable Location at) {
    return at != null && at.presumedIncluder() == null;
  }

  public void used(Location at, Function function) {
    Function.Traits traits = function.traits();
    boolean internal = traits.linkage() == Function.Linkage.INTERNAL;
    if (!traits.defined() && (internal || traits.inline()) && file.provenance.unevaluated == 0) {
      undefined.putIfAbsent(function.first(), at);
      file.effects.touched.add(function.name());
    }
    if (internal) {
      boolean recursive =
          file.body() != null && file.body().function.first().equals(function.first());
      mention(function.first(), recursive, !traits.inline());
      if (!traits.inline() && !function.attributes().has("const")) {
        checkInline(at, "function", function);
      }
    }
  }

  public void used(Location at, Variable variable) {
    if (variable.storage() == Variable.Storage.INTERNAL) {
      mention(variable.first(), false, false);
      checkInline(at, "variable", variable);
    }
  }

  private void mention(Symbol first, boolean recursive, boolean inHeadersToo) {
    if (file.diagnostics.wantsOptional() && (inHeadersToo || isInMainFile(first.declaredAt()))) {
      file.effects.touched.add(first.name());
    }
    if (recursive || file.provenance.unevaluated > 0) {
      unused.computeIfPresent(first, (_, old) -> new Unused(old.symbol(), true));
    } else if (!unused.isEmpty()) {
      unused.remove(first);
    }
  }

  private @Nullable Function externalInline() {
    FunctionBody body = file.body();
    return body != null
            && body.function.traits().inline()
            && body.function.traits().linkage() != Function.Linkage.INTERNAL
        ? body.function
        : null;
  }

  /** C99 6.7.4p3. Clang lets the main file off, since nothing else will include it. */
  private void checkInline(Location at, String kind, Symbol symbol) {
    Function function = externalInline();
    if (function != null && !isInMainFile(at)) {
      Diagnostic warning = file.report(at, SuspicionMessage.STATIC_IN_INLINE, kind, symbol.name());
      suggestStatic(warning, function);
      FileState.noteAt(warning, symbol, DeclarationMessage.DECLARED_HERE, symbol.name());
    }
  }

  private static void suggestStatic(Diagnostic warning, Function function) {
    FileState.noteAt(
        warning, function.first(), SuspicionMessage.MAKE_INLINE_STATIC, function.name());
  }

  public void finish() {
    if (file.diagnostics.errors() > 0) {
      return;
    }
    undefined.forEach(
        (function, use) -> {
          if (!function.attributes().has("alias") && !function.attributes().has("gnu_inline")) {
            file.report(
                    Objects.requireNonNull(function.declaredAt()),
                    function.traits().linkage() == Function.Linkage.INTERNAL
                        ? SuspicionMessage.INTERNAL_NOT_DEFINED
                        : SuspicionMessage.INLINE_NOT_DEFINED,
                    function.name())
                .note(use, SuspicionMessage.USED_HERE);
          }
        });
    unused.values().forEach(this::report);
  }

  private void report(Unused entry) {
    Symbol symbol = entry.symbol();
    Location at = Objects.requireNonNull(symbol.declaredAt());
    if (entry.mentioned() && !isInMainFile(at)) {
      file.report(at, OptionalMessage.UNNEEDED_IN_HEADER, symbol.name());
    } else if (entry.mentioned()) {
      String kind = symbol instanceof Function ? "function" : "variable";
      file.report(at, OptionalMessage.UNNEEDED, kind, symbol.name());
    } else if (symbol instanceof Variable variable) {
      file.report(
          at,
          variable.type().isConst()
              ? OptionalMessage.UNUSED_CONSTANT
              : SuspicionMessage.UNUSED_VARIABLE,
          symbol.name());
    } else {
      file.report(at, OptionalMessage.UNUSED_FUNCTION, symbol.name());
    }
  }
}
