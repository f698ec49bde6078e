package clavail.driver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import clavail.base.source.SourceFile;
import clavail.driver.flags.Dialects;
import clavail.driver.flags.Flags;
import clavail.driver.pass.Configuration;
import clavail.driver.pass.Pass;
import clavail.driver.pass.SharedHeaders;
import clavail.frontend.preprocess.VariedMacros;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Sharing headers between files never changes what is reported. */
class HeaderSharingTest {
  /** Between them, these touch every kind of state that a snapshot holds. */
  private static final Map<String, String> HEADERS =
      Map.of(
          "types.h",
          "#pragma once\ntypedef int word;\nstruct later;\nenum { FIRST = __COUNTER__ };\nint f(int);\n",
          "dot.h",
"""
#ifndef DOT_H
#define DOT_H
static int dot(int a) {
#ifdef __GFX9__
 return __builtin_amdgcn_sdot4(a, a, a, 0);
#else
 return a + 'ab';
#endif
}
#endif
""",
          "hook.h",
"""
#ifdef HOOK
static long now(void) { return __builtin_amdgcn_s_memrealtime(); }
kernel void hook(global long *p) { *p = HOOK; }
#endif
""",
          "complete.h",
          "struct later { int x; };\n",
          "open.h",
          "typedef long\n",
          "close.h",
          "wide;\n",
          "quiet.h",
          "#pragma clang diagnostic ignored \"-Wmultichar\"\n#pragma GCC poison evil\n",
          "where.h",
          "#warning here\n_Static_assert(sizeof(__BASE_FILE__) == 8, \"\");\n",
          "split.h",
"""
#include "types.h"
union either { int *i; long *l; };
#if __GFX9__
#include "dot.h"
#elif defined __gfx700__
long f(long);
#endif
typedef union either any __attribute__((transparent_union));
void take(any), give(int *p);
void give(int *p) { take(p); }
""",
          "attribute.h",
          "#pragma clang attribute push (__attribute__((target(\"dot1-insts\"))), apply_to = function)\n");

  private static final List<String> OPENINGS =
      List.of(
          "#include \"types.h\"\n",
          "#include \"types.h\"\n#include \"dot.h\"\n",
          "#include \"dot.h\"\n",
          "#define HOOK missing + 'ab'\n#include \"hook.h\"\n",
          "#define HOOK __builtin_amdgcn_s_memrealtime()\n#include \"hook.h\"\n",
          "#define HOOK now()\n#include \"hook.h\"\n",
          "#include \"complete.h\"\n",
          "#include \"open.h\"\n#include \"close.h\"\n",
          "#include \"quiet.h\"\n",
          "#include \"where.h\"\n",
          "#include \"attribute.h\"\n",
          "#if __LINE__ > 2\n#include \"dot.h\"\n#endif\n",
          "#ifndef OPEN\n#include \"types.h\"\n",
          "#line 50\n",
          "#warning spaced  out\n",
          "#pragma clang diagnostic error \"-Wmultichar\"\n",
          "#pragma push_macro(\"HOOK\")\n#undef HOOK\n");

  private static final List<String> BODIES =
      List.of(
          "kernel void k(global word *p) { *p = dot(*p) + 'cd'; }\n",
          "struct later { long y; };\n",
          "int f(int x) { return __builtin_amdgcn_sdot4(x, x, x, 0); }\n",
          "long f(int);\n",
          "typedef long word;\n",
          "#define HOOK other\n",
          "#pragma pop_macro(\"HOOK\")\nint g(void) { return HOOK + evil; }\n",
          "_Static_assert(__COUNTER__ == 1, \"\");\n",
          "#include \"types.h\"\n",
          "#include \"split.h\"\n",
          "#line 70\n#ifdef __gfx906__\n#warning one\n#elif __GFX10__\n#error other\n#endif\n",
          "#pragma clang attribute pop\n");

  @TempDir Path folder;

  @BeforeEach
  void writeHeaders() throws IOException {
    for (Map.Entry<String, String> header : HEADERS.entrySet()) {
      Files.writeString(folder.resolve(header.getKey()), header.getValue());
    }
  }

  /** The same tokens at other lines and columns. */
  private static String reflow(String text, Random random) {
    return "\n/* */".repeat(random.nextInt(3))
        + text.replace(" ", " ".repeat(1 + random.nextInt(2)));
  }

  private List<String> report(int threads, String flags) {
    Random random = new Random(1);
    Checker checker = new Checker().directory(folder).cpus("gfx700", "gfx900", "gfx906", "gfx1030");
    for (int i = 0; i < 600; i++) {
      StringBuilder text = new StringBuilder();
      for (int count = 1 + random.nextInt(3); count > 0; count--) {
        text.append(OPENINGS.get(Math.min(random.nextInt(OPENINGS.size()), random.nextInt(30))));
      }
      for (int count = random.nextInt(3); count > 0; count--) {
        text.append(BODIES.get(random.nextInt(BODIES.size())));
      }
      checker.source("k" + i + ".cl", reflow(text.toString(), random));
    }
    return lines(checker.flags(flags.split(" ")).threads(threads).check());
  }

  static List<String> lines(Result result) {
    assertEquals(0, result.unchecked());
    List<String> lines = new ArrayList<>();
    for (FileResult file : result.files()) {
      lines.add(file.file() + " fails on " + file.failed().names() + " " + file.dependencies());
      for (FileResult.Hit hit : file.hits()) {
        Finding found = result.findings().get(hit.finding());
        lines.add(
            List.of(
                    found.severity(),
                    found.remark(),
                    found.notes(),
                    found.callPath(),
                    hit.processors().names())
                .toString());
      }
    }
    return lines;
  }

  @ParameterizedTest
  @ValueSource(strings = {"-Weverything", "-include types.h"})
  void outputIsTheSameWithAndWithout(String flag) {
    List<String> alone = report(1, flag + " --no-header-sharing");
    assertTrue(alone.size() > 1200);
    assertIterableEquals(alone, report(1, flag));
    assertIterableEquals(alone, report(4, flag));
  }

  /** Few pieces, so that many programs open with the same ones. */
  @ParameterizedTest
  @ValueSource(longs = {1, 2})
  void fragmentsAreSharedLikeHeaders(long seed) throws IOException {
    List<String> pieces = new ArrayList<>(OPENINGS);
    pieces.addAll(BODIES);
    pieces.addAll(HEADERS.values());
    Collections.sort(pieces);
    Collections.addAll(
        pieces,
        "static int unused(void) { return N; }\n",
        "static int later(void);\n",
        "static int later(void) { return unused(); }\n",
        "int use(void) { return later() + __LINE__; }\n",
        "#endif\n",
        "/* open\n",
        "*/ typedef lo",
        "ng split;\n",
        "#define LONG \\\n",
        "constant int tentative;\n");
    Random random = new Random(seed);
    for (int i = 0; i < pieces.size(); i++) {
      String piece = pieces.get(i);
      Files.writeString(
          folder.resolve(i + ".cl"),
          random.nextBoolean() ? piece : "// Wrapped\nR\"x(" + piece + ")x\"");
    }
    StringBuilder project =
        new StringBuilder("devices = ['gfx700', 'gfx906']\nvary = { N = [1, 'gone'] }\n");
    List<List<String>> programs = new ArrayList<>(List.of(List.of()));
    for (int i = 0; i < 300; i++) {
      List<String> sources = new ArrayList<>(programs.get(random.nextInt(programs.size())));
      sources.add("'" + random.nextInt(pieces.size()) + ".cl'");
      programs.add(sources);
      project.append("[[program]]\nname = 'p" + i + "'\nsources = " + sources + "\n");
    }
    Files.writeString(folder.resolve("clavail.toml"), project);
    Supplier<Checker> checker = () -> new Checker().directory(folder).flags("-Weverything");
    List<String> alone = lines(checker.get().flags("--no-header-sharing").check());
    assertIterableEquals(alone, lines(checker.get().threads(1).check()));
    assertIterableEquals(alone, lines(checker.get().threads(4).check()));
  }

  @Test
  void aProgramStartsFromTheSnapshotAfterAnothersFragment() {
    Configuration configuration =
        new Workspace()
            .configure(Flags.ofDriver(List.of("-mcpu=gfx900")), Dialects.OPENCL, folder, folder);
    Pass.read(configuration, joined("typedef int word;\n", "word a(void);\n"), Roster.firstBits(1));
    assertNotNull(
        route(configuration, joined("typedef int word;\n", "// b\nword b(void);\n")).start());
    assertNull(route(configuration, joined("typedef long word;\n", "word a(void);\n")).start());
  }

  private static SourceFile joined(String common, String own) {
    return SourceFile.join(
        "own.cl",
        List.of(
            new SourceFile.Slice(source("common.cl", common), 0, common.length()),
            new SourceFile.Slice(source("own.cl", own), 0, own.length())));
  }

  @Test
  void aFileStartsFromTheSnapshotOfAnother() {
    Configuration configuration =
        new Workspace()
            .configure(Flags.ofDriver(List.of("-mcpu=gfx900")), Dialects.OPENCL, folder, folder);
    BitSet processors = Roster.firstBits(1);
    Pass.read(configuration, source("a.cl", "#include \"types.h\"\nword a(void);"), processors);
    assertNotNull(route(configuration, source("b.cl", "// b\n#include  \"types.h\"\n")).start());
    assertFalse(route(configuration, source("b.cl", "#include \"types.h\"\n")).isOpen());
    assertNull(route(configuration, source("c.cl", "#define C\n#include \"types.h\"\n")).start());
    assertNull(route(configuration, source("sub/d.cl", "#include \"types.h\"\n")).start());
  }

  @Test
  void aSnapshotIsKeptOnlyForFilesThatAreStillToCome() {
    Configuration configuration =
        new Workspace()
            .configure(Flags.ofDriver(List.of("-mcpu=gfx900")), Dialects.OPENCL, folder, folder);
    SharedHeaders snapshots = configuration.snapshots();
    SourceFile file = source("a.cl", "#include \"types.h\"\nword a(void);");
    snapshots.expect(configuration.family());
    snapshots.expect(configuration.family());
    Pass.read(configuration, file, Roster.firstBits(1));
    snapshots.finished(configuration.family());
    assertNotNull(route(configuration, file).start());
    assertFalse(route(configuration, source("b.cl", "#include \"other.h\"\n")).isOpen());
    snapshots.finished(configuration.family());
    assertNull(route(configuration, file).start());
  }

  private static SharedHeaders.Route route(Configuration configuration, SourceFile file) {
    BitSet processors = Roster.firstBits(1);
    List<String> steps = new Pass(configuration, file, processors).preprocessor().preambleSteps();
    return configuration
        .snapshots()
        .open(
            configuration.setting(file, processors),
            steps,
            new VariedMacros(configuration.options()));
  }

  private static SourceFile source(String name, String text) {
    return new SourceFile(name, text.getBytes(StandardCharsets.UTF_8));
  }
}
