package clavail.target;

import clavail.diag.Diagnostic;
import clavail.diag.Diagnostics;
import clavail.diag.Message;
import clavail.source.Location;
import java.util.List;

/** A message that has no place yet: whoever knows where the attribute stands reports it. */
public record Problem(Message message, List<Object> arguments) {
  static Problem of(Message message, Object... arguments) {
    return new Problem(message, List.of(arguments));
  }

  public String text() {
    return message.format(arguments.toArray());
  }

  public Diagnostic report(Location at, Diagnostics diagnostics) {
    return diagnostics.report(at, message, arguments.toArray());
  }
}
