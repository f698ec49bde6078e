package clavail.target;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import clavail.ReferenceClang;
import clavail.base.source.Name;
import clavail.database.Architecture;
import clavail.database.Database;
import clavail.target.types.Language;
import clavail.target.types.Type;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TargetTest {
  private static final Language OPENCL = new Language(300, 1999, false, true, 2, Set.of());

  private static Target amdgcn(String... processors) {
    return Target.of(TargetOptions.of("amdgcn-amd-amdhsa", processors), OPENCL);
  }

  private static List<String> names(Target target, BitSet which) {
    return which.stream().mapToObj(i -> target.processors().get(i).name()).toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "amdgcn",
        "amdgcn--",
        "amdgcn--amdhsa",
        "amdgcn-amdhsa",
        "amdgcn-amd-amdhsa-opencl",
        "amdgcn-pocl-amdhsa-opencl",
        "amdgcn-amd-amdhsa-amdopencl",
        "amdgcn---opencl",
        "amdgcn-opencl",
        "amdgcn-amdhsa-amd",
        "amdgcn-opencl-amdhsa-amd",
        "r600-mesa3d",
        "x86_64-linux-gnu",
        "x86_64-gnu-linux",
        "x86_64-pc-gnu",
        "riscv64-unknown-elf",
        "nvptx64-nvcl",
        "spir64-a-b-c-d"
      })
  void normalisesTriplesAsLlvmDoes(String text) {
    String module =
        ReferenceClang.installation()
            .cc1(List.of("-triple", text), "", "-emit-llvm", "-o", "-")
            .text();
    assertTrue(
        module.contains("target triple = \"" + Triple.parse(text) + "\""),
        Triple.parse(text) + " in\n" + module);
  }

  @Test
  void takesATripleApart() {
    assertEquals(
        new Triple(Architecture.AMDGCN, "pocl", "amdhsa", "opencl", "amdgcn-pocl-amdhsa-opencl"),
        Triple.parse("amdgcn-pocl-amdhsa-opencl"));
    assertEquals("amdopencl", Triple.parse("amdgcn-amd-amdhsa-amdopencl").environment());
  }

  @Test
  void givesATargetIdItsCanonicalForm() {
    Database database = Database.shipped(Architecture.AMDGCN);
    assertEquals(
        "gfx90a:sramecc+:xnack-", TargetId.parse("gfx90a:xnack-:sramecc+", database).toString());
    TargetId alias = TargetId.parse("carrizo", database);
    assertEquals("gfx801", alias.toString());
    assertEquals(
        Map.of("sramecc", TargetId.Setting.UNSUPPORTED, "xnack", TargetId.Setting.ANY),
        alias.settings());
  }

  @Test
  void spellsProcessorsAsGivenAndPatternsCanonically() {
    assertEquals(
        List.of("tonga", "gfx1200", "gfx1201", "gfx803", "gfx90a:xnack+"),
        amdgcn("tonga", "gfx120?", "polaris*", "gfx1201", "gfx90a:xnack+").processors().stream()
            .map(Subtarget::name)
            .toList());
    assertEquals(53, amdgcn("all").processors().size());
  }

  @Test
  void dropsOnlyTheProcessorsThatAnswerOtherwise() {
    Target target = amdgcn("gfx900", "gfx600", "gfx906", "gfx1100", "gfx902");
    TargetQuery query = TargetQuery.of(target);
    assertEquals(" 1", query.macro(Name.of("__AMDGCN__")));
    assertNull(query.macro(Name.of("counter")));
    assertTrue(query.isDefined(Name.of("__amdgcn_processor__")));
    assertEquals(5, query.remaining().cardinality());
    assertTrue(query.supports("__opencl_c_generic_address_space"));
    assertEquals(
        List.of("gfx900", "gfx906", "gfx1100", "gfx902"), names(target, query.remaining()));
    assertFalse(query.hasBuiltin(Name.of("__builtin_amdgcn_sdot4")));
    assertEquals(List.of("gfx900", "gfx1100", "gfx902"), names(target, query.remaining()));
    assertEquals(" \"gfx900\"", query.macro(Name.of("__amdgcn_processor__")));
    assertEquals(List.of("gfx900"), names(target, query.remaining()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          v              | void (void)                                      | 0
          UiIiSc.        | unsigned int (int, signed char, ...)             | 1
          OiLLLiIUWi     | long (__int128, unsigned long)                   | 2
          vfC*1Ld        | void (const __global float *__private, __private long double) | 0
          zv*3c*0*       | unsigned long (__local void *__private, __generic char **__private) | 0
          QbxIb          | __amdgpu_buffer_rsrc_t (_Float16, bool)          | 2
          """)
  void decodesTypeStrings(String text, String type, long constants) {
    Prototype prototype = TypeString.decode(text, amdgcn());
    assertEquals(type, Type.of(prototype.signature()).spelling());
    assertEquals(constants, prototype.constantArguments());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          x86_64  | haswell | no-avx2
          x86_64  | x86-64  | sse4
          x86_64  | haswell | no-sse4
          x86_64  | x86-64  | arch=skylake,no-aes,tune=znver3
          x86_64  | x86-64  | avx512vl,no-popcnt
          x86_64  | x86-64  | general-regs-only
          x86_64  | x86-64  | avx,nonsense
          riscv64 | rocket-rv64 | arch=+zbb,+d
          riscv64 | rocket-rv64 | arch=rv64gc_zba
          riscv64 | rocket-rv64 | cpu=sifive-u74
          riscv64 | rocket-rv64 | arch=+zicfilp
          amdgcn  | gfx1010 | wavefrontsize64,no-dpp
          amdgcn  | gfx900  | arch=gfx90a,dot8-insts
          """)
  void givesAFunctionTheFeaturesThatClangDoes(String triple, String cpu, String attribute) {
    String source = "__attribute__((target(\"" + attribute + "\"))) void f(void) {}";
    String module =
        ReferenceClang.installation()
            .cc1(List.of("-triple", triple, "-target-cpu", cpu), source, "-emit-llvm", "-o", "-")
            .text();
    Subtarget function =
        Target.of(TargetOptions.of(triple, cpu), OPENCL)
            .processors()
            .getFirst()
            .withAttribute(attribute);
    String attributes =
        "\"target-cpu\"=\""
            + function.cpu()
            + "\" \"target-features\"=\""
            + String.join(",", function.signedFeatures())
            + "\"";
    assertTrue(module.contains(attributes), attributes + " in\n" + module);
  }

  @Test
  void theEmptyNameIsNoMacro() {
    Target target =
        Target.of(
            TargetOptions.of("r600", "all"),
            Database.shipped(Architecture.R600),
            new Language(120, 1999, false, true, 2, Set.of()));
    assertFalse(TargetQuery.of(target).isDefined(Name.of("")));
  }
}
