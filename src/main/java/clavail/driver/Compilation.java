package clavail.driver;

import clavail.availability.rules.Violation;
import clavail.base.diag.Severity;
import clavail.base.source.SourceFile;
import clavail.driver.flags.Dialects;
import clavail.driver.flags.Flags;
import clavail.driver.inputs.Input;
import clavail.driver.inputs.Inputs;
import clavail.driver.pass.Configuration;
import clavail.driver.pass.Observation;
import clavail.driver.pass.Pass;
import clavail.driver.pass.Targets;
import clavail.frontend.preprocess.PreprocessedOutput;
import clavail.frontend.preprocess.Preprocessor;
import clavail.ir.ModuleEmitter;
import clavail.target.Subtarget;
import clavail.target.types.Language;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One file for one processor, as -cc1 compiles it. Run it on a thread of {@link Workers}. */
public final class Compilation {
  /** Under lit, one process compiles hundreds of files for the same few targets. */
  private static final Targets SHIPPED = new Targets();

  private final Flags flags;
  private final Workspace workspace;
  private final Configuration configuration;
  private final SourceFile file;
  private final Places places;
  private final Pass pass;
  private List<Violation> violations = List.of();

  public Compilation(Flags flags, Path directory, String name, InputStream in) throws IOException {
    this.flags = flags;
    this.workspace = flags.defs().isEmpty() ? new Workspace(SHIPPED) : new Workspace();
    String kind = Dialects.kind(flags.setting("-x", "none"), false, name);
    Configuration given = workspace.configure(flags, kind, directory, directory);
    if (given.target().processors().size() > 1) {
      throw new BadInputException("-cc1 takes one processor; 'clavail check' takes many");
    }
    SourceFile text = name.equals("-") ? new SourceFile(Checker.STDIN, in.readAllBytes()) : null;
    try {
      this.file = Inputs.read(new Input(directory, name, List.of(), text), given.files());
    } catch (BadInputException e) {
      throw new BadInputException("error reading '" + name + "': " + e.getMessage());
    }
    this.places = new Places(directory, directory);
    this.configuration =
        mayIncludeLibrary(given, file)
            ? Pass.read(given, file, Roster.firstBits(1)).configuration()
            : given;
    this.pass = new Pass(configuration, file, Roster.firstBits(1));
  }

  /** An #include of opencl-c.h brings in the library, and only preprocessing finds it. */
  private static boolean mayIncludeLibrary(Configuration given, SourceFile file) {
    Language language = given.target().language();
    if (!language.isOpenCl()
        || language.library()
        || !new String(file.bytes(), StandardCharsets.ISO_8859_1).contains("include")) {
      return false;
    }
    Pass trial = new Pass(given, file, Roster.firstBits(1));
    PreprocessedOutput.discard(trial.preprocessor());
    return trial.includesLibrary();
  }

  public Preprocessor preprocessor() {
    return pass.preprocessor();
  }

  /** Only preprocesses, as -E and its kin ask. */
  public void preprocess(OutputStream out) throws IOException {
    try {
      if (flags.action() == Flags.Action.PREPROCESS_SILENTLY) {
        PreprocessedOutput.discard(preprocessor());
      } else if (flags.has("-dM")) {
        PreprocessedOutput.printMacros(preprocessor(), out);
      } else {
        var options =
            new PreprocessedOutput.Options(
                !flags.has("-P"), flags.has("-C"), flags.has("-dD"), flags.has("-dI"));
        PreprocessedOutput.print(preprocessor(), options, out);
      }
    } catch (StackOverflowError e) {
      pass.overflowed();
    }
  }

  public void check() {
    check(null);
  }

  private void check(@Nullable ModuleEmitter emitter) {
    pass.check(emitter);
    violations = pass.needs().finish(pass.processors(), false).violations();
  }

  public Subtarget processor() {
    return configuration.target().processors().getFirst();
  }

  /**
   * Checks the file and returns its LLVM IR, or null if there is an error.
   *
   * @param forOptimizer whether LLVM's optimizer is to follow
   */
  public @Nullable String emit(boolean forOptimizer) {
    ModuleEmitter emitter = new ModuleEmitter(configuration.target(), processor(), file.name());
    check(emitter);
    // Types do not remember may_alias, so a file that uses it has no access tagged.
    if (forOptimizer && !pass.usesMayAlias()) {
      emitter.tagAccesses();
    }
    if (pass.preprocessor().contractionOff()) {
      emitter.forbidContraction();
    }
    try {
      return failed() ? null : emitter.finish(pass.diagnostics());
    } catch (StackOverflowError e) {
      pass.overflowed();
      return null;
    }
  }

  public boolean failed() {
    for (Observation seen : observations()) {
      if (seen.severity().isError()) {
        return true;
      }
    }
    return false;
  }

  /** In source order, up to the first that is fatal. */
  public List<Observation> observations() {
    List<Observation> all = pass.observations(violations);
    for (int i = 0; i < all.size(); i++) {
      if (all.get(i).severity() == Severity.FATAL) {
        return all.subList(0, i + 1);
      }
    }
    return all;
  }

  public List<Finding> findings() {
    List<Finding> findings = new ArrayList<>();
    ProcessorSet processor = new Roster(List.of(configuration.target())).all();
    for (Observation seen : observations()) {
      findings.add(places.finding(seen, List.of(), processor, List.of(file.name()), List.of()));
    }
    return findings;
  }

  /** Warnings about the flags themselves. */
  public List<String> complaints() {
    List<String> complaints = new ArrayList<>(configuration.policy().complaints());
    for (String feature : flags.features) {
      if (configuration.target().isReadOnly(feature.substring(1))
          && !flags.warnings.contains("-w")) {
        complaints.add(
            "feature flag '"
                + feature
                + "' is ignored since the feature is read only"
                + " [-Winvalid-command-line-argument]");
      }
    }
    return complaints;
  }

  public List<String> dependencies() {
    List<String> read = new ArrayList<>(configuration.headers(preprocessor()));
    if (!file.name().equals(Checker.STDIN)) {
      read.addFirst(file.name());
    }
    return read;
  }

  public List<Path> filesRead() {
    return workspace.filesRead();
  }
}
