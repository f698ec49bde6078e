package clavail.driver.flags;

import clavail.base.diag.WarningGroups;
import clavail.driver.BadInputException;
import clavail.frontend.preprocess.PreprocessorOptions;
import clavail.frontend.preprocess.VariedMacros;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a command line in Clang's style asks for. It does not change once it is parsed. */
public final class Flags {
  /** What -cc1 is to produce. */
  public enum Action {
    CHECK,
    PREPROCESS,
    PREPROCESS_SILENTLY,
    IR,
    BITCODE,
    ASSEMBLY,
    OBJECT
  }

  /** The key in {@link #settings} of a flag that only the user's compiler can act on. */
  static final String ONLY_FOR_CPP = "c++";

  /** Whether these are the driver's flags, with its defaults, rather than those of -cc1. */
  public final boolean driver;

  public final List<String> inputs = new ArrayList<>();
  final List<String> macros = new ArrayList<>();
  final List<String> quoteDirectories = new ArrayList<>();
  final List<String> includeDirectories = new ArrayList<>();
  final List<String> systemDirectories = new ArrayList<>();
  final List<String> lateDirectories = new ArrayList<>();
  final List<String> macroFiles = new ArrayList<>();
  final List<String> forcedIncludes = new ArrayList<>();
  public final Set<String> triples = new LinkedHashSet<>();
  public final List<String> warnings = new ArrayList<>();
  public final List<String> cpus = new ArrayList<>();

  /** What --cpu and --device gave, in order. It counts only if {@code has("--device")}. */
  public final List<DeviceWord> devices = new ArrayList<>();

  /** The options that only some vendors' runtimes take, such as -cl-nv-verbose. */
  public final List<String> runtimeOptions = new ArrayList<>();

  /** Those of Clang's flags that the host gives to clBuildProgram, each with its value. */
  public final List<String> hostOptions = new ArrayList<>();

  final List<String> words = new ArrayList<>();

  /** The last -O flag, as it was written. */
  public String optimizationFlag = "";

  public final List<String> features = new ArrayList<>();
  public final List<String> machineSwitches = new ArrayList<>();
  public final List<String> extensions = new ArrayList<>();
  public final List<String> defs = new ArrayList<>();
  final Set<String> switches = new LinkedHashSet<>();

  /** The last value of each flag that has one value, or "" for a flag that has none. */
  public final Map<String, String> settings = new HashMap<>();

  final List<String> verifyPrefixes = new ArrayList<>();
  final List<String> verifyIgnored = new ArrayList<>();
  Action action = Action.CHECK;
  int optimization = -1;

  Flags(boolean driver) {
    this.driver = driver;
  }

  public static Flags ofDriver(List<String> words) {
    return new FlagParser(new Flags(true)).parse(words);
  }

  public static Flags ofCc1(List<String> words) {
    return new FlagParser(new Flags(false)).parse(words);
  }

  /** Whether the word after this flag is its value. */
  public static boolean takesValue(String flag) {
    return FlagTable.takesValue(flag);
  }

  public List<String> inputs() {
    return Collections.unmodifiableList(inputs);
  }

  /** The paths that --defs gave. */
  public List<String> defs() {
    return Collections.unmodifiableList(defs);
  }

  public Action action() {
    return action;
  }

  public @Nullable String setting(String flag) {
    return settings.get(flag);
  }

  public String setting(String flag, String otherwise) {
    return settings.getOrDefault(flag, otherwise);
  }

  public boolean has(String flag) {
    return settings.containsKey(flag);
  }

  public int number(String flag, int otherwise) {
    String value = settings.get(flag);
    return value == null ? otherwise : number(flag, value);
  }

  /** A flag's value, which must be a whole number from 0 up. */
  public static int number(String flag, String value) {
    int number;
    try {
      number = Integer.parseInt(value);
    } catch (NumberFormatException e) {
      number = -1;
    }
    if (number < 0) {
      throw new BadInputException("invalid integral value '" + value + "' in '" + flag + "'");
    }
    return number;
  }

  /** The flags that Clang's driver may find no use for in OpenCL C. */
  public List<String> perhapsUnused() {
    boolean links = !has("-c") && !words.contains("-fsyntax-only");
    return words.contains("-Qunused-arguments")
        ? List.of()
        : words.stream().filter(word -> FlagTable.mayBeUnused(word, links)).toList();
  }

  public boolean wantsDependencies() {
    return has("-MD") || has("-MMD") || has("-MF");
  }

  /** The level that -O gave, or -1. */
  public int explicitOptimization() {
    return optimization;
  }

  /** Empty without -verify. */
  public List<String> verifyPrefixes() {
    return Collections.unmodifiableList(verifyPrefixes);
  }

  /** The severities that -verify-ignore-unexpected named. */
  public List<String> verifyIgnored() {
    return Collections.unmodifiableList(verifyIgnored);
  }

  public PreprocessorOptions preprocessorOptions(Path directory) {
    List<String> system = new ArrayList<>(systemDirectories);
    system.addAll(lateDirectories);
    return new PreprocessorOptions(
        directory,
        macros,
        List.of(),
        quoteDirectories,
        belowRoot(includeDirectories),
        system,
        macroFiles,
        forcedIncludes,
        has("-undef"));
  }

  /** No system folder is searched, so all that --sysroot changes is an -I that starts with =. */
  private List<String> belowRoot(List<String> folders) {
    String root = setting("--sysroot");
    if (root == null) {
      return folders;
    }
    return folders.stream()
        .map(name -> name.startsWith("=") ? root + "/" + name.substring(1) : name)
        .toList();
  }

  /** The last -D or -U of a macro; null if there is none. */
  public @Nullable String flagFor(String macro) {
    for (String flag : macros.reversed()) {
      if (VariedMacros.nameIn(flag).equals(macro)) {
        return flag;
      }
    }
    return null;
  }

  /** Replaces what was said of some macros by a variant's flags, which may be none. */
  public void vary(List<String> names, List<String> variant) {
    for (Iterator<String> flags = macros.iterator(); !names.isEmpty() && flags.hasNext(); ) {
      if (names.contains(VariedMacros.nameIn(flags.next()))) {
        flags.remove();
      }
    }
    macros.addAll(variant);
  }

  /** Notes that these words reach the runtime, but for those that speak to clavail. */
  public void givenByHost(List<String> words) {
    for (Iterator<String> each = words.iterator(); each.hasNext(); ) {
      String word = each.next();
      String option = takesValue(word) && each.hasNext() ? word + " " + each.next() : word;
      boolean ours = word.startsWith("--") || word.equals("-c") || WarningGroups.isOursAlone(word);
      if (!ours && !runtimeOptions.contains(option)) {
        hostOptions.add(option);
      }
    }
  }

  /**
   * These flags end in others, whose paths are to stay relative to the folder they were typed in.
   */
  public void anchor(Flags typed, Path folder) {
    anchor(quoteDirectories, typed.quoteDirectories, folder);
    anchor(includeDirectories, typed.includeDirectories, folder);
    anchor(systemDirectories, typed.systemDirectories, folder);
    anchor(lateDirectories, typed.lateDirectories, folder);
    anchor(macroFiles, typed.macroFiles, folder);
    anchor(forcedIncludes, typed.forcedIncludes, folder);
  }

  private static void anchor(List<String> paths, List<String> typed, Path folder) {
    for (int i = paths.size() - typed.size(); i < paths.size(); i++) {
      Path path = folder.resolve(paths.get(i));
      paths.set(i, Files.exists(path) ? path.toString() : paths.get(i));
    }
  }

  /**
   * Reads options that came from a file of someone's project. They may say how to compile, and not
   * what to read as input, what to write or what to run.
   */
  public static Flags requireBuildOptions(List<String> words) {
    Flags flags = ofDriver(words);
    if (!flags.inputs.isEmpty()) {
      throw new BadInputException("'" + flags.inputs.getFirst() + "' is not an option");
    }
    for (String flag : List.of("-o", "-MF", "-MD", "-MMD", "--compiler")) {
      if (flags.has(flag)) {
        throw new BadInputException("'" + flag + "' can only be given on the command line");
      }
    }
    if (flags.action != Action.CHECK || !flags.verifyPrefixes.isEmpty()) {
      throw new BadInputException("-E, -S, -emit-* and -verify belong to 'clavail -cc1'");
    }
    return flags;
  }
}
