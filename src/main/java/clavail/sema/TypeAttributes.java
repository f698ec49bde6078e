package clavail.sema;

import clavail.ast.Attribute;
import clavail.diag.TypeMessage;
import clavail.source.Location;
import clavail.typed.Attributes;
import clavail.types.AddressSpace;
import clavail.types.Scalar;
import clavail.types.Shape;
import clavail.types.Type;
import java.util.List;

/** The attributes that make a new type of the one that they are written on. */
final class TypeAttributes {
  private static final int LONGEST_VECTOR = 1 << 16;

  private final Context cx;

  TypeAttributes(Context cx) {
    this.cx = cx;
  }

  static boolean isTypeAttribute(String name) {
    return switch (name) {
      case "ext_vector_type",
          "vector_size",
          "address_space",
          "mode",
          "opencl_global",
          "opencl_local",
          "opencl_constant",
          "opencl_private",
          "opencl_generic",
          "opencl_global_device",
          "opencl_global_host" ->
          true;
      default -> false;
    };
  }

  Type apply(Type base, List<Attribute> attributes) {
    Type type = base;
    for (int i = 0; i < attributes.size() && !type.isInvalid(); i++) {
      if (isTypeAttribute(attributes.get(i).name())) {
        Attributes.Entry entry = cx.attributes.evaluate(attributes.get(i));
        type = entry == null ? Type.INVALID : apply(type, entry, attributes.get(i).at());
      }
    }
    return type;
  }

  private Type apply(Type type, Attributes.Entry entry, Location at) {
    return switch (entry.name()) {
      case "ext_vector_type" -> vector(type, entry.numbers().getFirst(), true, at);
      case "vector_size" -> vector(type, entry.numbers().getFirst(), false, at);
      case "address_space" -> numbered(type, entry.numbers().getFirst(), at);
      case "mode" -> mode(type, entry.texts().getFirst().replace("__", ""), at);
      case "opencl_local" -> inSpace(type, AddressSpace.LOCAL, at);
      case "opencl_constant" -> inSpace(type, AddressSpace.CONSTANT, at);
      case "opencl_private" -> inSpace(type, AddressSpace.PRIVATE, at);
      case "opencl_generic" -> inSpace(type, AddressSpace.GENERIC, at);
      default -> inSpace(type, AddressSpace.GLOBAL, at);
    };
  }

  private Type vector(Type type, long amount, boolean extended, Location at) {
    Scalar element = type.scalar();
    if (element == null
        || element == Scalar.VOID
        || (element == Scalar.BOOL && (cx.openCl() || !extended))) {
      return cx.failType(at, TypeMessage.BAD_VECTOR_ELEMENT, type);
    }
    long unit = extended ? 1 : cx.layout.size(type);
    if (amount <= 0 || amount / unit > LONGEST_VECTOR) {
      return cx.failType(
          at, amount == 0 ? TypeMessage.ZERO_VECTOR_SIZE : TypeMessage.VECTOR_TOO_LARGE);
    }
    if (amount % unit != 0) {
      return cx.failType(at, TypeMessage.VECTOR_SIZE_NOT_MULTIPLE);
    }
    return Type.of(new Shape.Vector(element, (int) (amount / unit), extended))
        .with(type.qualifiers(), type.space());
  }

  /** An OpenCL vector type, under its usual name if that is declared, as in float2. */
  Type namedVector(Scalar element, int length) {
    return Type.of(new Shape.Vector(element, length, true));
  }

  private Type numbered(Type type, long number, Location at) {
    int largest = (1 << 23) - 21;
    if (number < 0 || number > largest) {
      return cx.failType(
          at,
          number < 0 ? TypeMessage.NEGATIVE_ADDRESS_SPACE : TypeMessage.ADDRESS_SPACE_TOO_LARGE,
          largest);
    }
    return inSpace(type, AddressSpace.numbered((int) number), at);
  }

  Type inSpace(Type type, AddressSpace space, Location at) {
    if (type.isFunction()) {
      return cx.failType(at, TypeMessage.FUNCTION_WITH_ADDRESS_SPACE);
    }
    if (type.space() == space) {
      cx.report(at, TypeMessage.REPEATED_ADDRESS_SPACE);
    } else if (type.space() != AddressSpace.NONE) {
      return cx.failType(at, TypeMessage.MULTIPLE_ADDRESS_SPACES);
    }
    return type.in(space);
  }

  private Type mode(Type type, String mode, Location at) {
    Scalar scalar =
        switch (mode) {
          case "QI", "byte" -> Scalar.SCHAR;
          case "HI" -> Scalar.SHORT;
          case "SI" -> Scalar.INT;
          case "DI" -> cx.layout.int64Type();
          case "TI" -> Scalar.INT128;
          case "word", "pointer", "unwind_word" -> cx.layout.intptrType();
          case "HF" -> Scalar.HALF;
          case "SF" -> Scalar.FLOAT;
          case "DF" -> Scalar.DOUBLE;
          default -> null;
        };
    Scalar old = type.scalar();
    if (scalar == null) {
      return cx.failType(at, TypeMessage.UNKNOWN_MODE, mode);
    }
    if (old == null || old.isReal() != scalar.isReal()) {
      return cx.failType(at, TypeMessage.MODE_MISMATCH);
    }
    return (old.isUnsigned() ? scalar.toUnsigned() : scalar)
        .type()
        .with(type.qualifiers(), type.space());
  }
}
