package clavail.frontend.tree;

import clavail.target.layout.Layout;
import clavail.target.types.AddressSpace;
import clavail.target.types.Operator;
import clavail.target.types.Scalar;
import clavail.target.types.Shape;
import clavail.target.types.Struct;
import clavail.target.types.Type;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The part of folding that concerns objects: their addresses, and the values of constant ones. */
final class AddressFolder {
  private final Folder folder;
  private final Layout layout;

  AddressFolder(Folder folder, Layout layout) {
    this.folder = folder;
    this.layout = layout;
  }

  Constant.@Nullable Address address(Expr place) {
    return switch (place) {
      case Expr.VariableRef ref ->
          ref.variable().hasStaticAddress() && ref.type().space() != AddressSpace.LOCAL
              ? start(place)
              : null;
      case Expr.CompoundLiteral literal -> literal.fileScope() ? start(place) : null;
      case Expr.StringConstant _, Expr.FunctionRef _ -> start(place);
      case Expr.Dereference target ->
          folder.fold(target.pointer()) instanceof Constant.Address address ? address : null;
      case Expr.Member member -> {
        Constant.Address base = address(member.base());
        Struct struct = (Struct) member.base().type().shape();
        yield base == null
            ? null
            : moved(base, layout.placement(struct).bitOffsets().get(member.field().index()) / 8);
      }
      default -> null;
    };
  }

  private static Constant.Address start(Expr object) {
    return new Constant.Address(object, 0);
  }

  private static Constant.Address moved(Constant.Address address, long bytes) {
    return new Constant.Address(address.base(), address.offset() + bytes);
  }

  /** A binary operation in which an operand is a pointer, or an integer cast from one. */
  @Nullable Constant arithmetic(Expr.Binary binary, Constant left, Constant right) {
    Operator operator = binary.operator();
    if (left instanceof Constant.Address a && right instanceof Constant.Address b) {
      boolean equality = operator == Operator.EQUAL || operator == Operator.NOT_EQUAL;
      if (!Objects.equals(object(a), object(b))) {
        return equality && !mayBe(a, b) && !mayBe(b, a)
            ? folder.truthValue(operator == Operator.NOT_EQUAL, binary.type())
            : null;
      }
      if (operator.isComparison()) {
        return folder.truthValue(
            Numbers.holds(operator, Long.compare(a.offset(), b.offset())), binary.type());
      }
      long stride = stride(binary.left().type());
      return operator == Operator.SUBTRACT && stride != 0
          ? new Constant.Int((a.offset() - b.offset()) / stride)
          : null;
    }
    if (operator == Operator.ADD
        && right instanceof Constant.Address b
        && narrowed(left) instanceof Constant.Int(long n)) {
      return moved(b, n * stride(binary.type()));
    }
    if (left instanceof Constant.Address a
        && narrowed(right) instanceof Constant.Int(long n)
        && (operator == Operator.ADD || operator == Operator.SUBTRACT)) {
      return moved(a, (operator == Operator.ADD ? n : -n) * stride(binary.type()));
    }
    return null;
  }

  private static Constant narrowed(Constant value) {
    return value instanceof Constant.Wide wide ? new Constant.Int(wide.value().longValue()) : value;
  }

  /** Whether addresses of two objects may yet be equal, depending on where those are put. */
  private boolean mayBe(Constant.Address a, Constant.Address b) {
    Expr object = a.base();
    if (object == null) {
      return a.offset() != 0;
    }
    if (object instanceof Expr.StringConstant first
        && b.base() instanceof Expr.StringConstant second
        && mayShare(first.units(), second.units(), a.offset() - b.offset())) {
      return true;
    }
    boolean pastEnd = !object.type().isFunction() && a.offset() == layout.size(object.type());
    return a.isWeak() || (pastEnd && b.base() != null && b.offset() == 0);
  }

  /** Whether one string could be stored as the end of another, this many characters into it. */
  private static boolean mayShare(String whole, String end, long start) {
    return start == whole.length() - end.length() && whole.endsWith(end);
  }

  private static @Nullable Object object(Constant.Address address) {
    if (address.base() instanceof Expr.VariableRef ref) {
      return ref.variable().first();
    }
    return address.base() instanceof Expr.FunctionRef ref ? ref.function().first() : address.base();
  }

  private long stride(Type pointer) {
    Type pointee = pointer.pointee();
    return pointee == null || pointee.isVoid() || pointee.isFunction() ? 1 : layout.size(pointee);
  }

  /** The value that loading an lvalue gives. */
  @Nullable Constant read(Expr place) {
    return switch (place) {
      case Expr.VariableRef ref -> ref.variable().value();
      case Expr.Swizzle swizzle ->
          swizzle.lanes().size() > 1 ? null : Folder.swizzle(swizzle, read(swizzle.base()));
      case Expr.Lane lane -> folder.lane(lane, read(lane.base()));
      default -> {
        Expr initializer = place.type().isVolatile() ? null : initializer(place);
        yield initializer == null ? null : folder.fold(initializer);
      }
    };
  }

  /** The part of a constant object's initializer that an lvalue designates. */
  @Nullable Expr initializer(Expr place) {
    return switch (place) {
      case Expr.VariableRef ref -> ref.variable().isFixed() ? ref.variable().initializer() : null;
      case Expr.CompoundLiteral literal ->
          (literal.fileScope() ? isReadable(literal.type()) : isKnown(literal.initializer()))
              ? literal.initializer()
              : null;
      case Expr.Dereference target when target.pointer() instanceof Expr.AddressOf address ->
          initializer(address.operand());
      case Expr.Dereference target
          when target.pointer() instanceof Expr.Convert decay
              && decay.operand() instanceof Expr.CompoundLiteral literal
              && literal.type().isArray() ->
          partAt(initializer(literal), literal.type(), 0, place.type());
      case Expr.Convert copy when copy.type().shape() instanceof Struct ->
          initializer(copy.operand());
      case Expr.Conditional choice when choice.then() != null -> {
        Boolean first = folder.truth(choice.condition());
        yield first == null ? null : initializer(first ? choice.then() : choice.otherwise());
      }
      case Expr.StringConstant _ -> place;
      case Expr.Member member when !member.field().isBitField() ->
          element(initializer(member.base()), member.field().index(), place.type());
      // array[index]
      case Expr.Dereference target
          when target.pointer() instanceof Expr.Binary sum
              && sum.operator() == Operator.ADD
              && sum.left() instanceof Expr.Convert decay
              && decay.operand().type().shape() instanceof Shape.Array array -> {
        Expr whole = initializer(decay.operand());
        Long index = whole == null ? null : folder.integer(sum.right());
        yield index == null || index < 0 || index >= array.length()
            ? null
            : element(whole, index, place.type());
      }
      case Expr.Dereference target
          when folder.fold(target.pointer()) instanceof Constant.Address(Expr base, long offset)
              && base != null ->
          partAt(initializer(base), base.type(), offset, place.type());
      default -> null;
    };
  }

  /** At file scope, the elements of a literal array could change unless they are read-only. */
  private static boolean isReadable(Type literal) {
    return !literal.isArray() || literal.isConst() || literal.space() == AddressSpace.CONSTANT;
  }

  /** In a function, no part of a literal is constant unless all of it is. */
  private boolean isKnown(Expr initializer) {
    return initializer instanceof Expr.Aggregate whole
        ? (whole.base() == null || isKnown(whole.base()))
            && whole.elements().values().stream().allMatch(this::isKnown)
        : folder.fold(initializer) != null || initializer(initializer) != null;
  }

  /** The part of an initializer that has the wanted type and lies at an offset in bytes. */
  private @Nullable Expr partAt(@Nullable Expr whole, Type type, long offset, Type wanted) {
    if (whole == null || offset < 0 || (offset == 0 && type.sameShape(wanted))) {
      return offset == 0 ? whole : null;
    }
    if (type.shape() instanceof Shape.Array(Type element, long length)) {
      long size = Math.max(layout.size(element), 1);
      return offset / size >= length
          ? null
          : partAt(element(whole, offset / size, element), element, offset % size, wanted);
    }
    if (type.shape() instanceof Struct struct) {
      for (Struct.Field field : struct.fields().reversed()) {
        long start = layout.placement(struct).bitOffsets().get(field.index()) / 8;
        Expr part =
            start > offset || field.isBitField()
                ? null
                : element(whole, field.index(), field.type());
        if (part != null) {
          return partAt(part, field.type(), offset - start, wanted);
        }
      }
    }
    return null;
  }

  private @Nullable Expr element(@Nullable Expr whole, long index, Type type) {
    Scalar scalar = type.scalar();
    if (whole instanceof Expr.StringConstant string && scalar != null) {
      long unit = index < string.units().length() ? string.units().charAt((int) index) : 0;
      return new Expr.IntegerConstant(whole.at(), type, folder.numbers().wrap(unit, scalar));
    }
    if (!(whole instanceof Expr.Aggregate aggregate)) {
      return null;
    }
    Expr given = aggregate.elements().get(index);
    boolean union = whole.type().shape() instanceof Struct struct && struct.isUnion();
    if (given != null || union || aggregate.overlay()) {
      return given;
    }
    return type.isInteger()
        ? new Expr.IntegerConstant(whole.at(), type, 0)
        : type.isReal()
            ? new Expr.RealConstant(whole.at(), type, 0)
            : type.isVector()
                ? new Expr.VectorOf(whole.at(), type, List.of())
                : type.isArray() || type.shape() instanceof Struct
                    ? new Expr.Aggregate(whole.at(), type, new TreeMap<>())
                    : null;
  }
}
