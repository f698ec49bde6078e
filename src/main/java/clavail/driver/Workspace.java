package clavail.driver;

import clavail.base.diag.WarningPolicy;
import clavail.base.source.Documents;
import clavail.base.source.FileWatch;
import clavail.driver.flags.DeviceWord;
import clavail.driver.flags.Dialects;
import clavail.driver.flags.Flags;
import clavail.driver.pass.Cancellation;
import clavail.driver.pass.Configuration;
import clavail.driver.pass.DeviceChoice;
import clavail.driver.pass.SharedHeaders;
import clavail.driver.pass.Targets;
import clavail.frontend.preprocess.FileCache;
import clavail.target.Device;
import clavail.target.Releases;
import clavail.target.Target;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that checking remembers: the headers that were read, the snapshots taken after them, the
 * targets, and through them every interned name. Keep one to make later checks quicker, or let go
 * of it to free the memory. It serves one check at a time.
 */
public final class Workspace {
  private final Documents documents;
  private final FileCache files;
  private final Targets targets;
  private SharedHeaders snapshots = new SharedHeaders();
  private boolean servesOneCheck;
  private Cancellation cancellation = new Cancellation();

  public Workspace() {
    this(new Targets());
  }

  /** The watch is given every path that checks look at, so it can tell when to check again. */
  public Workspace(FileWatch watch) {
    this(new Targets(watch), new Documents(watch));
  }

  Workspace(Targets targets) {
    this(targets, new Documents());
  }

  private Workspace(Targets targets, Documents documents) {
    this.documents = documents;
    this.files = new FileCache(documents);
    this.targets = targets;
  }

  /** It keeps no snapshot that only a later check could use. */
  public static Workspace forOneCheck() {
    Workspace workspace = new Workspace();
    workspace.servesOneCheck = true;
    return workspace;
  }

  /** If no check will follow these jobs, nothing is kept that they do not need themselves. */
  void expect(List<Job> jobs) {
    for (Job job : servesOneCheck ? jobs : List.<Job>of()) {
      for (Configuration configuration : job.configurations()) {
        snapshots.expect(configuration.family());
      }
    }
  }

  /** Has later checks read this text in place of a file. Null brings back the file on disk. */
  public void edit(Path file, byte @Nullable [] text) {
    documents.edit(file.toAbsolutePath(), text == null ? null : text.clone());
  }

  /** Every source and header that checks have read from the disk. */
  public List<Path> filesRead() {
    return documents.opened();
  }

  FileCache files() {
    return files;
  }

  /** Forgets whatever may no longer be true. Every check starts with this. */
  void refresh(Cancellation stopper) {
    cancellation = stopper;
    FileCache.Changes changes = files.dropStale();
    if (targets.dropChangedOverlays() || changes.moved()) {
      snapshots = new SharedHeaders();
    } else if (!changes.edited().isEmpty()) {
      snapshots.forget(changes.edited());
    }
  }

  Cancellation cancellation() {
    return cancellation;
  }

  /**
   * Sets up for files of a kind that {@link Dialects} names.
   *
   * @param directory where the check was started
   * @param folder where the files are compiled
   */
  Configuration configure(Flags flags, String kind, Path directory, Path folder) {
    return configure(flags, targets.of(flags, Dialects.language(flags, kind), directory), folder);
  }

  /** The devices that the user's words stand for. Paths among them are relative to the folder. */
  List<Device> devices(List<DeviceWord> words, Flags flags, Path directory, Path folder) {
    return new DeviceChoice(targets, flags, directory).of(words, folder);
  }

  /** Sets up for some of {@link #devices}: a configuration for each group that shares a target. */
  List<Configuration> configure(
      Flags flags, List<Device> devices, String kind, Path directory, Path folder) {
    List<Configuration> configurations = new ArrayList<>();
    for (Target target : targets.of(flags, devices, kind, directory)) {
      configurations.add(configure(flags, target, folder));
    }
    return configurations;
  }

  private Configuration configure(Flags flags, Target target, Path folder) {
    WarningPolicy policy =
        WarningPolicy.of(
            flags.warnings, Releases.formerMessages(target.database(), Releases.of(target)));
    return new Configuration(
        flags,
        flags,
        target,
        flags.preprocessorOptions(folder),
        policy,
        files,
        snapshots,
        cancellation);
  }
}
