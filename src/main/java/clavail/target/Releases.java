package clavail.target;

import clavail.base.diag.Diagnostics;
import clavail.base.diag.WarningPolicy.Former;
import clavail.base.source.Name;
import clavail.base.source.SourceFile;
import clavail.database.Architecture;
import clavail.database.Builtin;
import clavail.database.Database;
import clavail.database.DefFiles;
import clavail.database.Overlay;
import clavail.database.Row;
import clavail.database.rows.TargetRows.Added;
import clavail.database.rows.TargetRows.Formerly;
import clavail.database.rows.TargetRows.Named;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The LLVM releases that the database knows. Each older one is kept as differences from the newest.
 */
public final class Releases {
  public static final int NEWEST = 22;
  public static final List<Integer> ALL = List.of(16, 17, 18, 19, 20, 21, NEWEST);

  private static final Map<String, Database> LOADED = new ConcurrentHashMap<>();

  private Releases() {}

  public static int of(Target target) {
    return target.options().llvm() == 0 ? NEWEST : target.options().llvm();
  }

  /** A vendor's device has the release that its runtime is built on. */
  public static int of(Subtarget device) {
    return device.profile() == null ? of(device.target()) : device.profile().clang();
  }

  /** The release behind a ROCm version, such as 6.4 or 6.4.1; null if that is not known. */
  public static @Nullable String ofRocm(String version) {
    Name minor = Name.of(version.replaceFirst("^(\\d+\\.\\d+)\\.\\d+$", "$1"));
    Named row = Database.shipped(Architecture.AMDGCN).last(Named.ROCM, minor);
    return row == null ? null : row.text();
  }

  public static List<String> rocmVersions() {
    return Database.shipped(Architecture.AMDGCN).keys(Named.ROCM);
  }

  /** The messages that were something else in a release, by their ids. */
  public static Map<String, Former> formerMessages(Database database, int release) {
    Map<String, Former> former = new HashMap<>();
    if (release < NEWEST) {
      for (Formerly row : database.all(Formerly.KIND)) {
        if (release <= row.lastRelease()) {
          row.messageIds().forEach(id -> former.putIfAbsent(id, row.was()));
        }
      }
    }
    return former;
  }

  /** The first release that has a generic builtin; 0 if all have it. */
  static int added(Database database, Name builtin) {
    Added row = database.last(Added.KIND, builtin);
    return row == null ? 0 : row.release();
  }

  /** Release 0 is the newest. Throws {@link TargetException} for one that is not known. */
  public static Database database(Architecture architecture, int release) {
    if (release == 0 || release == NEWEST) {
      return Database.shipped(architecture);
    }
    if (!ALL.contains(release)) {
      throw new TargetException(
          "no database for LLVM "
              + release
              + "; the releases are "
              + ALL.toString().replaceAll("[\\[\\]]", ""));
    }
    Database database = older(architecture, release);
    if (database == null) {
      throw new TargetException(
          "the database describes " + architecture + " only as of LLVM " + NEWEST);
    }
    return database;
  }

  private static @Nullable Database older(Architecture architecture, int release) {
    return LOADED.computeIfAbsent(
        architecture + "@" + release,
        _ -> {
          List<SourceFile> files = new ArrayList<>();
          for (String folder : architecture.folders()) {
            files.add(DefFiles.shipped("releases/" + release + "/" + folder));
          }
          files.add(DefFiles.shipped("releases/" + release + "/" + architecture + "-limits"));
          List<Row> rows = new ArrayList<>(DefFiles.read(files, new Diagnostics()));
          if (rows.isEmpty()) {
            return null;
          }
          // A release clears the newest one's limits, but has probed only the target's own
          // builtins.
          SourceFile generic = DefFiles.shipped(architecture + "/generic-limits");
          rows.addAll(DefFiles.read(List.of(generic), new Diagnostics()));
          return Database.shipped(architecture).under(new Overlay(rows));
        });
  }

  /** The releases that have a target's builtin, oldest first; none without data on releases. */
  public static List<Integer> having(Target target, Name builtin) {
    Architecture architecture = target.triple().architecture();
    List<Integer> releases = new ArrayList<>();
    for (int release : ALL) {
      Database database =
          release == NEWEST ? Database.shipped(architecture) : older(architecture, release);
      if (database == null) {
        return List.of();
      }
      Builtin found = database.builtin(builtin);
      if (found != null && found.targetSpecific()) {
        releases.add(release);
      }
    }
    return releases;
  }

  /**
   * What other releases say of a builtin that this one lacks: "added in LLVM 19", "removed in LLVM
   * 22; use 'x'", or nothing. A change is dated by the first known release that shows it.
   */
  public static String advice(Target target, Name builtin) {
    if (!builtin.toString().startsWith("__builtin_")) {
      return "";
    }
    int added = added(target.database(), builtin);
    if (added > 0) {
      return "added in LLVM " + added;
    }
    int current = of(target);
    List<Integer> releases = having(target, builtin);
    String use = "";
    for (Named row : target.database().find(Named.RENAMED, builtin)) {
      use =
          target.database().builtin(Name.of(row.text())) == null
              ? ""
              : "; use '" + row.text() + "'";
    }
    if (releases.isEmpty() || releases.contains(current)) {
      return use.isEmpty() ? "" : "removed" + use;
    }
    return releases.getLast() > current
        ? "added in LLVM "
            + releases.stream().filter(release -> release > current).findFirst().orElseThrow()
        : "removed in LLVM " + ALL.get(ALL.indexOf(releases.getLast()) + 1) + use;
  }
}
