package clavail.driver.flags;

import clavail.base.source.Spelling;
import clavail.driver.BadInputException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;

/**
 * Which of Clang's flags are known. One that could change a verdict is either implemented or
 * refused, so a flag that is in no list here is an error.
 */
public final class FlagTable {
  /** Flags whose value is the next word. Those in {@link #JOINED} may also have it attached. */
  private static final Set<String> SEPARATE =
      words(
          """
          -D -U -I -isystem -iquote -idirafter -include -x -o -MF -MT -MQ -MJ -Xclang -mllvm
          -Xlinker -Xassembler -L -l -target --target -triple -target-cpu -target-feature
          -target-abi -tune-cpu -internal-isystem -internal-externc-isystem -resource-dir
          -fbracket-depth -ferror-limit -fmacro-backtrace-limit -fvisibility -main-file-name -mrelocation-model
          -pic-level -dependency-file -fdebug-compilation-dir -ftabstop -fmessage-length
          --serialize-diagnostics --sysroot -isysroot -imacros -include-pch -mlink-bitcode-file
          --include-directory --include-directory-after --include --imacros --define-macro --undefine-macro
          -Xpreprocessor -mlink-builtin-bitcode --defs --llvm --rocm --cpu --device --std -dumpdir
          """);

  static final List<String> JOINED =
      List.of(
          "-D",
          "-U",
          "-I",
          "-isystem",
          "-iquote",
          "-idirafter",
          "-imacros",
          "-isysroot",
          "-include",
          "-x",
          "-MF",
          "-MT",
          "-MQ",
          "-MJ",
          "-L",
          "-l",
          "-o");

  private static final List<String> RUNTIME_OPTIONS =
      List.of(
          "-cl-no-subgroup-ifp",
          "-cl-nv-",
          "-cl-intel-",
          "-cl-arm-",
          "-cl-qcom-",
          "-qcom-",
          "-fbin-",
          "-fno-bin-",
          "-save-temps-all",
          "-Wf,",
          "-Wb,");

  private FlagTable() {}

  public static boolean takesValue(String flag) {
    return SEPARATE.contains(flag);
  }

  /** Whether a flag is for some vendor's clBuildProgram, and unknown to Clang. */
  static boolean isRuntimeOption(String flag) {
    for (String prefix : RUNTIME_OPTIONS) {
      if (flag.startsWith(prefix)) {
        return true;
      }
    }
    return false;
  }

  /** Whether Clang's driver may warn that it has no use for a flag, when it builds for a GPU. */
  static boolean mayBeUnused(String word, boolean links) {
    return (!links && (word.startsWith("-L") || word.startsWith("-l") || word.startsWith("-Wl,")))
        || switch (word.replaceFirst("=.*", "").replace("no-", "")) {
          case "-Xlinker", "-rdynamic", "-nostartfiles", "-fuse-ld" -> !links;
          case "-shared",
              "-mtune",
              "-mred-zone",
              "-mconstructor-aliases",
              "-fplt",
              "-finline-limit",
              "-fuse-init-array",
              "-fcxx-exceptions",
              "-fstack-clash-protection",
              "-feliminate-unused-debug-types",
              "-fgpu-flush-denormals-to-zero",
              "-fskip-odr-check-in-gmf" ->
              true;
          default -> false;
        };
  }

  /** Whether the stages act on this switch. */
  static boolean isImplemented(String flag) {
    return Lists.IMPLEMENTED.contains(flag) || flag.startsWith("-fno-builtin-");
  }

  /** Whether the flag leaves every verdict as it is. A value after '=' is not part of its name. */
  static boolean isHarmless(String name) {
    String positive = name.startsWith("no-", 2) ? name.substring(0, 2) + name.substring(5) : name;
    if (Lists.HARMLESS.contains(name) || Lists.HARMLESS_BOTH_WAYS.contains(positive)) {
      return true;
    }
    for (String family : Lists.HARMLESS_FAMILIES) {
      if (positive.startsWith(family)) {
        return true;
      }
    }
    return false;
  }

  /**
   * The macro that a flag defines, or "" for none, if its only other effect is on generated code.
   * Those are for check, which generates none. Null for any other flag.
   */
  static @Nullable String macroOf(String name) {
    return switch (name) {
      case "-fstack-protector" -> "__SSP__=1";
      case "-fstack-protector-strong" -> "__SSP_STRONG__=2";
      case "-fstack-protector-all" -> "__SSP_ALL__=3";
      case "-fexceptions" -> "__EXCEPTIONS=1";
      case "-ftrapv",
          "-ftrivial-auto-var-init",
          "-fprofile-arcs",
          "-ftest-coverage",
          "-fstack-check",
          "-fmacro-prefix-map" ->
          "";
      default -> null;
    };
  }

  public static BadInputException refuse(String word, String name) {
    List<String> known = new ArrayList<>(SEPARATE);
    known.addAll(Lists.IMPLEMENTED);
    known.addAll(Lists.HARMLESS);
    known.addAll(Lists.HARMLESS_BOTH_WAYS);
    known.addAll(Lists.OTHERS);
    known.remove(name);
    String near = Spelling.nearest(name, known, name.length() < 5 ? 0 : name.length() < 8 ? 1 : 2);
    if (near != null) {
      return new BadInputException("unknown option '" + word + "'; did you mean '" + near + "'?");
    }
    return new BadInputException(
        "option '"
            + word
            + "' is unknown or not supported, and ignoring it could change a verdict");
  }

  private static Set<String> words(String text) {
    Set<String> words = new HashSet<>();
    for (var tokens = new StringTokenizer(text); tokens.hasMoreTokens(); ) {
      words.add(tokens.nextToken());
    }
    return words;
  }

  /** Loaded only by a run that has such a flag. */
  private static final class Lists {
    static final Set<String> IMPLEMENTED =
        words(
            """
            -cl-fast-relaxed-math -cl-finite-math-only -cl-single-precision-constant -cl-mad-enable
            -cl-unsafe-math-optimizations -cl-no-signed-zeros -cl-denorms-are-zero -cl-opt-disable
            -cl-fp32-correctly-rounded-divide-sqrt -cl-kernel-arg-info -cl-strict-aliasing
            -cl-uniform-work-group-size -ffreestanding -fbuiltin -fno-builtin -fblocks
            -fno-blocks -femit-all-decls -ffast-math -fno-fast-math -ffinite-math-only
            -fno-finite-math-only -fmath-errno -fno-math-errno -fwrapv -fno-wrapv -fsigned-char
            -fno-signed-char -finline -fno-inline -fPIC -fno-PIC -fPIE -fno-PIE -ftrigraphs
            -fno-trigraphs -fdigraphs -fno-digraphs -fdollars-in-identifiers
            -fno-dollars-in-identifiers -fgnu89-inline -fno-gnu89-inline -fcommon -fno-common
            -fspell-checking -fno-spell-checking -ffake-address-space-map -fasm -fgnu-keywords
            """);

    /** Flags that are read by name, listed so that a misspelling can be corrected. */
    static final Set<String> OTHERS =
        words(
            """
            -cl-std -cl-ext -cl-no-stdinc -std -pedantic -pedantic-errors -fsyntax-only -emit-llvm
            -emit-obj -verify -finclude-default-header -mcpu --offload-arch -march -mabi
            -mcode-object-version -fgnuc-version --format --help --vary --project --stdin-filename
            -undef -ffp-model --no-header-sharing --exclude
            """);

    static final Set<String> HARMLESS =
        words(
            """
            -fexperimental-new-constant-interpreter
            -pipe -v -L -l -Xlinker -Xassembler -mllvm -MJ -static -shared -rdynamic
            -nogpulib -nogpuinc -nostdlib -nodefaultlibs -nostartfiles --no-offloadlib
            --no-offload-inc --rocm-path --rocm-device-lib-path --hip-device-lib-path -save-temps
            --save-temps -Qunused-arguments -no-canonical-prefixes --no-default-config -dumpdir
            -resource-dir -main-file-name -mrelocation-model -tune-cpu -mtune -disable-free
            -clear-ast-before-backend -disable-llvm-verifier -discard-value-names -debugger-tuning
            -debug-info-kind -debug-info-macro -dwarf-version -dwarf-column-info -vectorize-loops
            -vectorize-slp -disable-O0-optnone -disable-lifetime-markers -disable-red-zone
            -relaxed-aliasing -new-struct-path-tbaa -no-struct-path-tbaa -no-integrated-as
            -integrated-as -no-enable-noundef-analysis -menable-no-infs -menable-no-nans
            -mreassociate -complex-range -mframe-pointer -mconstructor-aliases -mprintf-kind
            -mlink-bitcode-file -mlink-builtin-bitcode --serialize-diagnostics -fno-short-enums
            -fno-ms-extensions -fno-ms-compatibility -fno-openmp -fno-modules -fno-declspec
            -fno-exceptions -fno-cxx-exceptions -fno-stack-protector -fno-sanitize -fno-short-wchar
            -fno-pack-struct -fno-trapv
            -emit-pch
            -fsigned-bitfields -fgnu-inline-asm -fno-gpu-sanitize
            """);

    /** Each also has a form that begins -fno- or -mno-. */
    static final Set<String> HARMLESS_BOTH_WAYS =
        words(
            """
            -faddrsig -fapply-global-visibility-to-externs -fapprox-func -fassociative-math
            -fasynchronous-unwind-tables -fansi-escape-codes -fbasic-block-sections
            -fcaret-diagnostics -fcaret-diagnostics-max-lines -fcolor-diagnostics
            -fconvergent-functions -fcrash-diagnostics -fcrash-diagnostics-dir -fdata-sections
            -fdeclare-opencl-builtins -fdelete-null-pointer-checks -fdenormal-fp-math
            -fdenormal-fp-math-f32 -fdirect-access-external-data -fdiscard-value-names
            -fdwarf2-cfi-asm -felide-type -feliminate-unused-debug-types -fembed-bitcode
            -femulated-tls -fexperimental-new-pass-manager -ffat-lto-objects -ffile-prefix-map
            -ffile-compilation-dir -ffinite-loops -ffp-contract -ffunction-sections
            -fgpu-flush-denormals-to-zero -fgpu-rdc -fhalf-no-semantic-interposition
            -fhonor-infinities -fhonor-nans -fident -finline-functions -finline-hint-functions
            -finline-limit -fintegrated-as -fintegrated-cc1 -fjump-tables -fkeep-static-consts
            -flegacy-pass-manager -floop-interchange -flto -flto-jobs -fmerge-all-constants
            -fmessage-length -fomit-frame-pointer -foptimize-sibling-calls -foptimization-record-file
            -fplt -fpreserve-vec3-type -freciprocal-math -frecord-command-line -freroll-loops
            -frounding-math -frtti -fsave-optimization-record -fsemantic-interposition -fshow-column
            -fshow-source-location -fsigned-zeros -fskip-odr-check-in-gmf -fslp-vectorize
            -fsplit-dwarf-inlining -fstack-clash-protection -fstack-size-section -fstack-usage
            -fstandalone-debug -fstrict-aliasing -fstrict-enums -fstrict-overflow -fstrict-return
            -ftabstop -fthreadsafe-statics -ftime-report -ftime-trace -ftrapping-math
            -ftree-vectorize -ftree-slp-vectorize -funique-section-names -funroll-loops
            -funsafe-math-optimizations -funwind-tables -fuse-init-array -fuse-ld -fvectorize
            -fverbose-asm -fvisibility -fvisibility-inlines-hidden -fzero-initialized-in-bss
            -foffload-uniform-block -fconstexpr-backtrace-limit -ftemplate-backtrace-limit
            -mamdgpu-ieee -momit-leaf-frame-pointer -mred-zone -mrelax-all -mprefer-vector-width
            -fpch-timestamp -fpch-instantiate-templates
            -mxnack -msram-ecc -munsafe-fp-atomics
            """);

    static final List<String> HARMLESS_FAMILIES =
        List.of(
            "-g", "-R", "-fdiagnostics-", "-fdebug-", "-fcoverage-", "-fatomic-", "-Wl,", "-Wa,");
  }
}
