package clavail.diag;

import clavail.source.Location;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** What one pass over a file has to say. -W flags are applied afterwards. */
public final class Diagnostics {
  private final List<Diagnostic> all = new ArrayList<>();
  private int errors;

  public Diagnostic report(Location at, Message message, Object... arguments) {
    Diagnostic diagnostic = Diagnostic.of(at, message, arguments);
    all.add(diagnostic);
    if (message.spec().level().compareTo(Level.ERROR) >= 0) {
      errors++;
    }
    return diagnostic;
  }

  /** The errors that no flag can turn off. */
  public int errors() {
    return errors;
  }

  public List<Diagnostic> all() {
    return Collections.unmodifiableList(all);
  }

  public Diagnostics copy() {
    Diagnostics copy = new Diagnostics();
    copy.all.addAll(all);
    copy.errors = errors;
    return copy;
  }
}
