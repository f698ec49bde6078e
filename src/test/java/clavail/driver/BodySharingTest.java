package clavail.driver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A function's body in a header is left unread only where reading it would change nothing. */
class BodySharingTest {
  /**
   * One thing on which a body can depend.
   *
   * @param header holds the body
   * @param use what a file may do after the header
   * @param settings what may come before it. The first is the usual one
   */
  private record Trap(String header, String use, List<String> settings) {}

  private static Trap trap(String header, String use, String... settings) {
    return new Trap(header, use, List.of(settings));
  }

  private static final String DOT = "__builtin_amdgcn_sdot4(1, 2, 3, 0)";

  private static final List<Trap> TRAPS =
      List.of(
          trap("int f(void) { return 8 / N; }", "", "#define N 1", "#define N 0", "#define N(x) 1"),
          trap("int f(int n) { return n; }", "", "", "#define n 1", "typedef int n;"),
          trap("int f(void) { T t = 1; return t % 2; }", "", "typedef int T;", "typedef float T;"),
          trap("int f(void) { return 8 / E; }", "", "enum { E = 1 };", "enum { E };"),
          trap(
              "typedef struct { T x; } S;\nint f(S s) { return s.x % 2; }",
              "", "typedef int T;", "typedef float T;"),
          trap(
              "int f(void) { return sizeof(T); }",
              "",
              "typedef struct s T;\nstruct s { int x; };",
              "#include \"forward.h\"\nstruct s { int x; };",
              "#include \"forward.h\""),
          trap(
              "struct s { char c; int i; };\nvoid f(void) { _Static_assert(sizeof(struct s) == 8, \"\"); }",
              "",
              "",
              "#pragma pack(1)"),
          trap(
              "static int f(void) { return g(); }",
              "kernel void k(global int *p) { *p = f(); }",
              "static int g(void) { return 1; }",
              "static int g(void) { return " + DOT + "; }",
              "__attribute__((deprecated)) static int g(void) { return 1; }",
              "int g(void);"),
          trap(
              "static int f(void) { return N; }",
              "kernel void k(global int *p) { if (f()) __asm__(\"no_such_instruction\"); }",
              "#define N 0",
              "#define N 1"),
          trap("static int g(void);\nint f(void) { return 0 ? g() : 1; }", "", ""),
          trap("static int g(void) { return 1; }\nint f(void) { return g(); }", "", ""),
          trap("void f(void) { extern int g(void); }", "float g(void);", ""),
          trap(
              "void f(void) {\n#define INSIDE 0\n#undef N\n}",
              "constant int i = INSIDE + N;",
              "#define N 1",
              "#define N 1\n#define INSIDE 2"),
          trap("int f(void) { return 8 / N;\n#undef N\n}", "", "#define N 1", "#define N 0", ""),
          trap(
              "#if 1\nvoid f(void)\n#ifdef A\n{\n#else\n{\n#endif\n}\n#endif", "", "", "#define A"),
          trap("int f(void) {\n#if N\n return 1;\n#endif\n}", "", "#define N 1", "#define N 0", ""),
          trap(
              "int f(void) { return __COUNTER__; }", "_Static_assert(__COUNTER__ == 1, \"\");", ""),
          trap(
              "void f(void) {\n#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n}",
              "half h(half x) { return x; }",
              ""),
          trap(
              "void f(void) { half h = 0; (void)h; }",
              "",
              "#pragma OPENCL EXTENSION cl_khr_fp16 : enable",
              ""),
          trap(
              "int f(void) {\n#ifdef __GFX9__\n return 1;\n#endif\n}",
              "",
              "",
              "#ifdef __GFX7__\n#endif"),
          trap(
              "int f(int unused) { return 1; }",
              "",
              "",
              "#pragma clang diagnostic error \"-Wunused-parameter\""),
          trap("int f(int evil) { return evil; }", "", "", "#pragma GCC poison evil"),
          trap(
              "float f(float x) { return sin(x); }",
              "#undef cl_khr_fp64\nvoid g(void) { _Static_assert(sizeof(sin(1.0)) == 8, \"\"); }",
              ""),
          trap("int f(void) { double d = 1; return (int)d; }", "", ""),
          trap("int f(void) { return N; }", "", "#define N 1"),
          trap(
              "float f(float x) { return cos(x); }", "", "#undef cl_khr_fp16\n#define cl_khr_fp16"),
          trap("void f(void) {\n#undef N\n#ifdef N\n#endif\n}", "", "#define N"),
          trap("int f(void) {\n#undef N\n return N; }", "", "enum { N };", "#define N 1"),
          trap(
              "float f(float x) { return tan(x); }",
              "#undef cl_khr_fp64\nvoid g(void) { _Static_assert(sizeof(tan(1.0)) == 8, \"\"); }",
              "#undef cl_khr_fp16\n#undef cl_khr_fp64\nfloat h(void) { return tan(1.0); }",
              "#undef cl_khr_fp16"),
          trap(
              "void f(void) {" + "(void)0b1;".repeat(60) + "}",
              "float g(void) { return sinf(1.0f); }",
              ""),
          trap(
              "constant int r = 1;\n#define r -r\nvoid f(void) {" + "(void)r;".repeat(10_000) + "}",
              "#pragma clang diagnostic error \"-Wdisabled-macro-expansion\"\nconstant int s = r;",
              ""),
          trap(
              "constant struct { int x; } v = {1};",
              "typedef __typeof__(v) T;\nvoid g(void) { int i = v; }", ""));

  @TempDir Path folder;

  /** Each file opens in a way of its own, so that no snapshot serves it. */
  private List<String> report(int threads, String flags) throws IOException {
    Files.writeString(folder.resolve("forward.h"), "typedef struct s T;\n");
    Random random = new Random(1);
    Checker checker =
        new Checker().directory(folder).devices("gfx700", "gfx906", "intel-skl", "intel-tgllp");
    for (int t = 0; t < TRAPS.size(); t++) {
      Trap trap = TRAPS.get(t);
      Files.writeString(folder.resolve(t + ".h"), trap.header() + "\n");
      for (int i = 0; i < 12; i++) {
        int choice = i == 0 ? 0 : random.nextInt(trap.settings().size());
        String setting = trap.settings().get(choice) + "\n";
        String name = t + "-" + choice + ".h";
        Files.writeString(folder.resolve(name), setting);
        checker.source(
            "k" + t + "-" + i + ".cl",
            "#define OWN_%d\n%s#include \"%d.h\"\n%s\n"
                .formatted(i, i % 4 == 3 ? setting : "#include \"" + name + "\"\n", t, trap.use()));
      }
    }
    return HeaderSharingTest.lines(checker.flags(flags.split(" ")).threads(threads).check());
  }

  /** The last two classes of processors go on from one fork, and part only after the header. */
  @Test
  void useOfTheMainFilesNamesCountsInEveryPass() throws IOException {
    Files.writeString(folder.resolve("empty.h"), "");
    Files.writeString(
        folder.resolve("uses.h"), "int f(void) { return v; }\nint h(void) { return g(); }\n");
    String text =
        """
        #include "empty.h"
        static constant int v = 1;
        static inline int g(void) { return 1; }
        #ifdef __GFX7__
        #endif
        #include "uses.h"
        void late(void) {
        #ifdef __GFX9__
        #endif
        }
        """;
    Checker checker =
        new Checker().directory(folder).devices("gfx700", "gfx906", "gfx1030").flags("-Wall");
    assertEquals(List.of(), checker.source("a.cl", text).source("b.cl", text).check().findings());
  }

  @ParameterizedTest
  @ValueSource(strings = {"-O2", "-Wall -Wundef -Wunused-macros", "-O0 -cl-std=CL2.0"})
  void outputIsTheSameWithAndWithout(String flags) throws IOException {
    List<String> alone = report(1, flags + " --no-header-sharing");
    assertTrue(alone.size() > TRAPS.size() * 15);
    assertIterableEquals(alone, report(1, flags));
    assertIterableEquals(alone, report(4, flags));
  }
}
