package clavail.frontend.sema.builtins;

import clavail.base.diag.BuiltinMessage;
import clavail.frontend.tree.Constant;
import clavail.frontend.tree.Expr;
import clavail.frontend.tree.Function;
import clavail.frontend.tree.Variable;
import clavail.target.types.AddressSpace;
import clavail.target.types.Scalar;
import clavail.target.types.Shape;
import clavail.target.types.Type;
import java.util.ArrayList;
import java.util.List;

/** Types the builtins that take a pointer to anything: alignment, nontemporal access, va_start. */
final class BuiltinMemory {
  private static final long LARGEST_ALIGNMENT = 1L << 32;

  private BuiltinMemory() {}

  /** What some builtins ask of their arguments beyond the type string. Gives the result type. */
  static Type checkPrototyped(BuiltinSite call, Type result) {
    switch (call.name()) {
      case "__builtin_prefetch" -> {
        call.expectBetween(1, 3);
        if (call.count() > 1 && call.constantWithin(1, 0, 1) && call.count() > 2) {
          call.constantWithin(2, 0, 3);
        }
      }
      case "__builtin_object_size", "__builtin_dynamic_object_size" -> call.constantWithin(1, 0, 3);
      case "__builtin_frame_address", "__builtin_return_address" ->
          call.constantWithin(0, 0, 0xffff);
      case "__builtin_alloca_with_align", "__builtin_alloca_with_align_uninitialized" ->
          checkStackAlignment(call);
      case "__builtin_cpu_is", "__builtin_cpu_supports" -> {
        BuiltinTargets.requireSupport(call);
        requireLiteral(call);
      }
      case "__builtin_allow_runtime_check" -> requireLiteral(call);
      case "__builtin_expect_with_probability" -> BuiltinNumbers.checkProbability(call);
      case "__builtin___CFStringMakeConstantString",
          "__builtin___NSStringMakeConstantString",
          "__builtin_ptrauth_string_discriminator" ->
          throw call.refuse(BuiltinMessage.BUILTIN_UNCHECKED, call.name());
      case "__builtin_cpu_init", "__builtin_setjmp", "__builtin_set_flt_rounds" ->
          BuiltinTargets.requireSupport(call);
      case "__builtin_longjmp" -> {
        BuiltinTargets.requireSupport(call);
        if (call.constant(1) != 1) {
          throw call.refuse(BuiltinMessage.LONGJMP_VALUE);
        }
      }
      default -> {}
    }
    return call.language().isOpenCl() && call.name().startsWith("__builtin_alloca")
        ? Scalar.VOID.type().in(AddressSpace.PRIVATE).pointer()
        : result;
  }

  private static void requireLiteral(BuiltinSite call) {
    if (!(call.fold(0) instanceof Constant.Address(Expr.StringConstant _, long _))) {
      throw call.refuse(BuiltinMessage.ARGUMENT_NOT_STRING);
    }
  }

  private static void checkStackAlignment(BuiltinSite call) {
    long bits = call.constant(1);
    if (Long.bitCount(bits) != 1) {
      throw call.refuse(BuiltinMessage.ALIGNMENT_NOT_POWER);
    }
    if (Long.compareUnsigned(bits, Integer.MAX_VALUE) > 0) {
      throw call.refuse(BuiltinMessage.ALIGNMENT_TOO_BIG, Integer.MAX_VALUE);
    }
    if (bits < Byte.SIZE) {
      throw call.refuse(BuiltinMessage.ALIGNMENT_TOO_SMALL, Byte.SIZE);
    }
  }

  /** A store's value is whichever of the first two arguments is not the address. */
  static Type nontemporal(BuiltinSite call, int addressAt, boolean store) {
    Type address = call.value(addressAt).type();
    Type object = address.pointee();
    if (object == null) {
      throw call.refuse(BuiltinMessage.NONTEMPORAL_POINTER, address);
    }
    if (!object.isScalar() && !object.isVector()) {
      throw call.refuse(BuiltinMessage.NONTEMPORAL_POINTEE, address);
    }
    if (!store) {
      return object.unqualified();
    }
    call.pass(1 - addressAt, object.unqualified());
    return Scalar.VOID.type();
  }

  /** __builtin_align_up and __builtin_align_down, or __builtin_is_aligned if it only tests. */
  static Type align(BuiltinSite call, boolean tests) {
    call.expect(2);
    Type type = call.value(0).type();
    Type pointee = type.pointee();
    if (pointee == null ? !isPlainInteger(type) : pointee.isFunction()) {
      throw call.refuse(0, BuiltinMessage.ARGUMENT_NOT_SCALAR, type);
    }
    if (!isPlainInteger(call.argument(1).type())) {
      throw call.refuse(1, BuiltinMessage.ARGUMENT_NOT_INTEGER, call.argument(1).type());
    }
    call.value(1);
    Long alignment = call.known(1);
    if (alignment != null) {
      long most = 1L << Math.min(63, 8 * call.layout().size(type) - 1);
      if (alignment == 0 || (alignment < 0 && call.isSigned(1))) {
        throw call.refuse(1, BuiltinMessage.ALIGNMENT_TOO_SMALL, 1);
      }
      if (Long.compareUnsigned(alignment, most) > 0) {
        throw call.refuse(1, BuiltinMessage.ALIGNMENT_TOO_BIG, Long.toUnsignedString(most));
      }
      if (Long.bitCount(alignment) != 1) {
        throw call.refuse(1, BuiltinMessage.ALIGNMENT_NOT_POWER);
      }
      if (alignment == 1) {
        call.warn(
            call.argument(1).at(),
            BuiltinMessage.ALIGNMENT_USELESS,
            tests
                ? "the result of checking whether a value is aligned to 1 byte is always true"
                : "aligning a value to 1 byte is a no-op");
      }
    }
    return tests ? Scalar.BOOL.type() : type;
  }

  private static boolean isPlainInteger(Type type) {
    return type.shape() instanceof Scalar scalar && scalar.isInteger() && scalar != Scalar.BOOL;
  }

  static Type assumeAligned(BuiltinSite call) {
    call.expectBetween(2, 3);
    if (!call.value(0).type().isPointer()) {
      throw call.refuse(BuiltinMessage.ASSUME_ALIGNED_POINTER);
    }
    long alignment = call.constant(1);
    if (alignment <= 0 || Long.bitCount(alignment) != 1) {
      throw call.refuse(BuiltinMessage.ALIGNMENT_NOT_POWER);
    }
    if (alignment > LARGEST_ALIGNMENT) {
      call.warn(call.at(), BuiltinMessage.ALIGNMENT_CAPPED, LARGEST_ALIGNMENT);
    }
    if (call.count() == 3) {
      call.pass(2, call.layout().sizeType().type());
    }
    return Scalar.VOID.type().pointer();
  }

  static Type launder(BuiltinSite call) {
    call.expect(1);
    Type type = call.value(0).type();
    Type pointee = type.pointee();
    if (pointee == null || pointee.isFunction() || pointee.isVoid()) {
      String what =
          pointee == null ? "non-pointer" : pointee.isVoid() ? "void pointer" : "function pointer";
      throw call.refuse(BuiltinMessage.LAUNDER_ARGUMENT, what);
    }
    if (!pointee.isComplete()) {
      throw call.refuse(BuiltinMessage.ARGUMENT_INCOMPLETE, pointee);
    }
    return type;
  }

  static Expr addressOf(BuiltinSite call) {
    call.expect(1);
    Expr object = call.argument(0);
    if (!object.isLvalue() && !object.type().isFunction()) {
      throw call.refuse(BuiltinMessage.ADDRESS_OF_RVALUE, object.type());
    }
    return call.address(0);
  }

  /**
   * va_start, va_end and va_copy take their lists by reference. Unless a list is an array, that
   * becomes its address here, and the signature returned says so.
   */
  static Shape.Signature bindLists(BuiltinSite call, Shape.Signature signature) {
    String letters = call.builtin().typeString();
    boolean byReference =
        letters.indexOf('&') >= 0
            || (letters.indexOf('A') >= 0 && !call.target().vaList().isArray());
    if (!byReference || call.count() < signature.parameters().size()) {
      return signature;
    }
    List<Type> addresses = new ArrayList<>();
    for (Type list : signature.parameters()) {
      call.bind(addresses.size(), list);
      addresses.add(list.pointer());
    }
    return new Shape.Signature(signature.result(), addresses, signature.variadic(), true);
  }

  /** From C23, and with __builtin_c23_va_start, the last parameter need not be named. */
  static Type vaStart(BuiltinSite call, boolean parameterOptional) {
    call.expectBetween(parameterOptional ? 1 : 2, 2);
    Shape.Signature signature =
        bindLists(call, call.target().prototype(call.builtin()).signature());
    call.pass(0, signature.parameters().getFirst());
    Function function = call.caller();
    if (function == null) {
      throw call.refuse(BuiltinMessage.VA_START_OUTSIDE);
    }
    if (!function.signature().variadic()) {
      throw call.refuse(BuiltinMessage.VA_START_FIXED);
    }
    if (call.count() == 2 && !(call.language().c() >= 2023 && call.known(1) != null)) {
      List<Variable> parameters = function.parameters();
      if (parameters.isEmpty()
          || !(call.argument(1) instanceof Expr.VariableRef named)
          || named.variable() != parameters.getLast()) {
        call.warn(call.argument(1).at(), BuiltinMessage.VA_START_NOT_LAST);
      }
    }
    return Scalar.VOID.type();
  }
}
