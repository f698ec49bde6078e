package clavail.driver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import clavail.report.JsonReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CheckerTest {
  /** Each way in which a file can learn which processor it is compiled for. */
  private static final List<String> CONDITIONS =
      List.of(
          "1",
          "defined(__gfx906__) || defined(__gfx1010__)",
          "defined __GFX11__",
          "!defined(__GFX9__)",
          "__has_builtin(__builtin_amdgcn_sdot4)",
          "!__has_builtin(__builtin_amdgcn_mov_dpp)",
          "__HAS_FMAF__",
          "defined(FP_FAST_FMAF)",
          "defined(__opencl_c_generic_address_space)",
          "__AMDGCN_CUMODE__");

  private static final List<String> STATEMENTS =
      List.of(
          "*p = __builtin_amdgcn_sdot4(*p, *p, 0, false);",
          "*p = __builtin_amdgcn_mov_dpp(*p, 1, 15, 15, false);",
          "*p = __builtin_amdgcn_ds_bpermute(*p, *p);",
          "*p = __builtin_amdgcn_ballot_w32(*p);",
          "*p = helper(*p);",
          "*p = undeclared;",
          "*p == 1;",
          "*p = (1 + ;",
          "atomic_store((global atomic_int *)p, 1);",
          "{ int *generic_pointer = p; }",
          "if (sizeof(__amdgcn_processor__) == 7) *p = __builtin_amdgcn_s_memrealtime();",
          "__builtin_amdgcn_global_load_lds(p, (local int *)0, 16, 0, 0);");

  private final Path folder;

  CheckerTest(@TempDir Path folder) throws IOException {
    this.folder = folder;
    Files.writeString(
        folder.resolve("shared.h"),
        """
        #ifdef __GFX10__
        typedef long word;
        #else
        typedef int word;
        #endif
        static word helper(int x) { return __builtin_amdgcn_s_memtime() + x; }
        """);
    Random random = new Random(1);
    for (int file = 0; file < 12; file++) {
      StringBuilder text = new StringBuilder("#include \"shared.h\"\n");
      for (int kernel = 0; kernel < 4; kernel++) {
        text.append("kernel void k" + kernel + "(global int *p) {\n");
        for (int i = 0; i < 2; i++) {
          text.append(
              "#if " + pick(CONDITIONS, random) + "\n" + pick(STATEMENTS, random) + "\n#endif\n");
        }
        text.append("}\n");
      }
      Files.writeString(folder.resolve("k" + file + ".cl"), text);
    }
  }

  private static String pick(List<String> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }

  private Checker checker(String standard) {
    return new Checker().directory(folder).flags("-cl-std=" + standard).paths(".");
  }

  /** Messages are left out where they list the processors of the run. */
  private static Set<String> seenBy(int processor, Result result) {
    Set<String> seen = new TreeSet<>();
    for (FileResult file : result.files()) {
      seen.add(
          file.file()
              + " "
              + file.ok().contains(processor)
              + " "
              + file.failed().contains(processor));
      for (FileResult.Hit hit : file.hits()) {
        Finding finding = result.findings().get(hit.finding());
        if (hit.processors().contains(processor)) {
          String text =
              finding.option().equals("-Wbackend-limit") ? finding.builtin() : finding.message();
          seen.add(file.file() + " " + finding.place() + " " + finding.id() + " " + text);
        }
      }
    }
    return seen;
  }

  @ParameterizedTest
  @ValueSource(strings = {"CL1.2", "CL2.0", "CL3.0"})
  void oneRunOverAllProcessorsEqualsSeparateRuns(String standard) {
    Result all = checker(standard).check();
    assertEquals(0, all.unchecked());
    List<String> names = all.processors().names();
    assertEquals(53, names.size());
    Set<String> classes = new TreeSet<>();
    for (int i = 0; i < names.size(); i++) {
      Set<String> alone = seenBy(0, checker(standard).cpus(names.get(i)).check());
      assertEquals(alone, seenBy(i, all), names.get(i));
      classes.add(alone.toString());
    }
    assertTrue(classes.size() >= 8, "the files must tell processors apart");
  }

  @Test
  void oneThreadEqualsMany() {
    String one = JsonReport.of(checker("CL2.0").threads(1).check());
    for (int run = 0; run < 5; run++) {
      assertEquals(one, JsonReport.of(checker("CL2.0").threads(8).check()));
    }
  }

  /** The example of docs/api.md. */
  @Test
  void checksTextInMemory() {
    String text = "kernel void k(global int *p) { *p = __builtin_amdgcn_sdot4(1, 2, 3, false); }";
    Result result = new Checker().cpus("gfx900", "gfx906").source("dot.cl", text).check();
    assertFalse(result.compiles());
    assertEquals(List.of("gfx906"), result.files().getFirst().ok().names());
    Finding finding = result.findings().getFirst();
    assertEquals("dot.cl:1:37", finding.place().toString());
    assertEquals("needs-target-feature", finding.id());
    assertEquals("__builtin_amdgcn_sdot4", finding.builtin());
    assertEquals("gfx900", finding.processors().toString());
  }

  @Test
  void badFlagIsThrownAndBadFileIsReported() {
    assertThrows(BadInputException.class, () -> checker("CL9").check());
    Result result = checker("CL1.2").paths("absent.cl").check();
    assertEquals(1, result.unchecked());
    assertEquals("no such file or directory", result.files().getLast().problem());
    assertTrue(result.files().getLast().ok().isEmpty());
  }
}
