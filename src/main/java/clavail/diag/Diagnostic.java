package clavail.diag;

import clavail.source.Location;
import java.util.ArrayList;
import java.util.List;

/** One message at one place, with the notes that follow it. */
public record Diagnostic(Location at, Message message, String text, List<Diagnostic> notes) {
  public static Diagnostic of(Location at, Message message, Object... arguments) {
    return new Diagnostic(at, message, message.format(arguments), new ArrayList<>(0));
  }

  /** Attaches a note, and returns this diagnostic. */
  public Diagnostic note(Location where, Message note, Object... arguments) {
    notes.add(of(where, note, arguments));
    return this;
  }
}
