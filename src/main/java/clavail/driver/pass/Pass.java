package clavail.driver.pass;

import clavail.availability.rules.Availability;
import clavail.availability.rules.Violation;
import clavail.base.diag.Diagnostics;
import clavail.base.diag.PreprocessorMessage;
import clavail.base.diag.UncheckedWarnings;
import clavail.base.source.SourceFile;
import clavail.frontend.needs.NeedCollector;
import clavail.frontend.parse.Parser;
import clavail.frontend.preprocess.Preprocessor;
import clavail.frontend.sema.Sema;
import clavail.frontend.tree.Global;
import clavail.target.TargetQuery;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One reading of a file, which answers for one class of processors: those that gave the same
 * answers as the first to every question that the file asked.
 */
public final class Pass {
  private final Configuration configuration;
  private final SourceFile file;
  private final @Nullable Precedents precedents;
  private @Nullable Availability needs;
  private boolean usesMayAlias;

  // These three are replaced whenever the pass goes on from a snapshot.
  private TargetQuery query;
  private Diagnostics diagnostics;
  private Preprocessor preprocessor;

  /** A pass that shares nothing. */
  public Pass(Configuration configuration, SourceFile file, BitSet processors) {
    this(configuration, file, processors, null);
  }

  private Pass(
      Configuration configuration,
      SourceFile file,
      BitSet processors,
      @Nullable Precedents precedents) {
    this.precedents = precedents;
    this.configuration = configuration;
    this.file = file;
    this.diagnostics = new Diagnostics(configuration.policy());
    this.query = new TargetQuery(configuration.target(), processors);
    this.preprocessor =
        new Preprocessor(file, configuration.options(), configuration.files(), query, diagnostics);
  }

  /** Reads a file, sharing the work on its headers with the other files of the run. */
  public static Pass read(Configuration configuration, SourceFile file, BitSet processors) {
    return read(configuration, file, processors, new Forks());
  }

  /** The same, sharing too with the file's other passes that are given these forks. */
  public static Pass read(
      Configuration configuration, SourceFile file, BitSet processors, Forks forks) {
    boolean shares = !configuration.flags().has("--no-header-sharing");
    Precedents precedents = shares ? configuration.snapshots().precedents(configuration) : null;
    Pass pass = new Pass(configuration, file, processors, precedents);
    if (!shares || !pass.opensWithIncludes()) {
      pass.check(null);
    } else if (!pass.checkSharing(processors, forks)) {
      forks.clear();
      pass = new Pass(configuration, file, processors, precedents);
      pass.check(null);
    }
    if (pass.includesLibrary()) {
      Pass again = read(configuration.withLibrary(), file, processors);
      // What was wrong before the #include, such as a call to the library, stays wrong.
      if (pass.diagnostics.errors() == 1 || again.diagnostics.errors() > 0) {
        return again;
      }
    }
    if (pass.diagnostics.wantsOptional()) {
      UncheckedWarnings.report(
          configuration.policy(),
          pass.diagnostics,
          pass.preprocessor.startOfMainFile(),
          configuration.target().language().isOpenCl());
    }
    return pass;
  }

  /** The one that was given, or that with the library if the file includes Clang's header. */
  public Configuration configuration() {
    return configuration;
  }

  /** Whether a file under -cl-no-stdinc stopped where it asks for Clang's header by name. */
  public boolean includesLibrary() {
    return diagnostics.errors() > 0
        && !configuration.flags().has("-nostdinc")
        && diagnostics.all().stream()
            .anyMatch(
                error -> error.message().equals(PreprocessorMessage.LIBRARY_HEADER_NOT_FOUND));
  }

  public Preprocessor preprocessor() {
    return preprocessor;
  }

  public Diagnostics diagnostics() {
    return diagnostics;
  }

  /** The class that this pass has answered for so far. */
  public BitSet processors() {
    return query.remaining();
  }

  /** Runs the front end. A listener sees each global that the availability check does. */
  public void check(@Nullable Consumer<Global> listener) {
    try {
      Stages stages = start(listener);
      finish(stages, null);
      usesMayAlias = stages.sema().usesMayAlias();
    } catch (StackOverflowError e) {
      overflowed();
    }
  }

  /** After {@link #check}: whether the file gives any type the attribute may_alias. */
  public boolean usesMayAlias() {
    return usesMayAlias;
  }

  private Stages start(@Nullable Consumer<Global> listener) {
    Availability availability = new Availability(configuration.target());
    NeedCollector needs = new NeedCollector(availability);
    Sema sema = new Sema(query, diagnostics, listener == null ? needs : needs.andThen(listener));
    Parser parser =
        new Parser(
            preprocessor, configuration.target().language(), diagnostics, sema::isLibraryType);
    return new Stages(
        query,
        diagnostics,
        preprocessor,
        parser,
        sema,
        needs,
        availability,
        new Recall(precedents));
  }

  private void finish(Stages from, @Nullable Forks forks) {
    Stages stages = from;
    do {
      // Each turn checks a declaration.
      configuration.cancellation().throwIfCancelled();
      stages = forks == null ? stages : adopt(forks.passDirectives(stages));
    } while (stages.advance());
    stages.sema().finish();
    needs = stages.availability();
  }

  private boolean opensWithIncludes() {
    return forcesIncludes() || preprocessor.preambleSteps().size() > 1;
  }

  private boolean forcesIncludes() {
    return !configuration.options().forcedIncludes().isEmpty()
        || !configuration.options().macroFiles().isEmpty();
  }

  /** Returns false if the file has to be checked afresh, on its own. */
  private boolean checkSharing(BitSet processors, Forks forks) {
    try {
      Stages forked = forks.resume(preprocessor, processors);
      if (forked != null) {
        finish(adopt(forked), forks);
      } else {
        followRoute(configuration.setting(file, processors), forks);
      }
    } catch (Sema.Unshareable | StackOverflowError e) {
      return false;
    }
    diagnostics.relocate(preprocessor.relocation());
    return true;
  }

  private void followRoute(List<Object> setting, Forks forks) {
    SharedHeaders.Route route =
        configuration.snapshots().open(setting, preprocessor.preambleSteps(), preprocessor.varied);
    try {
      finish(readPreamble(route), forks);
    } catch (Sema.Unshareable | StackOverflowError e) {
      route.retract();
      throw e;
    } finally {
      route.close();
    }
  }

  /** Starts from the furthest snapshot, and takes those that are missing after it. */
  private Stages readPreamble(SharedHeaders.Route route) {
    Stages snapshot = route.start();
    Stages stages = snapshot == null ? start(null) : resume(snapshot);
    while (route.isOpen() && preprocessor.inPreamble()) {
      configuration.cancellation().throwIfCancelled();
      int step = stages.parser().isDrained() ? preprocessor.finishStep() : -1;
      if (step < 0 && !stages.advance()) {
        break;
      }
      if (step >= 0 && route.wants(step) && (step > 0 || forcesIncludes())) {
        snapshot = stages;
        stages = resume(snapshot);
        route.publish(step, snapshot);
      }
    }
    route.finish();
    return stages;
  }

  private Stages resume(Stages snapshot) {
    return adopt(snapshot.copyInto(preprocessor, snapshot.query().remaining()));
  }

  private Stages adopt(Stages stages) {
    query = stages.query();
    diagnostics = stages.diagnostics();
    preprocessor = stages.preprocessor();
    return stages;
  }

  public void overflowed() {
    diagnostics.report(
        preprocessor.reached(),
        PreprocessorMessage.LIMIT_EXCEEDED,
        "code is nested too deeply",
        "the size of the stack");
  }

  /** What the emitted code asks of a device. It is nothing if the file was not read to its end. */
  public Availability needs() {
    return needs == null ? new Availability(configuration.target()) : needs;
  }

  /** What is to be reported of the front end's diagnostics and these, in source order. */
  public List<Observation> observations(List<Violation> violations) {
    Observations seen = new Observations(configuration, diagnostics, processors());
    Seams.warnings(file).forEach(seen::add);
    diagnostics.all().forEach(seen::add);
    for (Violation violation : violations) {
      seen.add(violation.relocated(preprocessor.relocation()));
    }
    return seen.inOrder();
  }
}
