package clavail.driver.pass;

import clavail.base.diag.DeviceMessage;
import clavail.base.diag.Diagnostic;
import clavail.base.diag.Diagnostics;
import clavail.base.diag.Severity;
import clavail.base.source.Location;
import clavail.base.source.Name;
import clavail.base.source.Origin;
import clavail.base.source.SourceFile;
import clavail.database.rows.DeviceRows.RuntimeOption;
import clavail.driver.flags.Flags;
import clavail.target.Glob;
import clavail.target.Subtarget;
import clavail.target.Target;
import clavail.target.profile.DeviceProfile;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What clBuildProgram or Clang's driver says of its options, before it reads any source. */
public final class BuildOptions {
  private record Objection(DeviceMessage message, String option, String subject) {}

  private BuildOptions() {}

  /** The devices that refuse an option are taken out of those waiting. */
  public static List<Observation> check(Configuration configuration, BitSet waiting) {
    Target target = configuration.target();
    Flags flags = configuration.flags();
    Map<Objection, BitSet> objections = new LinkedHashMap<>();
    if (configuration.policy().allAreErrors() && target.language().isOpenCl()) {
      for (String complaint : configuration.policy().complaints()) {
        objections.put(
            new Objection(
                DeviceMessage.UNKNOWN_WARNING_OPTION, complaint.split("'", 3)[1], complaint),
            (BitSet) waiting.clone());
      }
    }
    if (!target.hasProfiles()) {
      for (Objection objection : ofDriver(configuration)) {
        objections.put(objection, (BitSet) waiting.clone());
      }
    }
    if (objections.isEmpty() && flags.runtimeOptions.isEmpty() && !target.hasProfiles()) {
      return List.of();
    }
    for (int i = waiting.nextSetBit(0); i >= 0; i = waiting.nextSetBit(i + 1)) {
      for (Objection objection : objections(target.processors().get(i), flags)) {
        objections.putIfAbsent(objection, new BitSet());
        Objects.requireNonNull(objections.get(objection)).set(i);
      }
    }
    List<Observation> observations = new ArrayList<>();
    for (Map.Entry<Objection, BitSet> entry : objections.entrySet()) {
      Objection objection = entry.getKey();
      Diagnostic diagnostic =
          Diagnostic.of(place(objection.option()), objection.message(), objection.subject());
      Severity severity = configuration.policy().severity(diagnostic, List.of());
      if (severity != null) {
        String group = configuration.policy().option(objection.message(), severity);
        observations.add(new Observation(diagnostic, severity, group, entry.getValue(), null));
        if (severity.isError()) {
          waiting.andNot(entry.getValue());
        }
      }
    }
    return observations;
  }

  /** The warnings of Clang's driver, where the flags make errors of them. */
  private static List<Objection> ofDriver(Configuration configuration) {
    List<Objection> objections = new ArrayList<>();
    Flags flags = configuration.flags();
    if (flags.warnings.isEmpty()) {
      return objections;
    }
    String level = flags.optimizationFlag;
    if (level.equals("-Ofast")) {
      objections.add(new Objection(DeviceMessage.OFAST_DEPRECATED, level, level));
    } else if (level.equals("-O4")) {
      objections.add(new Objection(DeviceMessage.O4_DEPRECATED, level, level));
    }
    if (configuration.target().language().isOpenCl()) {
      for (String flag : flags.perhapsUnused()) {
        objections.add(new Objection(DeviceMessage.OPTION_MAY_BE_UNUSED, flag, flag));
      }
    }
    Diagnostics judge = new Diagnostics(configuration.policy());
    objections.removeIf(objection -> !judge.wouldFail(objection.message()));
    return objections;
  }

  private static List<Objection> objections(Subtarget device, Flags flags) {
    List<Objection> objections = new ArrayList<>();
    DeviceProfile profile = device.profile();
    int language = device.target().language().openCl();
    if (profile != null && !profile.compiles(language)) {
      String version = DeviceProfile.spell(language);
      objections.add(
          new Objection(
              language > profile.version() || language < 200
                  ? DeviceMessage.LANGUAGE_REFUSED
                  : DeviceMessage.LANGUAGE_UNSTATED,
              "-cl-std=CL" + version,
              version));
    }
    List<String> options = new ArrayList<>(flags.runtimeOptions);
    if (profile != null && profile.does("lists-options")) {
      options.addAll(flags.hostOptions);
    }
    for (String option : options) {
      DeviceMessage message = judge(device, option);
      if (message != null) {
        objections.add(new Objection(message, option, option));
      }
    }
    return objections;
  }

  /** Null if the runtime takes the option. */
  private static @Nullable DeviceMessage judge(Subtarget device, String option) {
    DeviceProfile profile = device.profile();
    Target target = device.target();
    if (profile == null && !target.triple().os().equals("amdhsa")) {
      // Only the compiler is known here, and not the runtime in front of it.
      return null;
    }
    String runtime = profile == null ? "rocm" : profile.runtime().name();
    for (RuntimeOption row : target.database().find(RuntimeOption.KIND, Name.of(runtime))) {
      for (String glob : row.globs()) {
        if (Glob.matches(glob, option)) {
          return row.taken() ? null : DeviceMessage.OPTION_REFUSED;
        }
      }
    }
    return DeviceMessage.OPTION_UNKNOWN;
  }

  /** The same for every file, so that a run reports it once. */
  private static Location place(String option) {
    SourceFile text = new SourceFile("<command line>", option.getBytes(StandardCharsets.UTF_8));
    return new Location(new Origin.Inclusion(text, null, false), 0);
  }
}
