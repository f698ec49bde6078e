package clavail.frontend.sema.builtins;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import clavail.ReferenceClang;
import clavail.cli.Console;
import clavail.cli.Main;
import clavail.database.Architecture;
import clavail.database.Builtin;
import clavail.database.Database;
import clavail.upkeep.probe.SampleCall;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Seeded calls to every builtin with rules of its own get Clang's first error. A member is taken of
 * each, so that for a valid call the error names its result type.
 */
class BuiltinsAgainstClangTest {
  private static final int CALLS_EACH = Integer.getInteger("calls", 25);
  private static final List<String> FLAGS =
      List.of(
          ("-triple amdgcn-amd-amdhsa -target-cpu gfx900 -cl-std=CL2.0 -finclude-default-header"
                  + " -fdeclare-opencl-builtins -fsyntax-only -w -fno-caret-diagnostics -ferror-limit 0")
              .split(" ", -1));
  private static final String PRELUDE =
      """
      #pragma OPENCL EXTENSION cl_khr_fp16 : enable
      struct S { int a; };
      #define P short s, int i, uint u, long l, half h, float x, double d, int4 vi, uint4 vu, \\
        float4 vx, float2 vy, struct S r, global int *pi, local ulong *pu, float *px, \\
        const global int *pc, global struct S *pr, global atomic_int *ai, atomic_float *ax
      """;
  private static final List<String> VALUES =
      List.of("0", "1", "2", "8", "s", "i", "u", "l", "h", "x", "d", "vi", "vu", "vx", "vy", "r");
  private static final List<String> POINTERS = List.of("pi", "pu", "px", "pc", "pr", "ai", "ax");
  private static final Pattern ERROR = Pattern.compile(":(\\d+):\\d+: error: (.*)");

  @Test
  void firstErrorIsClangs(@TempDir Path folder) throws IOException {
    List<String> calls = calls();
    Path file = write(folder, "void f%d(P) { %s.none; }\n", calls);
    Map<Integer, String> expected = firstErrors(ReferenceClang.cc1(FLAGS, file).err());
    Map<Integer, String> actual = firstErrors(clavail(file));
    List<String> differences = new ArrayList<>();
    int valid = 0;
    for (int i = 0; i < calls.size(); i++) {
      String theirs = expected.getOrDefault(i + 1, "");
      String ours = actual.getOrDefault(i + 1, "");
      valid += theirs.startsWith("member reference") ? 1 : 0;
      if (!theirs.equals(ours) && !isStricter(calls.get(i), ours)) {
        differences.add(calls.get(i) + "\n  Clang: " + theirs + "\n  ours:  " + ours);
      }
    }
    assertEquals("", String.join("\n", differences));
    assertTrue(valid > 100, "only " + valid + " calls are valid, too few to test result types");
  }

  /** The database says vector_size and _Float16 where a kernel says int2 and half. */
  @Test
  void targetBuiltinsTakeTheTypesThatUsersWrite(@TempDir Path folder) throws IOException {
    List<String> calls =
        SampleCall.all(SampleCall.target("amdgcn-amd-amdhsa", true, "gfx900")).stream()
            .map(call -> inUsersWords(call.block()))
            .toList();
    // Nothing is emitted for these, so no feature is asked for.
    Path file = write(folder, "static void f%d(void) %s", calls);
    Map<Integer, String> expected = firstErrors(ReferenceClang.cc1(FLAGS, file).err());
    Map<Integer, String> actual = firstErrors(clavail(file));
    List<String> differences = new ArrayList<>();
    int vectorPointers = 0;
    for (int i = 0; i < calls.size(); i++) {
      String theirs = expected.get(i + 1);
      vectorPointers +=
          theirs == null && calls.get(i).matches("(?s).*(int|half)\\d+ [\\w ]*\\*.*") ? 1 : 0;
      if ((theirs == null) == actual.containsKey(i + 1)) {
        differences.add(calls.get(i) + "  Clang: " + theirs + "\n  ours:  " + actual.get(i + 1));
      }
    }
    assertEquals("", String.join("\n", differences));
    assertTrue(
        vectorPointers > 20, "only " + vectorPointers + " valid calls take an int2 * or its kin");
  }

  /** Writes a function for each call, from a format that takes its number and the call. */
  private static Path write(Path folder, String function, List<String> calls) throws IOException {
    StringBuilder text = new StringBuilder(PRELUDE).append("#line 1\n");
    for (int i = 0; i < calls.size(); i++) {
      text.append(function.formatted(i, calls.get(i)));
    }
    return Files.writeString(folder.resolve("calls.cl"), text);
  }

  private static String inUsersWords(String call) {
    return call.replace("_Float16", "half")
        .replace("unsigned ", "u")
        .replaceAll(
            "__typeof__\\(__attribute__\\(\\(__vector_size__\\((2|3|4|8|16) \\* sizeof\\(([a-z]+)\\)\\)\\)\\) \\w+\\)",
            "$2$1")
        .replaceAll(
            "__typeof__\\(([a-z]+) __attribute__\\(\\(ext_vector_type\\((2|3|4|8|16)\\)\\)\\)\\)",
            "$1$2");
  }

  /** Clang's Sema lets anything but an unsigned number into __builtin_elementwise_abs. */
  private static boolean isStricter(String call, String ours) {
    return ours.startsWith("clavail cannot check")
        || call.matches("__builtin_elementwise_abs\\((r|[pa].)\\)");
  }

  private static List<String> calls() {
    Random random = new Random(22);
    List<String> calls = new ArrayList<>();
    for (Builtin builtin : Database.shipped(Architecture.AMDGCN).builtins()) {
      String name = builtin.name().toString();
      boolean skipped =
          builtin.targetSpecific()
              || name.matches("__sync_.*_\\d+|__builtin_(matrix|masked|ptrauth|operator)_.*")
              || name.matches(".*(va_start|stdarg_start|invoke|relocate|token|convertvector)");
      for (int n = 0; builtin.has('t') && !skipped && n < CALLS_EACH; n++) {
        calls.add(name + "(" + String.join(", ", arguments(name, random)) + ")");
      }
    }
    return calls;
  }

  /** Leans towards what is valid: an address first for atomics, and repeated arguments. */
  private static List<String> arguments(String name, Random random) {
    boolean atomic = name.contains("atomic") || name.contains("sync");
    int count =
        1
            + random.nextInt(
                name.contains("compare_exch") || name.contains("fpcl") ? 7 : atomic ? 4 : 3);
    List<String> arguments = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      List<String> pool = random.nextInt(10) < (atomic && i == 0 ? 9 : 2) ? POINTERS : VALUES;
      boolean repeats = i > 0 && random.nextBoolean();
      String repeated = !repeats ? "" : atomic && i > 1 ? "2" : arguments.getLast();
      arguments.add(repeats ? repeated : pool.get(random.nextInt(pool.size())));
    }
    return arguments;
  }

  private static String clavail(Path file) {
    List<String> words = new ArrayList<>(List.of("-cc1", "-Wno-backend-limit", file.toString()));
    words.addAll(FLAGS);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Main.run(
        words, new Console(InputStream.nullInputStream(), out, out, Path.of(""), Map.of(), false));
    return out.toString(UTF_8);
  }

  private static Map<Integer, String> firstErrors(String output) {
    Map<Integer, String> errors = new HashMap<>();
    for (Matcher error = ERROR.matcher(output); error.find(); ) {
      errors.putIfAbsent(Integer.valueOf(error.group(1)), plain(error.group(2)));
    }
    return errors;
  }

  /** Without what differs only in how a type is spelled. */
  private static String plain(String message) {
    return message
        .replace("unsigned int", "uint")
        .replaceAll(
            " \\((aka|vector of) [^()]*(\\(\\w+\\)[^()]*)?\\)|; (deref|did).*| ?\\[-W.*|__(private|global|local|generic) ?|const ",
            "");
  }
}
