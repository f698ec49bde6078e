package clavail.base.diag;

import clavail.base.source.Location;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;

/** What one pass over a file has to say. {@link WarningPolicy} is applied afterwards. */
public final class Diagnostics {
  private final List<Diagnostic> all = new ArrayList<>();
  private final List<DiagnosticPragma> pragmas = new ArrayList<>();
  private int errors;
  private boolean stopped;
  private final WarningPolicy policy;
  private boolean wantsOptional;

  public Diagnostics() {
    this(WarningPolicy.of(List.of()));
  }

  /** The policy serves only to skip the search for warnings that it would not show. */
  public Diagnostics(WarningPolicy policy) {
    this.policy = policy;
    this.wantsOptional = policy.asksForMore();
  }

  /** Whether a flag, or a pragma so far, may have turned on a warning that is off by default. */
  public boolean wantsOptional() {
    return wantsOptional;
  }

  /** Whether a warning that is off by default may be shown. */
  public boolean wants(Message message) {
    return wantsOptional && (!pragmas.isEmpty() || policy.turnsOn(message));
  }

  /** Whether the flags make an error of Clang's default warnings in the group of this doubt. */
  public boolean wouldFail(Message doubt) {
    return policy.makesError(
        new UncheckedWarnings.Lacking(new Message.Spec(Level.WARNING, doubt.spec().group(), "")));
  }

  public boolean werror() {
    return policy.allAreErrors();
  }

  /**
   * Marks rare code whose warnings clavail does not look for. That matters only under -Werror,
   * which makes the verdict unsure.
   */
  public void mayWarn(Location at, String about) {
    if (werror() && !at.inSystemHeader()) {
      report(at, SuspicionMessage.UNCHECKED_UNDER_WERROR, about);
    }
  }

  /** Whatever follows a fatal error is a consequence of it, and is dropped. */
  public Diagnostic report(Location at, Message message, Object... arguments) {
    Diagnostic diagnostic = Diagnostic.of(at, message, arguments);
    Level level = message.spec().level();
    if (!stopped) {
      all.add(diagnostic);
    }
    if (level.compareTo(Level.ERROR) >= 0) {
      errors++;
      stopped |= level == Level.FATAL;
    }
    return diagnostic;
  }

  public void add(DiagnosticPragma pragma) {
    pragmas.add(pragma);
    wantsOptional |= pragma.action().compareTo(DiagnosticPragma.Action.WARNING) >= 0;
  }

  /** The errors that no flag can turn off. */
  public int errors() {
    return errors;
  }

  /** Whether the rest of the file goes unread. */
  public boolean stopped() {
    return stopped;
  }

  /** Gives up on the file after an error that Clang does not call fatal. */
  public void stop() {
    stopped = true;
  }

  public List<Diagnostic> all() {
    return Collections.unmodifiableList(all);
  }

  /** False for a warning that neither a flag nor a pragma so far can have turned on. */
  public boolean mayShow(Message message) {
    Level level = message.spec().level();
    return level == Level.OFF ? wants(message) : level != Level.PEDANTIC || wantsOptional;
  }

  /** Whether any from this index of {@link #all} on may be shown. */
  public boolean mayShowAnyFrom(int index) {
    for (Diagnostic diagnostic : all.subList(index, all.size())) {
      if (mayShow(diagnostic.message())) {
        return true;
      }
    }
    return false;
  }

  /** In source order. */
  public List<DiagnosticPragma> pragmas() {
    return Collections.unmodifiableList(pragmas);
  }

  /** Moves every location, as a file must that took over another's state. */
  public void relocate(UnaryOperator<Location> move) {
    all.replaceAll(diagnostic -> diagnostic.relocated(move));
    pragmas.replaceAll(
        old -> new DiagnosticPragma(move.apply(old.at()), old.action(), old.group()));
  }

  public void replaceAll(UnaryOperator<Diagnostic> change) {
    all.replaceAll(change);
  }

  public Diagnostics copy() {
    Diagnostics copy = new Diagnostics(policy);
    copy.wantsOptional = wantsOptional;
    copy.all.addAll(all);
    copy.pragmas.addAll(pragmas);
    copy.errors = errors;
    copy.stopped = stopped;
    return copy;
  }
}
