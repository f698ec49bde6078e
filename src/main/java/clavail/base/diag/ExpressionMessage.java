package clavail.base.diag;

/** Sema's messages about expressions, in Clang's words. */
public enum ExpressionMessage implements Message {
  ASSOCIATION_NOT_OBJECT(Level.ERROR, "", "type %0 in generic association not an object type"),
  FLEXIBLE_IN_BLOCK(
      Level.ERROR,
      "",
      "cannot refer to declaration of structure variable with flexible array member inside block"),
  CONSTANT_NOT_INTEGER(
      Level.ERROR, "", "integer constant expression must have integer type, not %0"),
  NOT_INTEGER_CONSTANT(Level.ERROR, "", "expression is not an integer constant expression"),
  FOLDED_CONSTANT(
      Level.PEDANTIC,
      "gnu-folding-constant",
      "expression is not an integer constant expression; folding it to a constant is a GNU extension"),
  INCOMPLETE_VALUE(Level.ERROR, "", "incomplete type %0 where a complete type is required"),
  TYPE_AS_EXPRESSION(Level.ERROR, "", "unexpected type name '%0': expected expression"),
  ARRAY_IN_BLOCK(Level.ERROR, "", "cannot refer to declaration with an array type inside block"),
  UNAVAILABLE(Level.ERROR, "", "'%0' is unavailable%1"),
  MARKED_HERE(Level.NOTE, "", "'%0' has been explicitly marked %1 here"),
  UNRESOLVED_OVERLOAD(
      Level.ERROR,
      "",
      "reference to overloaded function could not be resolved; did you mean to call it?"),
  FUNC_OUTSIDE_FUNCTION(
      Level.WARNING,
      "predefined-identifier-outside-function",
      "predefined identifier is only valid inside function"),
  BUILTIN_NOT_CALLED(Level.ERROR, "", "builtin functions must be directly called"),
  UNDECLARED_IDENTIFIER(Level.ERROR, "", "use of undeclared identifier '%0'%1"),
  INTEGER_TOO_LARGE(
      Level.ERROR, "", "integer literal is too large to be represented in any integer type"),
  INTEGER_TOO_LARGE_FOR_SIGNED(
      Level.EXTENSION,
      "implicitly-unsigned-literal",
      "integer literal is too large to be represented in a signed integer type, interpreting as unsigned"),
  MIXED_STRINGS(Level.ERROR, "", "unsupported non-standard concatenation of string literals"),
  INVALID_OPERAND(Level.ERROR, "", "invalid argument type %0 to unary expression"),
  INDIRECTION_NEEDS_POINTER(Level.ERROR, "", "indirection requires pointer operand (%0 invalid)"),
  VOID_DEREFERENCE(
      Level.EXTENSION,
      "void-ptr-dereference",
      "ISO C does not allow indirection on operand of type %0"),
  ADDRESS_OF_RVALUE(Level.ERROR, "", "cannot take the address of an rvalue of type %0"),
  ADDRESS_NOT_ALLOWED(Level.ERROR, "", "address of %0 requested"),
  INVALID_COMPLEX_OPERAND(Level.ERROR, "", "invalid type %0 to %1 operator"),
  INVALID_OPERANDS(Level.ERROR, "", "invalid operands to binary expression (%0 and %1)"),
  GNU_VECTOR_LOGIC(
      Level.ERROR, "", "logical expression with vector types %0 and %1 is only supported in C++"),
  VECTOR_SIZES_DIFFER(
      Level.ERROR, "", "cannot convert between vector values of different size (%0 and %1)"),
  VECTOR_TRUNCATION(
      Level.ERROR,
      "",
      "cannot convert between %0 type %1 and vector type %2 as implicit conversion would cause truncation"),
  VECTOR_AND_NON_SCALAR(
      Level.ERROR, "", "cannot convert between vector and non-scalar values (%0 and %1)"),
  INTEGER_REQUIRED(Level.ERROR, "", "used type %0 where integer is required"),
  VECTOR_LENGTHS_DIFFER(
      Level.ERROR, "", "vector operands do not have the same number of elements (%0 and %1)"),
  VECTOR_ELEMENT_SIZES_DIFFER(
      Level.DEFAULT_ERROR,
      "vec-elem-size",
      "vector operands do not have the same elements sizes (%0 and %1)"),
  VOID_POINTER_ARITHMETIC(
      Level.PEDANTIC, "gnu-pointer-arith", "arithmetic on a pointer to void is a GNU extension"),
  INCOMPLETE_POINTER_ARITHMETIC(
      Level.ERROR, "", "arithmetic on a pointer to an incomplete type %0"),
  POINTERS_NOT_COMPATIBLE(Level.ERROR, "", "%0 and %1 are not pointers to compatible types"),
  DISJOINT_ADDRESS_SPACES(
      Level.ERROR, "", "%0  (%1 and %2) which are pointers to non-overlapping address spaces"),
  DISTINCT_POINTERS(
      Level.EXTENSION,
      "compare-distinct-pointer-types",
      "comparison of distinct pointer types (%0 and %1)"),
  ORDERED_POINTER_AND_INTEGER(
      Level.EXTENSION, "", "ordered comparison between pointer and integer (%0 and %1)"),
  POINTER_AND_INTEGER(
      Level.EXTENSION,
      "pointer-integer-compare",
      "comparison between pointer and integer (%0 and %1)"),
  CANNOT_STEP(Level.ERROR, "", "cannot %0 value of type %1"),
  ASSIGNMENT_TO_CAST(
      Level.ERROR, "", "assignment to cast is illegal, lvalue casts are not supported"),
  NON_OBJECT_NOT_ASSIGNABLE(Level.ERROR, "", "non-object type %0 is not assignable"),
  INCOMPLETE_NOT_ASSIGNABLE(Level.ERROR, "", "incomplete type %0 is not assignable"),
  NOT_ASSIGNABLE(Level.ERROR, "", "expression is not assignable"),
  DUPLICATE_COMPONENTS(Level.ERROR, "", "vector is not assignable (contains duplicate components)"),
  ARRAY_NOT_ASSIGNABLE(Level.ERROR, "", "array type %0 is not assignable"),
  CAPTURE_NOT_ASSIGNABLE(
      Level.ERROR, "", "variable is not assignable (missing __block type specifier)"),
  CONST_MEMBER_INSIDE(Level.ERROR, "", "cannot assign to %0 with const-qualified data member '%1'"),
  DECLARED_CONST(Level.NOTE, "", "%0 '%1' declared const here"),
  CONST_NOT_ASSIGNABLE(Level.ERROR, "", "cannot assign to %0 '%1' with const-qualified type %2"),
  READ_ONLY(Level.ERROR, "", "read-only variable is not assignable"),
  SCALAR_REQUIRED(Level.ERROR, "", "used type %0 where arithmetic or pointer type is required"),
  POINTER_INTEGER_MISMATCH(
      Level.EXTENSION,
      "conditional-type-mismatch",
      "pointer/integer type mismatch in conditional expression (%0 and %1)"),
  INCOMPATIBLE_ARMS(Level.ERROR, "", "incompatible operand types (%0 and %1)"),
  POINTER_MISMATCH(Level.EXTENSION, "pointer-type-mismatch", "pointer type mismatch (%0 and %1)"),
  NOT_IN_UNION(Level.ERROR, "", "cast to union type from type %0 not present in union"),
  CAST_TO_INCOMPLETE(Level.ERROR, "", "cast to incomplete type %0"),
  SCALAR_OPERAND_REQUIRED(
      Level.ERROR, "", "operand of type %0 where arithmetic or pointer type is required"),
  CANNOT_CAST_TO_POINTER(Level.ERROR, "", "operand of type %0 cannot be cast to a pointer type"),
  CANNOT_CAST_POINTER(Level.ERROR, "", "pointer cannot be cast to type %0"),
  BAD_EXT_VECTOR_CAST(Level.ERROR, "", "invalid conversion between ext-vector type %0 and %1"),
  BAD_VECTOR_SCALAR_CAST(
      Level.ERROR, "", "invalid conversion between vector type %0 and scalar type %1"),
  VECTOR_CAST_SIZE(
      Level.ERROR, "", "invalid conversion between vector type %0 and %1%2 of different size"),
  NOT_SUBSCRIPTABLE(Level.ERROR, "", "subscripted value is not an array, pointer, or vector"),
  SUBSCRIPT_NOT_INTEGER(Level.ERROR, "", "array subscript is not an integer"),
  BAD_SUBSCRIPT_TYPE(Level.ERROR, "", "subscript of pointer to %0 type %1"),
  ARROW_ON_STRUCT(
      Level.ERROR, "", "member reference type %0 is not a pointer; did you mean to use '.'?"),
  ARROW_NEEDS_POINTER(Level.ERROR, "", "member reference type %0 is not a pointer"),
  DOT_ON_POINTER(
      Level.ERROR, "", "member reference type %0 is a pointer; did you mean to use '->'?"),
  NOT_A_STRUCT(Level.ERROR, "", "member reference base type %0 is not a structure or union"),
  INCOMPLETE_DEFINITION(Level.ERROR, "", "incomplete definition of type %0"),
  NO_MEMBER(Level.ERROR, "", "no member named '%0' in %1"),
  BAD_COMPONENT(Level.ERROR, "", "illegal vector component name '%0'"),
  COMPONENT_OUT_OF_RANGE(Level.ERROR, "", "vector component access exceeds type %0"),
  NOT_CALLABLE(Level.ERROR, "", "called object type %0 is not a function or function pointer"),
  INCOMPLETE_RESULT(Level.ERROR, "", "calling %0 with incomplete return type %1"),
  TOO_FEW_ARGUMENTS(Level.ERROR, "", "too few arguments to %0 call, %1"),
  TOO_MANY_ARGUMENTS(Level.ERROR, "", "too many arguments to %0 call, %1"),
  INCOMPLETE_ARGUMENT(Level.ERROR, "", "argument type %0 is incomplete"),
  NO_MATCHING_FUNCTION(Level.ERROR, "", "no matching function for call to '%0'"),
  AMBIGUOUS_CALL(Level.ERROR, "", "call to '%0' is ambiguous"),
  CANDIDATE(Level.NOTE, "", "candidate function%0"),
  UNKNOWN_BUILTIN(
      Level.DEFAULT_ERROR, "implicit-function-declaration", "use of unknown builtin '%0'"),
  CONSTANT_ARGUMENT(Level.ERROR, "", "argument to '%0' must be a constant integer"),
  MEASURES_NON_OBJECT(Level.PEDANTIC, "pointer-arith", "invalid application of '%0' to a %1 type"),
  MEASURES_INCOMPLETE(Level.ERROR, "", "invalid application of '%0' to an incomplete type %1"),
  MEASURES_BIT_FIELD(Level.ERROR, "", "invalid application of '%0' to bit-field"),
  COUNT_NEEDS_ARRAY(Level.ERROR, "", "'_Countof' requires an argument of array type; %0 invalid"),
  ELEMENTS_NEEDS_VECTOR(
      Level.ERROR, "", "argument to __builtin_vectorelements must be of vector type"),
  OFFSETOF_NEEDS(Level.ERROR, "", "offsetof requires %0 type, %1 invalid"),
  OFFSETOF_INCOMPLETE(Level.ERROR, "", "offsetof of incomplete type %0"),
  OFFSETOF_BIT_FIELD(Level.ERROR, "", "cannot compute offset of bit-field '%0'"),
  BIT_FIELD_HERE(Level.NOTE, "", "bit-field is declared here"),
  PREVIOUS_GENERIC_DEFAULT(Level.NOTE, "", "previous default generic association is here"),
  PREVIOUS_ASSOCIATION(Level.NOTE, "", "compatible type %0 specified here"),
  SECOND_GENERIC_DEFAULT(Level.ERROR, "", "duplicate default generic association"),
  DUPLICATE_ASSOCIATION(
      Level.ERROR,
      "",
      "type %0 in generic association compatible with previously specified type %1"),
  NO_ASSOCIATION(
      Level.ERROR,
      "",
      "controlling expression type %0 not compatible with any generic association type"),
  BIT_CAST_SIZE(
      Level.ERROR,
      "",
      "size of '__builtin_bit_cast' source type %0 does not match destination type %1 (%2 vs %3 bytes)"),
  NOT_VA_LIST(Level.ERROR, "", "first argument to 'va_arg' is of type %0 and not 'va_list'"),
  CONVERT_NEEDS_VECTOR(Level.ERROR, "", "%0 argument to __builtin_convertvector must be %1"),
  CONVERT_LENGTHS_DIFFER(
      Level.ERROR,
      "",
      "first two arguments to __builtin_convertvector must have the same number of elements");

  private final Spec spec;

  ExpressionMessage(Level level, String group, String text) {
    spec = new Spec(level, group, text);
  }

  @Override
  public Spec spec() {
    return spec;
  }
}
