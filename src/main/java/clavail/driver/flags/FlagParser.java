package clavail.driver.flags;

import clavail.driver.BadInputException;
import clavail.driver.flags.Flags.Action;
import clavail.target.Releases;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The one reader of Clang's flags: for check, compile_commands.json and -cc1. */
final class FlagParser {
  /** These change no verdict, but they do change the IR. */
  private static final List<String> SHAPING_IR =
      List.of(
          "-mno-amdgpu-ieee",
          "-menable-no-nans",
          "-menable-no-infs",
          "-relaxed-aliasing",
          "-disable-O0-optnone");

  private final Flags flags;

  FlagParser(Flags flags) {
    this.flags = flags;
  }

  Flags parse(List<String> given) {
    List<String> words = unwrap(given);
    for (int i = 0; i < words.size(); i++) {
      String word = words.get(i);
      if (word.equals("--")) {
        flags.inputs.addAll(words.subList(i + 1, words.size()));
        break;
      } else if (word.equals("-") || !word.startsWith("-")) {
        flags.inputs.add(word);
      } else if (flags.driver && FlagTable.isRuntimeOption(word)) {
        flags.runtimeOptions.add(word);
      } else if (!FlagTable.takesValue(word)) {
        single(word);
      } else if (++i < words.size()) {
        valued(word, word, words.get(i));
      } else {
        throw new BadInputException("argument to '" + word + "' is missing (expected 1 value)");
      }
    }
    flags.words.addAll(words);
    // CMake names a precompiled header's text too, which is then read in its place.
    if (flags.has("-include-pch") && flags.forcedIncludes.isEmpty()) {
      throw new BadInputException("-include-pch is not supported; name the header with -include");
    }
    return flags;
  }

  /** Flags that the driver would hand on mean here what they mean to -cc1. */
  private static List<String> unwrap(List<String> given) {
    List<String> words = new ArrayList<>(given.size());
    for (int i = 0; i < given.size(); i++) {
      String word = given.get(i);
      if ((word.equals("-Xclang") || word.equals("-Xpreprocessor")) && i + 1 < given.size()) {
        words.add(given.get(++i));
      } else if (word.startsWith("-Xclang=")) {
        words.add(word.substring("-Xclang=".length()));
      } else if (word.startsWith("-Wf,")) {
        // ROCm's runtime hands these to Clang.
        words.add(word);
        words.addAll(commaSeparated(word.substring("-Wf,".length())));
      } else if (word.startsWith("-Wp,")) {
        List<String> parts = commaSeparated(word.substring("-Wp,".length()));
        if (parts.isEmpty() || !parts.getFirst().startsWith("-M")) {
          words.addAll(parts);
        }
      } else {
        words.add(word);
      }
    }
    return words;
  }

  private void single(String word) {
    for (String flag : FlagTable.JOINED) {
      if (word.startsWith(flag) && !word.startsWith("-include-")) {
        valued(word, flag, word.substring(flag.length()));
        return;
      }
    }
    int equals = word.indexOf('=');
    if (word.startsWith("-W") && !word.startsWith(",", 3)) {
      flags.warnings.add(word);
    } else if (word.startsWith("-O")) {
      optimization(word);
    } else if (equals > 0) {
      valued(word, word.substring(0, equals), word.substring(equals + 1));
    } else {
      plain(word);
    }
  }

  private void valued(String word, String flag, String value) {
    if (flag.equals("-x") && value.equals("clc")) {
      flags.runtimeOptions.add("-x clc");
    }
    switch (flag) {
      case "-D", "-U" -> flags.macros.add(flag + value);
      case "--define-macro" -> valued(word, "-D", value);
      case "--undefine-macro" -> valued(word, "-U", value);
      case "-I", "--include-directory" -> flags.includeDirectories.add(value);
      case "-iquote" -> flags.quoteDirectories.add(value);
      case "-isystem" -> flags.systemDirectories.add(value);
      case "-idirafter",
          "--include-directory-after",
          "-internal-isystem",
          "-internal-externc-isystem" ->
          flags.lateDirectories.add(value);
      case "-include", "--include" -> flags.forcedIncludes.add(value);
      case "-imacros", "--imacros" -> flags.macroFiles.add(value);
      case "--sysroot", "-isysroot" -> flags.settings.put("--sysroot", value);
      case "-include-pch" -> flags.settings.put(flag, value);
      case "-ffp-model" -> floatingPointModel(word, value);
      case "-mcpu", "--offload-arch", "--cpu" -> flags.cpus.addAll(devices(value, true));
      case "--device" -> {
        devices(value, false);
        flags.settings.put(flag, "");
      }
      case "-target-cpu" -> {
        flags.cpus.clear();
        flags.cpus.add(value);
      }
      case "-target-feature" -> flags.features.add(value);
      case "-cl-ext" -> flags.extensions.addAll(commaSeparated(value));
      case "--defs" -> flags.defs.add(value);
      case "-verify" -> flags.verifyPrefixes.addAll(commaSeparated(value));
      case "-verify-ignore-unexpected" -> flags.verifyIgnored.addAll(commaSeparated(value));
      case "-triple", "-target", "--target" -> {
        flags.triples.add(value);
        flags.settings.put("-triple", value);
      }
      case "-target-abi", "-mabi" -> flags.settings.put("-target-abi", value);
      case "-std", "--std" -> flags.settings.put("-std", value);
      case "-dependency-file" -> flags.settings.put("-MF", value);
      case "-x", "-o", "-MF", "-MT", "-MQ", "-march", "--llvm" -> flags.settings.put(flag, value);
      case "--rocm" -> flags.settings.put("--llvm", releaseOfRocm(value));
      case "-cl-std" -> flags.settings.put(flag, value);
      case "-ferror-limit", "-fmacro-backtrace-limit", "-mcode-object-version" -> {
        Flags.number(flag, value);
        flags.settings.put(flag, value);
      }
      case "-fbracket-depth" -> replace(flag, Integer.toString(Flags.number(flag, value)));
      case "-pic-level" -> toggle("-fPIC");
      case "-fgnuc-version", "-flax-vector-conversions" -> replace(flag, value);
      default -> {
        if (!FlagTable.isHarmless(flag) && !onlyDefines(flag)) {
          refuseUnlessForCpp(word, flag);
        }
        if (flag.startsWith("-f")) {
          replace(flag, value);
        }
      }
    }
  }

  private List<String> devices(String list, boolean processors) {
    List<String> words = commaSeparated(list);
    if (words.contains("")) {
      throw new BadInputException(
          "empty name in the "
              + (processors ? "processors '" : "devices '")
              + list
              + "'; put no space after a comma");
    }
    for (String word : words) {
      flags.devices.add(new DeviceWord(word, processors));
    }
    return words;
  }

  private void plain(String word) {
    switch (word) {
      case "-w", "-pedantic", "-pedantic-errors" -> flags.warnings.add(word);
      case "--pedantic", "--pedantic-errors" -> flags.warnings.add(word.substring(1));
      case "-fsyntax-only", "-emit-llvm-only" -> flags.action = Action.CHECK;
      case "-E" -> flags.action = Action.PREPROCESS;
      case "-Eonly" -> flags.action = Action.PREPROCESS_SILENTLY;
      case "-emit-llvm" -> flags.action = Action.IR;
      case "-emit-llvm-bc" -> flags.action = Action.BITCODE;
      case "-emit-obj" -> flags.action = Action.OBJECT;
      case "-S" -> flags.action = flags.action == Action.IR ? Action.IR : Action.ASSEMBLY;
      case "-verify" -> flags.verifyPrefixes.add("expected");
      case "-verify-ignore-unexpected" ->
          flags.verifyIgnored.addAll(List.of("error", "warning", "remark", "note"));
      case "-c", "-MD", "-MMD", "-MP", "-P", "-dM", "-dD", "-dI", "-C" ->
          flags.settings.put(word, "");
      case "-finclude-default-header",
          "-cl-no-stdinc",
          "-undef",
          "--no-header-sharing",
          "-fno-caret-diagnostics" ->
          flags.settings.put(word, "");
      case "-nostdinc", "-nostdlibinc", "-nostdsysteminc", "-nobuiltininc" ->
          flags.settings.put(word, "");
      case "-disable-llvm-passes", "-disable-llvm-optzns" ->
          flags.settings.put("-disable-llvm-passes", "");
      case "-ansi" -> flags.settings.put("-std", "c89");
      case "-pthread" -> flags.macros.add("-D_REENTRANT");
      case "-funsigned-char" -> toggle("-fno-signed-char");
      case "-fno-unsigned-char" -> toggle("-fsigned-char");
      case "-trigraphs" -> toggle("-ftrigraphs");
      case "-fpic", "-fpie", "-fno-pic", "-fno-pie" -> {
        int tail = word.length() - 3;
        toggle(word.substring(0, tail) + word.substring(tail).toUpperCase(Locale.ROOT));
      }
      case "-fhosted" -> flags.switches.remove("-ffreestanding");
      case "-pic-is-pie" -> toggle("-fPIE");
      case "-fno-lax-vector-conversions" -> replace("-flax-vector-conversions", "none");
      default -> other(word);
    }
  }

  private void other(String word) {
    if (FlagTable.isImplemented(word)) {
      toggle(word);
    } else if (FlagTable.isHarmless(word)) {
      if (word.startsWith("-f")) {
        toggle(word);
      } else if (SHAPING_IR.contains(word)) {
        flags.switches.add(word);
      }
    } else if (flags.driver && word.startsWith("-m")) {
      // Only the target knows whether it names a feature.
      flags.machineSwitches.add(word);
    } else if (!onlyDefines(word)) {
      refuseUnlessForCpp(word, word);
    }
  }

  private void refuseUnlessForCpp(String word, String flag) {
    if (!flags.driver || !ForwardedFlags.knows(word)) {
      throw FlagTable.refuse(word, flag);
    }
    flags.settings.putIfAbsent(Flags.ONLY_FOR_CPP, word);
  }

  private boolean onlyDefines(String flag) {
    String macro = flags.driver ? FlagTable.macroOf(flag) : null;
    if (macro != null && !macro.isEmpty()) {
      flags.macros.addFirst("-D" + macro);
    }
    return macro != null;
  }

  /** The last of -fx and -fno-x wins. */
  private void toggle(String word) {
    flags.switches.remove(
        word.startsWith("-fno-") ? "-f" + word.substring(5) : "-fno-" + word.substring(2));
    flags.switches.add(word);
  }

  private void replace(String flag, String value) {
    String old = flags.settings.put(flag, value);
    flags.switches.remove(flag + "=" + old);
    flags.switches.add(flag + "=" + value);
  }

  /** Each model stands for other flags. Of those, these three show in predefined macros. */
  private void floatingPointModel(String word, String model) {
    if (!List.of("precise", "strict", "fast", "aggressive").contains(model)) {
      throw new BadInputException(
          "invalid value in '" + word + "'; use precise, strict, fast or aggressive");
    }
    flags.switches.removeAll(List.of("-ffast-math", "-ffinite-math-only", "-fno-math-errno"));
    if (model.equals("aggressive")) {
      toggle("-ffast-math");
    } else if (model.equals("fast")) {
      toggle("-fno-math-errno");
    }
  }

  private void optimization(String word) {
    flags.optimizationFlag = word;
    flags.switches.remove("-Os");
    flags.switches.remove("-Oz");
    flags.optimization =
        switch (word) {
          case "-O", "-Og" -> 1;
          case "-Os", "-Oz" -> {
            flags.switches.add(word);
            yield 2;
          }
          case "-Ofast" -> {
            toggle("-ffast-math");
            yield 3;
          }
          default -> Math.min(3, Flags.number("-O", word.substring(2)));
        };
  }

  static List<String> commaSeparated(String list) {
    List<String> items = new ArrayList<>();
    for (String item : list.split(",", -1)) {
      items.add(item.strip());
    }
    return items;
  }

  private static String releaseOfRocm(String version) {
    String release = Releases.ofRocm(version);
    if (release == null) {
      throw new BadInputException(
          "ROCm "
              + version
              + " is not one of "
              + String.join(", ", Releases.rocmVersions())
              + "; give the release that its 'clang --version' prints to --llvm");
    }
    return release;
  }
}
