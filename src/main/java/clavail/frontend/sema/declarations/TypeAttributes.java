package clavail.frontend.sema.declarations;

import clavail.base.diag.TypeMessage;
import clavail.base.source.Location;
import clavail.base.source.Name;
import clavail.frontend.sema.Context;
import clavail.frontend.syntax.Attribute;
import clavail.frontend.tree.Attributes;
import clavail.frontend.tree.Symbol;
import clavail.target.types.AddressSpace;
import clavail.target.types.Enumeration;
import clavail.target.types.KnownAttributes;
import clavail.target.types.Scalar;
import clavail.target.types.Shape;
import clavail.target.types.Type;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The attributes that make a new type of the one that they are written on. */
public final class TypeAttributes {
  private static final int LONGEST_VECTOR = 1 << 16;

  private final Context cx;
  private final Map<Scalar, Map<Integer, Type>> components = new EnumMap<>(Scalar.class);

  public TypeAttributes(Context cx) {
    this.cx = cx;
  }

  static boolean isTypeAttribute(String name) {
    return switch (name) {
      case "ext_vector_type", "vector_size", "address_space", "mode" -> true;
      default -> KnownAttributes.space(name) != null;
    };
  }

  Type apply(Type base, List<Attribute> attributes) {
    Type type = base;
    for (int i = 0; i < attributes.size() && !type.isInvalid(); i++) {
      if (isTypeAttribute(attributes.get(i).name())) {
        Attributes.Entry entry = cx.attributeArguments.evaluate(attributes.get(i));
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
      default -> inSpace(type, Objects.requireNonNull(KnownAttributes.space(entry.name())), at);
    };
  }

  private Type vector(Type type, long amount, boolean extended, Location at) {
    Scalar element = type.scalar();
    if (element == null
        || type.shape() instanceof Enumeration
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
    return Type.of(
            new Shape.Vector(element, (int) (amount / unit), extended),
            type.alias() == null ? null : type.alias().name())
        .with(type.qualifiers(), type.space());
  }

  /** The type of some of a vector's components, named as users know it: uint, float2. */
  public Type components(Type vector, int length) {
    Scalar element = ((Shape.Vector) vector.shape()).element();
    Map<Integer, Type> byLength = components.computeIfAbsent(element, _ -> new HashMap<>());
    Type type = byLength.get(length);
    if (type == null) {
      type = length == 1 ? element.type() : Type.of(new Shape.Vector(element, length, true));
      Name name =
          Name.of(element.spelling().replace("unsigned ", "u") + (length == 1 ? "" : length));
      if (cx.library.lookup(name) instanceof Symbol.Typedef usual && usual.type().equals(type)) {
        type = usual.type();
      }
      byLength.put(length, type);
    }
    return type;
  }

  private Type numbered(Type type, long number, Location at) {
    int largest = (1 << 23) - 27;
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
    Matcher lanes = Pattern.compile("V([0-9]{1,4})(..)").matcher(mode);
    if (lanes.matches()
        && Integer.bitCount(Integer.parseInt(lanes.group(1))) == 1
        && !type.isVector()) {
      Type element =
          type.shape() instanceof Enumeration
              ? cx.failType(at, TypeMessage.MODE_MISMATCH)
              : mode(type, lanes.group(2), at);
      return element.isInvalid()
          ? element
          : vector(element, Integer.parseInt(lanes.group(1)) * cx.layout.size(element), false, at);
    }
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
    if (scalar != null
        && type.shape() instanceof Shape.Vector vector
        && vector.element().isReal() == scalar.isReal()) {
      // A GNU vector keeps its size, and so changes its length.
      int length = vector.length() * cx.layout.width(vector.element()) / cx.layout.width(scalar);
      Scalar element = vector.element().isUnsigned() ? scalar.toUnsigned() : scalar;
      return Type.of(new Shape.Vector(element, Math.max(length, 1), false))
          .with(type.qualifiers(), type.space());
    }
    if (scalar == null) {
      return cx.failType(at, TypeMessage.UNKNOWN_MODE, mode);
    }
    if (old == null || old == Scalar.VOID || old.isReal() != scalar.isReal()) {
      return cx.failType(at, TypeMessage.MODE_MISMATCH);
    }
    // As in Clang, the new type keeps no qualifier.
    return (old.isUnsigned() ? scalar.toUnsigned() : scalar).type();
  }
}
