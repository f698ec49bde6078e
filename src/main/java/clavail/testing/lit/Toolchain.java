package clavail.testing.lit;

import clavail.base.process.Executables;
import clavail.target.Releases;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The compiler under test, the LLVM that is installed, and the features that follow from them. */
public final class Toolchain {
  private static final List<String> TARGETS = List.of("amdgpu", "nvptx", "riscv", "x86");

  final Host host;
  final Map<String, String> environment;
  private final Set<String> features = new HashSet<>();

  /** What %clang_cc1 stands for, as shell text. */
  final String cc1;

  /** Whether the user has named that compiler, which no suite's configuration may then replace. */
  final boolean isChosen;

  /** The folder of LLVM's tools under their plain names, which leads the tests' PATH. */
  final @Nullable Path llvm;

  /** The compiler is shell text, or null for clavail itself. */
  public Toolchain(
      Host host, @Nullable String compiler, Path directory, Map<String, String> inherited)
      throws IOException {
    this.host = host;
    isChosen = compiler != null;
    environment = new HashMap<>(inherited);
    llvm = findLlvm(directory, inherited);
    String command =
        compiler == null ? ShellText.quote(host.launcher()) + " -cc1" : compiler.strip();
    int space = command.indexOf(' ');
    String program = space < 0 ? command : command.substring(0, space);
    if (compiler == null || program.equals("clavail") || program.endsWith("/clavail")) {
      features.add("clavail");
    }
    if (compiler != null && program.contains("/") && "/'\"".indexOf(program.charAt(0)) < 0) {
      command = ShellText.quote(directory + "/") + command; // Tests run elsewhere.
    }
    for (String target : TARGETS) {
      features.add(target + "-registered-target");
    }
    String system = System.getProperty("os.name").toLowerCase(Locale.ROOT);
    features.add("system-" + (system.startsWith("mac") ? "darwin" : system));
    if (Executables.find("bash", directory, inherited) != null) {
      features.add("shell");
    }
    if (Executables.find("python3", directory, inherited) != null) {
      features.add("python3");
    }
    if (llvm != null) {
      environment.put("PATH", llvm + File.pathSeparator + inherited.getOrDefault("PATH", ""));
      for (String tool : Objects.requireNonNullElse(llvm.toFile().list(), new String[0])) {
        features.add(tool);
        features.add(tool + "-" + Releases.NEWEST);
      }
      Path headers = llvm.resolveSibling("lib/clang/" + Releases.NEWEST + "/include");
      if (Files.isDirectory(headers)) {
        features.add("clang-headers");
        command += " -internal-isystem " + ShellText.quote(headers.toString());
      }
    }
    cc1 = command + " -nostdsysteminc";
  }

  Set<String> featuresWith(Set<String> more) {
    if (more.isEmpty()) {
      return features;
    }
    Set<String> all = new HashSet<>(features);
    all.addAll(more);
    return all;
  }

  /** Distributions link NAME-22 to a folder where the tools have no suffix. */
  private static @Nullable Path findLlvm(Path directory, Map<String, String> environment)
      throws IOException {
    for (String tool : List.of("clang", "llc", "FileCheck")) {
      Path found = Executables.find(tool + "-" + Releases.NEWEST, directory, environment);
      if (found != null) {
        return found.toRealPath().getParent();
      }
    }
    return null;
  }
}
