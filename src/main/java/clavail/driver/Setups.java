package clavail.driver;

import clavail.base.source.Name;
import clavail.base.source.Spelling;
import clavail.database.Database;
import clavail.database.rows.LanguageRows;
import clavail.driver.flags.DeviceWord;
import clavail.driver.flags.Dialects;
import clavail.driver.flags.Flags;
import clavail.driver.inputs.Input;
import clavail.driver.inputs.Request;
import clavail.driver.pass.Configuration;
import clavail.frontend.preprocess.VariedMacros;
import clavail.target.Device;
import clavail.target.Target;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;

/** Makes the configurations of a run from flags and devices, each once. */
final class Setups {
  /**
   * An input's flags for some devices.
   *
   * @param devices empty for the processors that the flags name
   */
  record Build(List<String> flags, List<Device> devices) {}

  private final Request request;
  private final Flags common;
  private final Workspace workspace;
  private final Map<List<Object>, Flags> parsed = new HashMap<>();
  private final Map<List<Object>, List<Device>> chosen = new LinkedHashMap<>();
  private final Map<List<Object>, List<Configuration>> made = new LinkedHashMap<>();

  Setups(Request request, Workspace workspace) {
    this.request = request;
    this.common = request.common();
    this.workspace = workspace;
  }

  /**
   * The devices of an input. Those of the command line replace its own.
   *
   * @param listed whether to list mere processors too, which the flags would otherwise stand for
   */
  List<Device> devices(Input input, boolean listed) {
    Flags flags = flags(input, input.flags(), List.of());
    boolean typed = !common.devices.isEmpty();
    Flags naming = typed ? common : flags;
    if (!naming.has("--device") && !listed) {
      return List.of();
    }
    Path folder = folderOfDevices(input);
    List<Object> key = List.of(flags, folder);
    List<Device> devices = chosen.get(key);
    if (devices == null) {
      List<DeviceWord> words =
          naming.devices.isEmpty() ? List.of(new DeviceWord("all", true)) : naming.devices;
      devices = workspace.devices(words, flags, request.directory(), folder);
      chosen.put(key, devices);
    }
    return devices;
  }

  /** Keeps only some of an input's devices, from now on. */
  List<Device> narrow(Input input, UnaryOperator<List<Device>> keep) {
    List<Device> kept = keep.apply(devices(input, true));
    chosen.put(List.of(flags(input, input.flags(), List.of()), folderOfDevices(input)), kept);
    return kept;
  }

  private Path folderOfDevices(Input input) {
    return common.devices.isEmpty() ? input.directory() : request.directory();
  }

  /** One for each group of the devices that share a target. */
  List<Configuration> configure(Input input, String kind, Build build, List<String> variant) {
    List<String> names = new ArrayList<>();
    for (String flag : variant) {
      names.add(VariedMacros.nameIn(flag));
    }
    Flags flags = flags(input, build.flags, names);
    List<Object> key = List.of(flags, build.devices, kind, input.directory());
    List<Configuration> plain = made.get(key);
    if (plain == null) {
      plain =
          build.devices.isEmpty()
              ? List.of(workspace.configure(flags, kind, request.directory(), input.directory()))
              : workspace.configure(
                  flags, build.devices, kind, request.directory(), input.directory());
      made.put(key, plain);
    }
    if (variant.isEmpty()) {
      return plain;
    }
    Flags whole = parse(input, build.flags);
    whole.vary(names, variant);
    return plain.stream().map(each -> each.varying(whole, variant)).toList();
  }

  /** An input's flags and then the run's, without what they say of the macros that vary. */
  private Flags flags(Input input, List<String> own, List<String> varied) {
    if (own.isEmpty() && varied.isEmpty() && !isAnchored(input)) {
      return common;
    }
    List<Object> key = List.of(own, varied, isAnchored(input), input.hasHostOptions());
    Flags flags = parsed.get(key);
    if (flags == null) {
      flags = parse(input, own);
      flags.vary(varied, List.of());
      parsed.put(key, flags);
    }
    return flags;
  }

  private Flags parse(Input input, List<String> own) {
    List<String> all = new ArrayList<>(own);
    all.addAll(request.words());
    Flags flags = Flags.ofDriver(all);
    if (!common.cpus.isEmpty()) {
      flags.cpus.clear();
      flags.cpus.addAll(common.cpus);
      flags.settings.compute("-march", (name, _) -> common.setting(name));
    }
    if (input.hasHostOptions()) {
      flags.givenByHost(own);
    }
    if (isAnchored(input)) {
      flags.anchor(common, request.directory());
    }
    return flags;
  }

  /**
   * Whether it is from a project file in another folder than the one where the run's flags hold.
   */
  private boolean isAnchored(Input input) {
    return !input.recipe().fragments().isEmpty() && !input.directory().equals(request.directory());
  }

  /** If the run's own flags are why no input could be set up, this throws that, once. */
  void requireAny() {
    if (made.isEmpty()) {
      boolean openCl = common.setting("-std", "cl").regionMatches(true, 0, "cl", 0, 2);
      Input none = new Input(request.directory(), "", List.of(), null);
      Build build = new Build(List.of(), devices(none, false));
      configure(none, openCl ? Dialects.OPENCL : Dialects.C, build, List.of());
    }
  }

  private List<Configuration> configurations() {
    List<Configuration> all = new ArrayList<>();
    for (List<Configuration> group : made.values()) {
      all.addAll(group);
    }
    return all;
  }

  Roster roster() {
    Set<Device> devices = new LinkedHashSet<>();
    for (List<Device> group : chosen.values()) {
      devices.addAll(group);
    }
    Set<Target> targets = new LinkedHashSet<>();
    for (Configuration configuration : configurations()) {
      targets.add(configuration.target());
    }
    return new Roster(List.copyOf(devices), List.copyOf(targets));
  }

  List<String> complaints() {
    Set<String> complaints = new LinkedHashSet<>();
    for (Configuration configuration : configurations()) {
      complaints.addAll(configuration.policy().complaints());
      complaints.addAll(unknownExtensions(configuration));
    }
    return List.copyOf(complaints);
  }

  /** Clang ignores a name in -cl-ext that it does not know, so a slip of the keys does nothing. */
  private static List<String> unknownExtensions(Configuration configuration) {
    List<String> complaints = new ArrayList<>();
    Database database = configuration.target().database();
    for (String signed : configuration.flags().extensions) {
      String name = signed.startsWith("+") || signed.startsWith("-") ? signed.substring(1) : signed;
      if (!name.equals("all") && !database.has(LanguageRows.Extension.KIND, Name.of(name))) {
        // Names differ so little that the nearest alone may not be the one meant.
        StringJoiner advice =
            new StringJoiner("' or '", "; did you mean '", "'?").setEmptyValue("");
        database.keys(LanguageRows.Extension.KIND).stream()
            .filter(known -> Spelling.distance(name, known, 2) <= 2)
            .forEach(advice::add);
        complaints.add("-cl-ext has no effect on the unknown extension '" + name + "'" + advice);
      }
    }
    return complaints;
  }
}
