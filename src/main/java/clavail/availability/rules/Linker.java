package clavail.availability.rules;

import clavail.availability.needs.Definition;
import clavail.availability.needs.Digest;
import clavail.availability.needs.Need;
import clavail.availability.optimiser.Remains;
import clavail.base.diag.BuildMessage;
import clavail.base.diag.Diagnostic;
import clavail.base.source.Location;
import clavail.base.source.Name;
import clavail.target.types.Language;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds what the kernels reach and nothing defines, and calls that are recursive. */
final class Linker {
  private final Language language;
  private final Remains remains;
  private final Function<Definition, FunctionCheck> checks;

  /** For each function that has been walked, about how many instructions it has when inlined. */
  private final IdentityHashMap<Definition, Long> weights = new IdentityHashMap<>();

  private final Set<Definition> onStack = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Set<Definition> reported = Collections.newSetFromMap(new IdentityHashMap<>());

  /** The remains are those of the kernels. */
  Linker(Language language, Remains remains, Function<Definition, FunctionCheck> checks) {
    this.language = language;
    this.remains = remains;
    this.checks = checks;
  }

  void check() {
    for (Definition definition : remains.definitions()) {
      walk(definition);
    }
  }

  /** Checks what a definition uses, callees first. Returns its weight. */
  private long walk(Definition user) {
    Long known = weights.get(user);
    if (known != null) {
      return known;
    }
    onStack.add(user);
    long weight = user.digest().weight();
    for (Need need : remains.needs(user)) {
      Definition used = remains.graph().named(need);
      if (used != null && !used.hasBody()) {
        Diagnostic missing = undefined(need.at(), used);
        if (missing != null) {
          report(user, used, missing);
        }
      } else if (used != null && need instanceof Need.Call) {
        weight = Packing.sum(weight, call(user, used, need));
      }
    }
    onStack.remove(user);
    weights.put(user, weight);
    return weight;
  }

  /** Returns what the call adds to the caller's weight. */
  private long call(Definition caller, Definition callee, Need call) {
    Location at = call.at();
    Name name = callee.symbol().name();
    Digest.Body body = callee.digest().body();
    boolean recursive = onStack.contains(callee);
    if (recursive && language.isOpenCl()) {
      checks.apply(caller).report(Diagnostic.of(at, BuildMessage.RECURSIVE_CALL, name), null);
    }
    long weight = recursive ? 0 : walk(callee);
    // Nothing inlines a function that calls itself, unless the optimiser makes a loop of it.
    boolean forcedInVain = recursive && body == Digest.Body.FORCED_INLINE_ONLY;
    if ((body == Digest.Body.INLINE_ONLY && caller.digest().body() == Digest.Body.UNOPTIMISED)
        || (forcedInVain
            && caller.symbol().equals(callee.symbol())
            && language.optimization() == 0)) {
      Diagnostic error = Diagnostic.of(at, BuildMessage.UNDEFINED_SYMBOL, name);
      report(caller, callee, explained(error, callee, BuildMessage.PLAIN_INLINE));
    } else if (forcedInVain
        || (body == Digest.Body.INLINE_ONLY
            && (recursive || !Digest.isSurelyInlined(weight, call.when().isRare(), language)))) {
      Diagnostic doubt = Diagnostic.of(at, BuildMessage.MAY_NOT_BE_INLINED, name);
      report(caller, callee, explained(doubt, callee, BuildMessage.PLAIN_INLINE));
    }
    return body.isNeverInlined() ? 0 : weight;
  }

  private static @Nullable Diagnostic undefined(Location at, Definition missing) {
    Name name = missing.symbol().name();
    Diagnostic error = Diagnostic.of(at, BuildMessage.UNDEFINED_SYMBOL, name);
    boolean declared = missing.function().declaredAt() != null;
    return switch (missing.digest().body()) {
      case INLINE_ONLY, FORCED_INLINE_ONLY -> explained(error, missing, BuildMessage.PLAIN_INLINE);
      case ORDINARY, NEVER_INLINED, UNOPTIMISED ->
          explained(
              error, missing, declared ? BuildMessage.NEVER_DEFINED : BuildMessage.NO_SUCH_LIBRARY);
      case SUPPLIED -> null;
      case PERHAPS_SUPPLIED ->
          explained(
              Diagnostic.of(at, BuildMessage.SYMBOL_MAY_BE_UNDEFINED, name),
              missing,
              BuildMessage.NEVER_DEFINED);
    };
  }

  private static Diagnostic explained(Diagnostic finding, Definition about, BuildMessage note) {
    Location declared = about.function().declaredAt();
    return finding.note(declared == null ? finding.at() : declared, note, about.symbol().name());
  }

  /** As a linker does, this names each symbol once. */
  private void report(Definition user, Definition used, Diagnostic diagnostic) {
    if (reported.add(used)) {
      checks.apply(user).reportWhere(_ -> true, new Cause.Unlinked(), () -> diagnostic);
    }
  }
}
