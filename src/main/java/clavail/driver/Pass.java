package clavail.driver;

import clavail.ast.Declaration;
import clavail.availability.Availability;
import clavail.availability.Finding;
import clavail.diag.Diagnostic;
import clavail.diag.Diagnostics;
import clavail.diag.PreprocessorMessage;
import clavail.diag.Severity;
import clavail.diag.WarningPolicy;
import clavail.parse.Parser;
import clavail.preprocess.Preprocessor;
import clavail.sema.Sema;
import clavail.source.SourceFile;
import clavail.target.TargetQuery;
import clavail.typed.Global;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One reading of a file, which answers for one class of processors: those that gave the same
 * answers as the first to every question that the file asked.
 */
final class Pass {
  private final Configuration configuration;
  private final TargetQuery query;
  private final Diagnostics diagnostics = new Diagnostics();
  private final Preprocessor preprocessor;
  private final Availability availability;
  private List<Finding> findings = List.of();

  Pass(Configuration configuration, SourceFile file, BitSet processors) {
    this.configuration = configuration;
    this.query = new TargetQuery(configuration.target(), processors);
    this.preprocessor =
        new Preprocessor(file, configuration.options(), configuration.files(), query, diagnostics);
    this.availability = new Availability(configuration.target());
  }

  Preprocessor preprocessor() {
    return preprocessor;
  }

  Diagnostics diagnostics() {
    return diagnostics;
  }

  /** The class that this pass has answered for so far. */
  BitSet processors() {
    return query.remaining();
  }

  /** Runs every stage. A listener sees each global that the availability check does. */
  void check(@Nullable Consumer<Global> listener) {
    Sema sema =
        new Sema(
            query, diagnostics, listener == null ? availability : availability.andThen(listener));
    Parser parser =
        new Parser(
            preprocessor::next,
            configuration.target().language(),
            diagnostics,
            sema::isLibraryType);
    try {
      for (Declaration declaration; (declaration = parser.next()) != null; ) {
        sema.check(declaration);
      }
      sema.finish();
      findings = availability.finish(query.remaining());
    } catch (StackOverflowError e) {
      overflowed();
    }
  }

  void overflowed() {
    diagnostics.report(
        preprocessor.reached(),
        PreprocessorMessage.LIMIT_EXCEEDED,
        "code is nested too deeply",
        "the size of the stack");
  }

  /** What is to be reported, in source order. */
  List<Observation> observations() {
    List<Observation> observations = new ArrayList<>();
    BitSet processors = processors();
    for (Diagnostic diagnostic : diagnostics.all()) {
      observe(diagnostic, processors, null, observations);
    }
    for (Finding finding : findings) {
      observe(finding.diagnostic(), finding.processors(), finding, observations);
    }
    observations.sort(Observation.SOURCE_ORDER);
    return observations;
  }

  private void observe(
      Diagnostic diagnostic, BitSet processors, @Nullable Finding finding, List<Observation> out) {
    WarningPolicy policy = configuration.policy();
    Severity severity = policy.severity(diagnostic, diagnostics.pragmas());
    if (severity != null) {
      String option = policy.option(diagnostic.message(), severity);
      out.add(new Observation(diagnostic, severity, option, processors, finding));
    }
  }
}
