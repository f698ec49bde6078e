package clavail.base.diag;

/** Sema's messages about what OpenCL forbids, in Clang's words. */
public enum OpenClMessage implements Message {
  DOUBLE_WITHOUT_PRAGMA(
      Level.PEDANTIC,
      "pedantic",
      "Clang permits use of type 'double' regardless pragma if 'cl_khr_fp64' is supported"),
  TYPE_NEEDS_HEADER(
      Level.ERROR,
      "",
      "%0 type %1 not found; include the base header with -finclude-default-header"),
  SAMPLER_NOT_CONSTANT(
      Level.ERROR, "", "internal error: could not emit constant value \"abstractly\""),
  SAMPLER_FROM_VARIABLE(Level.NOTE, "", "a sampler can only be made from a constant"),
  EXPECTED_DISABLE(Level.WARNING, "ignored-pragmas", "expected 'disable' - ignoring"),
  UNKNOWN_EXTENSION(
      Level.WARNING,
      "ignored-pragmas",
      "OpenCL extension '%0' unknown or does not require pragma - ignoring"),
  UNSUPPORTED_EXTENSION(
      Level.WARNING, "ignored-pragmas", "unsupported OpenCL extension '%0' - ignoring"),
  EXTENSION_IS_CORE(
      Level.OFF,
      "pedantic-core-features",
      "OpenCL extension '%0' is core feature or supported optional core feature - ignoring"),
  FUNCTION_ADDRESS(Level.ERROR, "", "taking address of function is not allowed"),
  HALF_LOAD(
      Level.ERROR,
      "",
      "loading directly from pointer to type %0 requires cl_khr_fp16. Use vector data load builtin functions instead"),
  BLOCK_IN_BLOCK(Level.ERROR, "", "cannot refer to a block inside block"),
  HALF_CONSTANT(Level.ERROR, "", "half precision constant requires cl_khr_fp16"),
  DOUBLE_CONSTANT(
      Level.WARNING, "", "double precision constant requires %0, casting to single precision"),
  ADDRESS_OF_CAPTURE(Level.ERROR, "", "taking address of a capture is not allowed"),
  ATOMIC_INIT(
      Level.ERROR, "", "atomic variable can be %0 to a variable only in global address space"),
  IMPLICIT_VECTOR_CONVERSION(
      Level.ERROR, "", "implicit conversions between vector types (%0 and %1) are not permitted"),
  SCALAR_OUTRANKS_VECTOR(
      Level.ERROR,
      "",
      "scalar operand type has greater rank than the type of the vector element. (%0 and %1)"),
  SHIFT_BY_VECTOR(
      Level.ERROR,
      "",
      "requested shift is a vector of type %0 but the first operand is not a vector (%1)"),
  HALF_STORE(
      Level.ERROR,
      "",
      "assigning directly to pointer to type %0 requires cl_khr_fp16. Use vector data store builtin functions instead"),
  BLOCK_IN_CONDITIONAL(
      Level.ERROR, "", "block type cannot be used as expression in ternary expression in OpenCL"),
  REAL_CONDITION(Level.ERROR, "", "used type %0 where floating point type is not allowed"),
  NUMBER_REQUIRED(Level.ERROR, "", "used type %0 where integer or floating point type is required"),
  CONDITION_LENGTH(
      Level.ERROR,
      "",
      "vector condition type %0 and result type %1 do not have the same number of elements"),
  CONDITION_ELEMENT_SIZE(
      Level.ERROR,
      "",
      "vector condition type %0 and result type %1 do not have elements of the same size"),
  CAST_TO_HALF(Level.ERROR, "", "casting to type %0 is not allowed"),
  NON_ZERO_EVENT(Level.ERROR, "", "cannot cast non-zero value '%0' to 'event_t'"),
  RGBA_COMPONENT(
      Level.EXTENSION,
      "opencl-unsupported-rgba",
      "vector component name '%0' is a feature from OpenCL version 3.0 onwards"),
  BAD_SWIZZLE_LENGTH(
      Level.ERROR,
      "",
      "vector component access has invalid length %0; supported lengths are: 1,2,3,4,8,16"),
  MEASURES_VOID(Level.ERROR, "", "invalid application of '%0' to a void type"),
  BAD_VEC_STEP(Level.ERROR, "", "'vec_step' requires built-in scalar or vector type, %0 invalid"),
  AS_TYPE_SIZE(Level.ERROR, "", "invalid reinterpretation: sizes of %0 and %1 must match"),
  MULTIPLE_ACCESS(Level.ERROR, "", "multiple access qualifiers"),
  UNSUPPORTED_SPECIFIER(Level.ERROR, "", "OpenCL C version %0 does not support the '%1' %2"),
  NEEDS_EXTENSION(Level.ERROR, "", "use of type %0 requires %1 support"),
  MISPLACED_ACCESS(Level.ERROR, "", "access qualifier can only be used for pipe and image type"),
  PREVIOUS_ACCESS(Level.NOTE, "", "previously declared '%0' here"),
  BAD_READ_WRITE(Level.ERROR, "", "access qualifier '%0' cannot be used for %1 %2"),
  FUNCTION_POINTER(Level.ERROR, "", "pointers to functions are not allowed"),
  POINTER_TO_HANDLE(Level.ERROR, "", "pointer to type %0 is invalid in OpenCL"),
  ARRAY_OF_HANDLES(Level.ERROR, "", "array of %0 type is invalid in OpenCL"),
  VARIABLE_LENGTH_ARRAY(Level.ERROR, "", "variable length arrays are not supported in OpenCL"),
  BAD_RESULT_TYPE(Level.ERROR, "", "declaring function return value of type %0 is not allowed %1"),
  VARIADIC_FUNCTION(
      Level.ERROR, "", "invalid prototype, variadic arguments are not allowed in OpenCL"),
  BAD_PARAMETER_TYPE(Level.ERROR, "", "declaring function parameter of type %0 is not allowed%1"),
  ATTRIBUTE_NEEDS_VERSION(
      Level.ERROR, "", "attribute '%0' is supported in the OpenCL version 2.0 onwards"),
  DEPRECATED_ATTRIBUTE(
      Level.WARNING,
      "ignored-attributes",
      "'%0' attribute is deprecated and ignored in OpenCL C version %1"),
  BAD_FIELD_TYPE(
      Level.ERROR, "", "the %0 type cannot be used to declare a structure or union field"),
  BIT_FIELD(Level.ERROR, "", "bit-fields are not supported in OpenCL"),
  CONSTANT_NOT_INITIALIZED(
      Level.ERROR, "", "variable in constant address space must be initialized"),
  STATIC_IN_FUNCTION(Level.ERROR, "", "variables in function scope cannot be declared static"),
  BLOCK_STORAGE(Level.ERROR, "", "the __block storage type is not permitted"),
  LOCAL_INITIALIZED(Level.ERROR, "", "'__local' variable cannot have an initializer"),
  ONLY_A_PARAMETER(Level.ERROR, "", "type %0 can only be used as a function parameter in OpenCL"),
  HALF_VARIABLE(Level.ERROR, "", "declaring variable of type %0 is not allowed"),
  EXTERN_BLOCK(
      Level.ERROR,
      "",
      "invalid block variable declaration - using 'extern' storage class is disallowed"),
  BLOCK_NOT_CONST(Level.ERROR, "", "invalid block variable declaration - must be const qualified"),
  BLOCK_NOT_INITIALIZED(
      Level.ERROR, "", "invalid block variable declaration - must be initialized"),
  SAMPLER_ADDRESS_SPACE(
      Level.ERROR,
      "",
      "sampler type cannot be used with the __local and __global address space qualifiers"),
  MUTABLE_GLOBAL_SAMPLER(
      Level.ERROR, "", "global sampler requires a const or constant address space qualifier"),
  BAD_GLOBAL_TYPE(
      Level.ERROR, "", "the %0 type cannot be used to declare a program scope variable"),
  EVENT_ADDRESS_SPACE(
      Level.ERROR, "", "the event_t type can only be used with __private address space qualifier"),
  WRONG_GLOBAL_SPACE(Level.ERROR, "", "%0 variable must reside in %1 address space"),
  WRONG_LOCAL_SPACE(Level.ERROR, "", "%0 variable cannot be declared in %1 address space"),
  NOT_OUTERMOST(
      Level.ERROR,
      "",
      "variables in the %0 address space can only be declared in the outermost scope of a kernel function"),
  SAMPLER_NOT_32_BITS(Level.ERROR, "", "sampler_t initialization requires 32-bit integer, not %0"),
  BAD_SAMPLER_BITS(Level.OFF, "spir-compat", "sampler initializer has invalid %0 bits"),
  NAMED_MAIN(Level.ERROR, "", "%0 cannot be called 'main'"),
  RESULT_WITH_ADDRESS_SPACE(Level.ERROR, "", "return type cannot be qualified with address space"),
  NEEDS_KERNEL(Level.ERROR, "", "attribute '%0' can only be applied to an OpenCL kernel function"),
  STATIC_KERNEL(Level.ERROR, "", "kernel functions cannot be declared static"),
  KERNEL_RESULT(Level.ERROR, "", "kernel must have void return type"),
  KERNEL_POINTER_SPACE(
      Level.ERROR,
      "",
      "pointer arguments to kernel functions must reside in '__global', '__constant' or '__local' address space"),
  KERNEL_POINTER_TO_POINTER(
      Level.ERROR, "", "kernel parameter cannot be declared as a pointer to a pointer"),
  BAD_KERNEL_PARAMETER(Level.ERROR, "", "%0 cannot be used as the type of a kernel parameter"),
  KERNEL_STRUCT_WITH_POINTER(Level.ERROR, "", "%0 kernel parameters may not contain pointers"),
  WITHIN_FIELD(Level.NOTE, "", "within field of type %0 declared here"),
  ILLEGAL_FIELD(Level.NOTE, "", "field of illegal %0 %1 declared here"),
  PIPE_WITHOUT_TYPE(Level.ERROR, "", "missing actual type specifier for pipe"),
  PIPE_OF_POINTERS(Level.ERROR, "", "pipes packet types cannot be of reference type");

  private final Spec spec;

  OpenClMessage(Level level, String group, String text) {
    spec = new Spec(level, group, text);
  }

  @Override
  public Spec spec() {
    return spec;
  }
}
