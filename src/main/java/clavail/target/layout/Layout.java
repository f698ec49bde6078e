package clavail.target.layout;

import clavail.base.source.Name;
import clavail.database.rows.TargetRows.OpaqueType;
import clavail.target.Target;
import clavail.target.types.AddressSpace;
import clavail.target.types.Enumeration;
import clavail.target.types.Language;
import clavail.target.types.Scalar;
import clavail.target.types.Shape;
import clavail.target.types.Struct;
import clavail.target.types.Type;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/** The sizes and alignments of types, in bytes unless a name says bits. */
public final class Layout {
  private final Target target;
  private final int[] sizes = new int[Scalar.values().length];
  private final int addressSize;
  private final boolean signedChar;
  private final Map<AddressSpace, Integer> pointerSizes = new ConcurrentHashMap<>();

  public Layout(Target target) {
    this.target = target;
    addressSize = target.number("address-size");
    Language language = target.language();
    signedChar = !target.conditions(0).test("-fno-signed-char");
    // OpenCL C fixes the width of every type, and reserves wider ones than C has.
    boolean openCl = language.isOpenCl();
    for (Scalar scalar : Scalar.values()) {
      sizes[scalar.ordinal()] =
          switch (scalar) {
            case VOID, BOOL, CHAR, SCHAR, UCHAR -> 1;
            case SHORT, USHORT, BFLOAT16, FLOAT16, HALF -> 2;
            case INT, UINT, FLOAT -> 4;
            case LONG, ULONG -> openCl ? 8 : target.number("long-size");
            case LONG_LONG, ULONG_LONG -> openCl ? 16 : 8;
            case DOUBLE -> 8;
            case LONG_DOUBLE -> openCl ? 16 : target.number("long-double-size");
            case INT128, UINT128, FLOAT128 -> 16;
          };
    }
  }

  /** In bits. A bool has all the bits of its byte. */
  public int width(Scalar scalar) {
    return sizes[scalar.ordinal()] * 8;
  }

  public boolean isSigned(Scalar scalar) {
    return scalar == Scalar.CHAR ? signedChar : !scalar.isUnsigned();
  }

  public Scalar sizeType() {
    return ptrdiffType().toUnsigned();
  }

  public Scalar ptrdiffType() {
    return addressSize == 8 ? Scalar.LONG : Scalar.INT;
  }

  public Scalar intptrType() {
    return ptrdiffType();
  }

  public Scalar wcharType() {
    return Scalar.INT;
  }

  public Scalar int64Type() {
    return width(Scalar.LONG) == 64 ? Scalar.LONG : Scalar.LONG_LONG;
  }

  /** The size of a pointer into an address space. */
  public int pointerSize(AddressSpace space) {
    Integer known = pointerSizes.get(space);
    if (known == null) {
      String size = target.property("pointer-size." + target.addressSpaceNumber(space));
      // Where no space is named, as in a label's address, Clang goes by the widest.
      known = size.isEmpty() || space == AddressSpace.NONE ? addressSize : Integer.parseInt(size);
      pointerSizes.put(space, known);
    }
    return known;
  }

  /** The number that a null pointer is. It is not 0 in a space that can have an object there. */
  public long nullValue(Type pointer) {
    Type pointee = pointer.pointee();
    AddressSpace space = pointee == null ? AddressSpace.NONE : pointee.space();
    boolean scratch = space == AddressSpace.LOCAL || space == AddressSpace.PRIVATE;
    return scratch && target.property("all-ones-null").equals("yes") ? -1 : 0;
  }

  /** What is incomplete takes no room; void and functions take a byte, as in GNU C. */
  public long size(Type type) {
    Shape shape = type.shape();
    if (shape instanceof Scalar scalar) {
      return sizes[scalar.ordinal()];
    } else if (shape instanceof Shape.Pointer pointer) {
      return pointerSize(pointer.pointee().space());
    } else if (shape instanceof Shape.Vector vector) {
      return powerOfTwo((long) sizes[vector.element().ordinal()] * vector.length());
    } else if (shape instanceof Shape.Array array) {
      return saturatingProduct(size(array.element()), Math.max(array.length(), 0));
    } else if (shape instanceof Struct struct) {
      return placement(struct).size();
    }
    return switch (shape) {
      case Enumeration enumeration ->
          sizes[Objects.requireNonNullElse(enumeration.underlying(), Scalar.INT).ordinal()];
      case Shape.Complex complex -> 2L * sizes[complex.element().ordinal()];
      case Shape.Atomic atomic ->
          isPromoted(atomic) ? powerOfTwo(size(atomic.value())) : size(atomic.value());
      case Shape.Opaque opaque -> opaque(opaque).size();
      case Shape.Image _, Shape.Pipe _ -> pointerSize(AddressSpace.GLOBAL);
      case Shape.Block _ ->
          pointerSize(target.language().isOpenCl() ? AddressSpace.GENERIC : AddressSpace.NONE);
      default -> 1;
    };
  }

  public int alignment(Type type) {
    Type.Alias alias = type.alias();
    if (alias != null && alias.alignment() != 0) {
      return alias.alignment();
    }
    Shape shape = type.shape();
    if (shape instanceof Shape.Array array) {
      return alignment(array.element());
    } else if (shape instanceof Struct struct) {
      return placement(struct).alignment();
    } else if (shape instanceof Shape.Complex complex) {
      return sizes[complex.element().ordinal()];
    } else if (shape instanceof Shape.Atomic atomic && !isPromoted(atomic)) {
      return alignment(atomic.value());
    } else if (shape instanceof Shape.Opaque opaque) {
      return opaque(opaque).alignment();
    }
    return shape instanceof Shape.Signature ? 4 : (int) Math.min(size(type), 1 << 30);
  }

  public Struct.Placement placement(Struct struct) {
    Struct.Placement placement = struct.placement();
    Struct.Body body = struct.body();
    if (body == null) {
      return new Struct.Placement(0, 1, List.of());
    }
    if (placement == null) {
      placement = new StructLayout(this, body, struct.isUnion()).place();
      struct.place(placement);
    }
    return placement;
  }

  /** A small atomic is padded and aligned to a power of two, so that one instruction reaches it. */
  private boolean isPromoted(Shape.Atomic atomic) {
    return size(atomic.value()) <= target.number("atomic-size");
  }

  /** The target's own types have a row. OpenCL's handles have none, and are pointers. */
  private OpaqueType opaque(Shape.Opaque opaque) {
    OpaqueType row = target.database().last(OpaqueType.KIND, Name.of(opaque.name()));
    int size = pointerSize(AddressSpace.GLOBAL);
    return row != null ? row : new OpaqueType(opaque.name(), size, size, "");
  }

  private static long powerOfTwo(long size) {
    return size <= 1 ? 1 : Long.highestOneBit(size - 1) << 1;
  }

  private static long saturatingProduct(long a, long b) {
    return Math.multiplyHigh(a, b) != 0 || a * b < 0 ? Long.MAX_VALUE : a * b;
  }
}
