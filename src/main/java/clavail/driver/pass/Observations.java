package clavail.driver.pass;

import clavail.availability.rules.Cause;
import clavail.availability.rules.Violation;
import clavail.base.diag.Diagnostic;
import clavail.base.diag.Diagnostics;
import clavail.base.diag.Severity;
import clavail.base.diag.WarningPolicy;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Keeps those diagnostics of a pass that flags, pragmas and comments let through. */
final class Observations {
  private final Configuration configuration;
  private final Diagnostics diagnostics;
  private final BitSet processors;
  private final List<Observation> kept = new ArrayList<>();

  /** Made when there is first something to report. */
  private Map<WarningPolicy, BitSet> policies = Map.of();

  Observations(Configuration configuration, Diagnostics diagnostics, BitSet processors) {
    this.configuration = configuration;
    this.diagnostics = diagnostics;
    this.processors = processors;
  }

  void add(Diagnostic diagnostic) {
    add(diagnostic, processors, null);
  }

  void add(Violation violation) {
    boolean followsFromError =
        violation.cause() instanceof Cause.Unlinked && diagnostics.errors() > 0;
    if (!followsFromError && !IgnoreComments.cover(violation.diagnostic())) {
      add(violation.diagnostic(), violation.processors(), violation);
    }
  }

  private void add(Diagnostic diagnostic, BitSet affected, @Nullable Violation violation) {
    if (policies.isEmpty()) {
      policies = configuration.policies(processors);
    }
    for (Map.Entry<WarningPolicy, BitSet> entry : policies.entrySet()) {
      WarningPolicy policy = entry.getKey();
      Severity severity = policy.severity(diagnostic, diagnostics.pragmas());
      if (severity != null && affected.intersects(entry.getValue())) {
        BitSet some = (BitSet) affected.clone();
        some.and(entry.getValue());
        String option = policy.option(diagnostic.message(), severity);
        kept.add(new Observation(diagnostic, severity, option, some, violation));
      }
    }
  }

  List<Observation> inOrder() {
    kept.sort(Observation.SOURCE_ORDER);
    return kept;
  }
}
