package clavail.target.types;

import org.jspecify.annotations.Nullable;

/** The GNU-style attributes that Clang knows in C and OpenCL, by what they apply to. */
public final class KnownAttributes {
  /** What is being declared. A global is any variable that lasts as long as the program. */
  public enum Place {
    FUNCTION,
    GLOBAL,
    LOCAL,
    PARAMETER,
    FIELD,
    TYPEDEF,
    STRUCT,
    ENUM,
    ENUMERATOR,
    LABEL
  }

  /** What an attribute may be written on, worded for the message about a misplaced one. */
  public enum Subject {
    ANY("", Place.values()),
    FUNCTION("functions", Place.FUNCTION),
    KERNEL("kernel functions", Place.FUNCTION),
    VARIABLE("variables", Place.GLOBAL, Place.LOCAL, Place.PARAMETER),
    GLOBAL("global variables", Place.GLOBAL),
    LOCAL("local variables", Place.LOCAL),
    PARAMETER("parameters", Place.PARAMETER),
    FIELD("non-static data members", Place.FIELD),
    STRUCT("structs, unions, and classes", Place.STRUCT),
    ENUM("enums", Place.ENUM),
    SYMBOL("functions and global variables", Place.FUNCTION, Place.GLOBAL),
    FUNCTION_OR_PARAMETER("functions, methods, and parameters", Place.FUNCTION, Place.PARAMETER),
    FUNCTION_OR_VARIABLE(
        "variables and functions", Place.FUNCTION, Place.GLOBAL, Place.LOCAL, Place.PARAMETER),
    OBJECT(
        "variables and non-static data members",
        Place.GLOBAL,
        Place.LOCAL,
        Place.PARAMETER,
        Place.FIELD),
    VARIABLE_OR_TYPEDEF(
        "variables and typedefs", Place.GLOBAL, Place.LOCAL, Place.PARAMETER, Place.TYPEDEF),
    TYPED(
        "variables, enums, typedefs, and non-static data members",
        Place.GLOBAL,
        Place.LOCAL,
        Place.PARAMETER,
        Place.FIELD,
        Place.TYPEDEF,
        Place.ENUM),
    TAGGABLE(
        "variables, functions, structs, unions, classes, non-static data members, and typedefs",
        Place.FUNCTION,
        Place.GLOBAL,
        Place.LOCAL,
        Place.PARAMETER,
        Place.FIELD,
        Place.TYPEDEF,
        Place.STRUCT),
    RESULT(
        "enums, structs, unions, classes, functions, function pointers, and typedefs",
        Place.FUNCTION,
        Place.TYPEDEF,
        Place.STRUCT,
        Place.ENUM),
    DEBUGGABLE(
        "typedefs, functions, function pointers, Objective-C methods, and variables",
        Place.FUNCTION,
        Place.TYPEDEF,
        Place.GLOBAL,
        Place.LOCAL),
    /** Part of a type, wherever it stands. */
    TYPE("", Place.values()),
    STATEMENT("");

    private final String plural;
    private final int places;

    Subject(String plural, Place... places) {
      int bits = 0;
      for (Place place : places) {
        bits |= 1 << place.ordinal();
      }
      this.plural = plural;
      this.places = bits;
    }

    public String plural() {
      return plural;
    }

    public boolean includes(Place place) {
      return (places >> place.ordinal() & 1) != 0;
    }
  }

  /**
   * How an attribute is written.
   *
   * @param strict whether the wrong subject is an error, and not just a warning
   * @param arguments a letter for each: s string, i integer constant, w word, e any expression. A
   *     capital is required, and the letter before a star may be repeated.
   */
  public record Form(Subject subject, boolean strict, String arguments) {
    /** Any number of arguments, none of them examined. */
    public static final String FREE = "?";

    /** The letter of an argument, in lower case; a space past the last. */
    public char kind(int index) {
      int position = arguments.endsWith("*") ? Math.min(index, arguments.length() - 2) : index;
      return position < arguments.length()
          ? Character.toLowerCase(arguments.charAt(position))
          : ' ';
    }
  }

  private KnownAttributes() {}

  public static boolean has(String name) {
    return form(name) != null;
  }

  /** The attribute that cannot be on one declaration with this one; empty if there is none. */
  public static String opposite(String name) {
    return switch (name) {
      case "always_inline" -> "not_tail_called";
      case "cold" -> "hot";
      case "common" -> "internal_linkage";
      case "error" -> "warning";
      case "naked" -> "disable_tail_calls";
      case "speculative_load_hardening" -> "no_speculative_load_hardening";
      case "target" -> "target_clones";
      default -> "";
    };
  }

  /**
   * Whether it names a calling convention. Some are keywords too, and so keep their underscores.
   */
  public static boolean isConvention(String name) {
    return switch (name) {
      case "cdecl",
          "stdcall",
          "fastcall",
          "vectorcall",
          "regcall",
          "ms_abi",
          "sysv_abi",
          "preserve_most",
          "preserve_all",
          "__cdecl",
          "__stdcall",
          "__fastcall",
          "__vectorcall",
          "__regcall" ->
          true;
      default -> false;
    };
  }

  /** The address space that an attribute such as opencl_local stands for. */
  public static @Nullable AddressSpace space(String name) {
    return switch (name) {
      case "opencl_global" -> AddressSpace.GLOBAL;
      case "opencl_local" -> AddressSpace.LOCAL;
      case "opencl_constant" -> AddressSpace.CONSTANT;
      case "opencl_private" -> AddressSpace.PRIVATE;
      case "opencl_generic" -> AddressSpace.GENERIC;
      case "opencl_global_device" -> AddressSpace.GLOBAL_DEVICE;
      case "opencl_global_host" -> AddressSpace.GLOBAL_HOST;
      default -> null;
    };
  }

  private static Form lenient(Subject subject, String arguments) {
    return new Form(subject, false, arguments);
  }

  private static Form strict(Subject subject, String arguments) {
    return new Form(subject, true, arguments);
  }

  /** The name has no surrounding underscores. */
  public static @Nullable Form form(String name) {
    return switch (name) {
      case "always_inline",
          "noinline",
          "convergent",
          "noduplicate",
          "gnu_inline",
          "cold",
          "hot",
          "leaf",
          "naked",
          "optnone",
          "returns_twice",
          "artificial",
          "no_instrument_function",
          "no_stack_protector",
          "not_tail_called",
          "disable_tail_calls",
          "returns_nonnull",
          "no_profile_instrument_function",
          "nothrow" ->
          lenient(Subject.FUNCTION, "");
      case "overloadable",
          "flatten",
          "minsize",
          "no_split_stack",
          "no_sanitize_thread",
          "no_sanitize_memory",
          "device_kernel",
          "nvptx_kernel",
          "amdgpu_kernel",
          "speculative_load_hardening",
          "no_speculative_load_hardening" ->
          strict(Subject.FUNCTION, "");
      case "target", "error", "warning", "zero_call_used_regs" -> strict(Subject.FUNCTION, "S");
      case "constructor", "destructor" -> lenient(Subject.FUNCTION, "i");
      case "alloc_align", "format_arg" -> lenient(Subject.FUNCTION, "I");
      case "alloc_size", "assume_aligned" -> lenient(Subject.FUNCTION, "Ii");
      case "format" -> lenient(Subject.FUNCTION, "WII");
      case "no_builtin" -> lenient(Subject.FUNCTION, "s*");
      case "malloc" -> lenient(Subject.FUNCTION, "ee");
      case "min_vector_width", "intel_reqd_sub_group_size" -> strict(Subject.FUNCTION, "I");
      case "reqd_work_group_size", "work_group_size_hint" -> strict(Subject.FUNCTION, "III");
      case "vec_type_hint", "target_clones" -> strict(Subject.FUNCTION, Form.FREE);
      case "enable_if",
          "diagnose_if",
          "target_version",
          "cpu_specific",
          "cpu_dispatch",
          "ifunc",
          "callback",
          "patchable_function_entry",
          "function_return",
          "ownership_holds",
          "ownership_returns",
          "ownership_takes",
          "ms_hook_prologue" ->
          lenient(Subject.FUNCTION, Form.FREE);
      case "interrupt",
          "noconvergent",
          "nocf_check",
          "force_align_arg_pointer",
          "no_caller_saved_registers" ->
          lenient(Subject.FUNCTION, "e*");
      case "amdgpu_flat_work_group_size" -> strict(Subject.KERNEL, "II");
      case "amdgpu_waves_per_eu" -> strict(Subject.KERNEL, "Ii");
      case "amdgpu_num_sgpr", "amdgpu_num_vgpr" -> strict(Subject.KERNEL, "I");
      case "amdgpu_max_num_work_groups" -> strict(Subject.KERNEL, "Iii");
      case "nosvm", "common", "nocommon" -> lenient(Subject.VARIABLE, "");
      case "loader_uninitialized" -> lenient(Subject.GLOBAL, "");
      case "tls_model" -> strict(Subject.GLOBAL, "S");
      case "uninitialized" -> lenient(Subject.LOCAL, "");
      case "cleanup" -> lenient(Subject.LOCAL, "E");
      case "noescape" -> lenient(Subject.PARAMETER, "");
      case "pass_object_size" -> lenient(Subject.PARAMETER, "I");
      case "counted_by", "sized_by" -> strict(Subject.FIELD, "W");
      case "ms_struct", "gcc_struct", "warn_unused" -> lenient(Subject.STRUCT, "");
      case "flag_enum" -> lenient(Subject.ENUM, "");
      case "enum_extensibility" -> lenient(Subject.ENUM, "W");
      case "used", "retain", "disable_sanitizer_instrumentation" -> lenient(Subject.SYMBOL, "");
      case "no_sanitize_address" -> strict(Subject.SYMBOL, "");
      case "alias", "section" -> strict(Subject.SYMBOL, "S");
      case "no_sanitize" -> strict(Subject.SYMBOL, "s*");
      case "nonnull" -> lenient(Subject.FUNCTION_OR_PARAMETER, "i*");
      case "weak", "internal_linkage" -> lenient(Subject.FUNCTION_OR_VARIABLE, "");
      case "nomerge" -> strict(Subject.FUNCTION_OR_VARIABLE, "");
      case "weakref" -> strict(Subject.FUNCTION_OR_VARIABLE, "s");
      case "nonstring" -> lenient(Subject.OBJECT, "");
      case "align_value" -> lenient(Subject.VARIABLE_OR_TYPEDEF, "I");
      case "mode" -> strict(Subject.TYPED, "W");
      case "btf_decl_tag" -> strict(Subject.TAGGABLE, "S");
      case "warn_unused_result" -> lenient(Subject.RESULT, "s");
      case "nodebug" -> lenient(Subject.DEBUGGABLE, "");
      case "const",
          "pure",
          "noreturn",
          "packed",
          "unused",
          "may_alias",
          "transparent_union",
          "analyzer_noreturn",
          "weak_import" ->
          lenient(Subject.ANY, "");
      case "aligned" -> lenient(Subject.ANY, "i");
      case "sentinel" -> lenient(Subject.ANY, "ii");
      case "blocks" -> lenient(Subject.ANY, "W");
      case "deprecated" -> lenient(Subject.ANY, "ss");
      case "unavailable" -> lenient(Subject.ANY, "s");
      case "visibility" -> lenient(Subject.ANY, "S");
      case "annotate" -> lenient(Subject.ANY, "Se*");
      case "availability" -> lenient(Subject.ANY, Form.FREE);
      case "suppress" -> lenient(Subject.ANY, "s*");
      case "noderef", "_Nonnull", "_Nullable", "_Null_unspecified" -> lenient(Subject.TYPE, "");
      case "ext_vector_type", "vector_size", "address_space", "regparm" ->
          lenient(Subject.TYPE, "I");
      case "btf_type_tag" -> lenient(Subject.TYPE, "S");
      case "fallthrough", "musttail" -> strict(Subject.STATEMENT, "");
      case "opencl_unroll_hint" -> strict(Subject.STATEMENT, "i");
      case "code_align" -> strict(Subject.STATEMENT, "I");
      case "assume" -> strict(Subject.STATEMENT, "E");
      default -> isConvention(name) || space(name) != null ? lenient(Subject.TYPE, "") : null;
    };
  }
}
