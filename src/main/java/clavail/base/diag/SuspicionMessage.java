package clavail.base.diag;

/** Sema's messages about code that is valid but probably wrong, in Clang's words. */
public enum SuspicionMessage implements Message {
  CALL_WITH_WARNING_ATTRIBUTE(
      Level.WARNING, "attribute-warning", "call to '%0' declared with 'warning' attribute: %1"),
  LOOP_MAY_NOT_UNROLL(
      Level.UNSURE,
      "pass-failed",
      "the optimiser warns if it cannot unroll this loop, and that warning is an error; give the loop small constant bounds, or pass -Wno-pass-failed"),
  LOOP_MAY_NOT_CHANGE(
      Level.UNSURE,
      "pass-failed",
      "the optimiser warns if it cannot transform this loop as asked, and that warning is an error; pass -Wno-pass-failed"),
  UNCHECKED_UNDER_WERROR(
      Level.UNSURE,
      "unchecked-warning",
      "Clang may warn of %0, which -Werror makes an error; pass -Wno-unchecked-warning to go by the rest"),
  ZERO_SIZE_DIFFERENCE(
      Level.WARNING,
      "pointer-arith",
      "subtraction of pointers to type %0 of zero size has undefined behavior"),
  PLAIN_COMPLEX(
      Level.EXTENSION,
      "",
      "plain '_Complex' requires a type specifier; assuming '_Complex double'"),
  MEANT_COMPOUND_ASSIGNMENT(
      Level.WARNING, "", "use of unary operator that may be intended as compound assignment (%0=)"),
  NO_CASE_FOR_CONSTANT(Level.WARNING, "", "no case matching constant switch condition '%0'"),
  SPECIFIER_IGNORED(Level.WARNING, "missing-declarations", "'%0' ignored on this declaration"),
  ASSERTION_WITHOUT_MESSAGE(
      Level.EXTENSION, "c23-extensions", "'_Static_assert' with no message is a C23 extension"),
  ATTRIBUTE_IN_TYPE_NAME(
      Level.WARNING, "ignored-attributes", "'%0' attribute ignored when parsing type"),
  ATTRIBUTE_BEFORE_TAG(
      Level.WARNING,
      "ignored-attributes",
      "attribute '%0' is ignored, place it after \"%1\" to apply attribute to type declaration"),
  PURE_WITHOUT_RESULT(
      Level.WARNING,
      "ignored-attributes",
      "'%0' attribute on function returning 'void'; attribute ignored"),
  UNINITIALIZED_CONST_MEMBER(
      Level.WARNING,
      "default-const-init-field-unsafe",
      "default initialization of an object of type %0 with const member leaves the object uninitialized"),
  RESERVED_CLOBBER(
      Level.WARNING, "inline-asm", "inline asm clobber list contains reserved registers: %0"),
  ATTRIBUTE_BEFORE_BODY(
      Level.WARNING,
      "gcc-compat",
      "GCC does not allow '%0' attribute in this position on a function definition"),
  STATEMENT_EXPRESSION_SPLIT(
      Level.WARNING,
      "compound-token-split-by-macro",
      "'(' and '{' tokens introducing statement expression appear in different macro expansion contexts"),
  VARIABLE_SIZED_FIELD(
      Level.EXTENSION,
      "gnu-variable-sized-type-not-at-end",
      "field '%0' with variable sized type %1 not at the end of a struct or class is a GNU extension"),
  ALIGNOF_EXPRESSION(
      Level.EXTENSION,
      "gnu-alignof-expression",
      "'_Alignof' applied to an expression is a GNU extension"),
  PACK_UNTERMINATED(
      Level.WARNING, "pragma-pack", "unterminated '#pragma pack (push, ...)' at end of file"),
  UNUSED_PRAGMA_UNDECLARED(
      Level.WARNING,
      "ignored-pragmas",
      "undeclared variable '%0' used as an argument for '#pragma unused'"),
  UNUSED_LABEL(Level.OFF, "unused-label", "unused label '%0'"),
  CASE_NOT_IN_ENUM(Level.WARNING, "switch", "case value not in enumerated type %0"),
  MISSING_CASE(Level.WARNING, "switch", "%0"),
  UNUSED_VARIABLE(Level.OFF, "unused-variable", "unused variable '%0'"),
  DEPRECATED(Level.WARNING, "deprecated-declarations", "'%0' is deprecated%1"),
  REAL_TOO_LARGE(
      Level.WARNING, "literal-range", "magnitude of floating-point constant too large for type %0"),
  REAL_TOO_SMALL(
      Level.WARNING, "literal-range", "magnitude of floating-point constant too small for type %0"),
  VOID_POINTER_TO_SMALLER(
      Level.WARNING, "void-pointer-to-int-cast", "cast to smaller integer type %0 from %1"),
  POINTER_TO_SMALLER(
      Level.WARNING, "pointer-to-int-cast", "cast to smaller integer type %0 from %1"),
  SMALLER_TO_VOID_POINTER(
      Level.WARNING, "int-to-void-pointer-cast", "cast to %0 from smaller integer type %1"),
  SMALLER_TO_POINTER(
      Level.WARNING, "int-to-pointer-cast", "cast to %0 from smaller integer type %1"),
  FALLS_OFF(Level.WARNING, "return-type", "non-void function does not return a value%0"),
  IGNORED_PURE_RESULT(
      Level.WARNING,
      "unused-value",
      "ignoring return value of function declared with %0 attribute"),
  UNUSED_VALUE(Level.WARNING, "unused-value", "expression result unused"),
  IGNORED_RESULT(
      Level.WARNING,
      "unused-result",
      "ignoring return value of function declared with 'warn_unused_result' attribute"),
  UNUSED_COMPARISON(Level.WARNING, "unused-comparison", "%0 comparison result unused"),
  USE_ASSIGNMENT(Level.NOTE, "", "use '=' to turn this equality comparison into an assignment"),
  UNUSED_LEFT_OPERAND(
      Level.WARNING, "unused-value", "left operand of comma operator has no effect"),
  ASSIGNMENT_AS_CONDITION(
      Level.WARNING,
      "parentheses",
      "using the result of an assignment as a condition without parentheses"),
  ADD_PARENTHESES(Level.NOTE, "", "place parentheses around the %0 to silence this warning"),
  USE_COMPARISON(Level.NOTE, "", "use %0 comparison"),
  CHAINED_COMPARISON(
      Level.DEFAULT_ERROR,
      "parentheses",
      "chained comparison 'X %0 Y %1 Z' does not behave the same as a mathematical expression"),
  SHIFT_PRECEDENCE(
      Level.WARNING,
      "shift-op-parentheses",
      "operator '%0' has lower precedence than '%1'; '%1' will be evaluated first"),
  BITWISE_PRECEDENCE(
      Level.WARNING, "parentheses", "%0 has lower precedence than %1; %1 will be evaluated first"),
  EVALUATE_FIRST(Level.NOTE, "", "place parentheses around the %0 expression to evaluate it first"),
  CONSTANT_LOGICAL_OPERAND(
      Level.WARNING, "constant-logical-operand", "use of logical '%0' with constant operand"),
  USE_BITWISE(Level.NOTE, "", "use '%0' for a bitwise operation"),
  REMOVE_CONSTANT(Level.NOTE, "", "remove constant to silence this warning"),
  CONDITIONAL_PRECEDENCE(
      Level.WARNING,
      "parentheses",
      "operator '?:' has lower precedence than '%0'; '%0' will be evaluated first"),
  EMPTY_BODY(Level.WARNING, "empty-body", "%0 has empty body"),
  MOVE_SEMICOLON(Level.NOTE, "", "put the semicolon on a separate line to silence this warning"),
  MISSING_PROTOTYPE(Level.OFF, "missing-prototypes", "no previous prototype for function '%0'"),
  DECLARE_STATIC(
      Level.NOTE,
      "",
      "declare 'static' if the function is not intended to be used outside of this translation unit"),
  LITERAL_CHANGES(
      Level.WARNING,
      "literal-conversion",
      "implicit conversion from %0 to %1 changes value from %2 to %3"),
  CONSTANT_CHANGES(
      Level.WARNING,
      "constant-conversion",
      "implicit conversion from %0 to %1 changes value from %2 to %3"),
  ALWAYS_TRUE(
      Level.WARNING,
      "pointer-bool-conversion",
      "address of array '%0' will always evaluate to 'true'"),
  DIVISION_BY_ZERO(Level.WARNING, "division-by-zero", "%0 by zero is undefined"),
  NEGATIVE_SHIFT(Level.WARNING, "shift-count-negative", "shift count is negative"),
  SHIFT_TOO_FAR(Level.WARNING, "shift-count-overflow", "shift count >= width of type"),
  OVERFLOW(Level.WARNING, "integer-overflow", "overflow in expression; result is %0 with type %1"),
  OUT_OF_RANGE_COMPARISON(
      Level.WARNING,
      "tautological-constant-out-of-range-compare",
      "result of comparison of %0 with %1 is always %2"),
  INDEX_BEFORE_START(
      Level.WARNING, "array-bounds", "array index %0 is before the beginning of the array"),
  INDEX_PAST_END(
      Level.WARNING,
      "array-bounds",
      "array index %0 is past the end of the array (that has type %1)"),
  ARRAY_DECLARED_HERE(Level.NOTE, "", "array '%0' declared here"),
  RETURNS_STACK_ADDRESS(
      Level.WARNING,
      "return-stack-address",
      "address of stack memory associated with %0 '%1' returned"),
  UNINITIALIZED_CONST(
      Level.WARNING,
      "default-const-init-var-unsafe",
      "default initialization of an object of type %0 leaves the object uninitialized"),
  COMPUTED_NULL(
      Level.WARNING,
      "non-literal-null-conversion",
      "expression which evaluates to zero treated as a null pointer constant of type %0"),
  FALSE_AS_NULL(
      Level.WARNING,
      "bool-conversion",
      "initialization of pointer of type %0 to null from a constant boolean expression"),
  SELF_COMPARISON(Level.WARNING, "tautological-compare", "self-comparison always evaluates to %0"),
  ADDRESS_ALWAYS_TRUE(
      Level.WARNING, "pointer-bool-conversion", "address of '%0' will always evaluate to 'true'"),
  EXTRA_PARENTHESES(
      Level.WARNING, "parentheses-equality", "equality comparison with extraneous parentheses"),
  REMOVE_PARENTHESES(
      Level.NOTE,
      "",
      "remove extraneous parentheses around the comparison to silence this warning"),
  NOT_BEFORE_COMPARISON(
      Level.WARNING,
      "logical-not-parentheses",
      "logical not is only applied to the left hand side of this %0"),
  NOT_OF_COMPARISON(Level.NOTE, "", "add parentheses after the '!' to evaluate the %0 first"),
  NOT_OF_OPERAND(
      Level.NOTE, "", "add parentheses around left hand side expression to silence this warning"),
  BITWISE_CONDITIONAL_PRECEDENCE(
      Level.WARNING,
      "bitwise-conditional-parentheses",
      "operator '?:' has lower precedence than '%0'; '%0' will be evaluated first"),
  DANGLING_ELSE(Level.WARNING, "dangling-else", "add explicit braces to avoid dangling else"),
  SWITCH_ON_BOOL(Level.WARNING, "switch-bool", "switch condition has boolean value"),
  UNSEQUENCED(Level.WARNING, "unsequenced", "multiple unsequenced modifications to '%0'"),
  OTHER_ENUM(
      Level.WARNING,
      "implicit-enum-enum-cast",
      "implicit conversion from enumeration type %0 to different enumeration type %1"),
  INTEGER_ROUNDS(
      Level.WARNING,
      "implicit-const-int-float-conversion",
      "implicit conversion from %0 to %1 changes value from %2 to %3"),
  LITERAL_OUT_OF_RANGE(
      Level.WARNING,
      "literal-conversion",
      "implicit conversion of out of range value from %0 to %1 is undefined"),
  UNCHECKED_WARNING(
      Level.UNSURE,
      "unchecked-warning",
      "'-W%0' is an error here, and clavail does not look for all of it; pass -Wno-unchecked-warning to go by the rest"),
  UNSEQUENCED_ACCESS(Level.WARNING, "unsequenced", "unsequenced modification and access to '%0'"),
  NORETURN_RETURNS(
      Level.WARNING, "invalid-noreturn", "function declared 'noreturn' should not return"),
  RETURN_IN_NORETURN(
      Level.WARNING, "invalid-noreturn", "function '%0' declared 'noreturn' should not return"),
  INTERNAL_NOT_DEFINED(
      Level.WARNING, "undefined-internal", "function '%0' has internal linkage but is not defined"),
  INLINE_NOT_DEFINED(Level.WARNING, "undefined-inline", "inline function '%0' is not defined"),
  USED_HERE(Level.NOTE, "", "used here"),
  STATIC_IN_INLINE(
      Level.WARNING,
      "static-in-inline",
      "using static %0 '%1' in an inline function with external linkage is a C2y extension"),
  STATIC_LOCAL_IN_INLINE(
      Level.WARNING,
      "static-local-in-inline",
      "non-constant static local variable in inline function may be different in different files"),
  MAKE_INLINE_STATIC(Level.NOTE, "", "use 'static' to give inline function '%0' internal linkage"),
  TAG_IN_PARAMETERS(
      Level.WARNING,
      "visibility",
      "declaration of %0 will not be visible outside of this function"),
  BOOLEAN_COMPARISON(
      Level.WARNING,
      "tautological-constant-compare",
      "result of comparison of %0 with %1 is always %2"),
  SHIFT_ALWAYS(
      Level.WARNING,
      "tautological-constant-compare",
      "converting the result of '<<' to a boolean always evaluates to %0"),
  CHOICE_ALWAYS_TRUE(
      Level.WARNING,
      "tautological-constant-compare",
      "converting the result of '?:' with integer constants to a boolean always evaluates to 'true'"),
  ARRAY_COMPARISON(
      Level.WARNING, "tautological-compare", "array comparison always evaluates to %0"),
  POINTER_NEVER_WRAPS(
      Level.WARNING, "tautological-compare", "pointer comparison always evaluates to %0"),
  NEVER_NULL(
      Level.WARNING,
      "tautological-pointer-compare",
      "comparison of %0 '%1' %2equal to a null pointer is always %3"),
  FUNCTION_ALWAYS_TRUE(
      Level.WARNING,
      "pointer-bool-conversion",
      "address of function '%0' will always evaluate to 'true'"),
  PREFIX_ADDRESS_OF(Level.NOTE, "", "prefix with the address-of operator to silence this warning"),
  STRING_COMPARISON(
      Level.WARNING,
      "string-compare",
      "result of comparison against a string literal is unspecified (use an explicit string comparison function instead)"),
  POINTER_AND_CHARACTER(
      Level.WARNING,
      "pointer-compare",
      "comparing a pointer to a null character constant; did you mean to compare to %0?"),
  INEXACT_COMPARISON(
      Level.WARNING,
      "literal-range",
      "floating-point comparison is always %0; constant cannot be represented exactly in type %1"),
  ENUM_COMPARISON(
      Level.WARNING, "enum-compare", "comparison of different enumeration types (%0 and %1)"),
  ENUM_CASE(
      Level.WARNING,
      "enum-compare-switch",
      "comparison of different enumeration types in switch statement (%0 and %1)"),
  CASE_OVERFLOWS(
      Level.WARNING,
      "switch",
      "overflow converting case value to switch condition type (%0 to %1)"),
  BIT_FIELD_TRUNCATES(
      Level.WARNING,
      "bitfield-constant-conversion",
      "implicit truncation from %0 to bit-field changes value from %1 to %2"),
  ONE_BIT_TRUNCATES(
      Level.WARNING,
      "single-bit-bitfield-constant-conversion",
      "implicit truncation from %0 to a one-bit wide bit-field changes value from %1 to %2"),
  NEGATIVE_SHIFTED(
      Level.WARNING, "shift-negative-value", "shifting a negative signed value is undefined"),
  SHIFT_OVERFLOWS(
      Level.WARNING,
      "shift-overflow",
      "signed shift result (0x%0) requires %1 bits to represent, but %2 only has %3 bits"),
  XOR_AS_POWER(Level.WARNING, "xor-used-as-pow", "result of '%0' is %1; did you mean %2?"),
  XOR_IN_HEX(Level.NOTE, "", "replace expression with '0x%0 ^ %1' to silence this warning"),
  STRING_PLUS_INTEGER(
      Level.WARNING, "string-plus-int", "adding %0 to a string does not append to the string"),
  STRING_PLUS_CHARACTER(
      Level.WARNING,
      "string-plus-char",
      "adding 'char' to a string pointer does not append to the string"),
  USE_INDEXING(Level.NOTE, "", "use array indexing to silence this warning"),
  NULL_DEREFERENCE(
      Level.WARNING,
      "null-dereference",
      "indirection of non-volatile null pointer will be deleted, not trap"),
  USE_TRAP(Level.NOTE, "", "consider using __builtin_trap() or qualifying pointer with 'volatile'"),
  SIZE_OF_ARRAY_PARAMETER(
      Level.WARNING,
      "sizeof-array-argument",
      "sizeof on array function parameter will return size of %0 instead of %1"),
  SIZE_OF_DECAYED(
      Level.WARNING,
      "sizeof-array-decay",
      "sizeof on pointer operation will return size of %0 instead of %1"),
  SIZE_OF_POINTER_DIVIDED(
      Level.WARNING,
      "sizeof-pointer-div",
      "'sizeof (%0)' will return the size of the pointer, not the array itself"),
  SIZE_OF_ARRAY_DIVIDED(
      Level.WARNING,
      "sizeof-array-div",
      "expression does not compute the number of elements in this array; element type is %0, not %1"),
  PARAMETER_HERE(Level.NOTE, "", "declared here"),
  POINTER_DECLARED_HERE(Level.NOTE, "", "pointer '%0' declared here"),
  UNEVALUATED_EFFECT(
      Level.WARNING,
      "unevaluated-expression",
      "expression with side effects has no effect in an unevaluated context"),
  ASSUMPTION_HAS_EFFECTS(
      Level.WARNING,
      "assume",
      "assumption is ignored because it contains (potential) side-effects"),
  NULL_ARGUMENT(
      Level.WARNING, "nonnull", "null passed to a callee that requires a non-null argument"),
  NON_FINITE(
      Level.WARNING,
      "nan-infinity-disabled",
      "use of %0 is undefined behavior due to the currently enabled floating-point options"),
  PACKED_ADDRESS(
      Level.WARNING,
      "address-of-packed-member",
      "taking address of packed member '%0' of class or structure '%1' may result in an unaligned pointer value");

  private final Spec spec;

  SuspicionMessage(Level level, String group, String text) {
    spec = new Spec(level, group, text);
  }

  @Override
  public Spec spec() {
    return spec;
  }
}
