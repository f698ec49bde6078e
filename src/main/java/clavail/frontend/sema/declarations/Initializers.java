package clavail.frontend.sema.declarations;

import clavail.base.diag.InitializerMessage;
import clavail.base.diag.Message;
import clavail.base.source.Location;
import clavail.base.source.Name;
import clavail.frontend.sema.Context;
import clavail.frontend.sema.expressions.Assignments;
import clavail.frontend.sema.expressions.Conversions;
import clavail.frontend.sema.expressions.WrittenForm;
import clavail.frontend.syntax.Expression;
import clavail.frontend.tree.Expr;
import clavail.target.types.Scalar;
import clavail.target.types.Shape;
import clavail.target.types.Struct;
import clavail.target.types.Type;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** C99 6.7.8: one initializer, with its designators and elided braces. */
public final class Initializers {
  /** GNU's {@code [a ... b]} is spelled out element by element, so its span is bounded. */
  private static final long LONGEST_RANGE = 1 << 22;

  /** A position in the items of one pair of braces. */
  private final class Cursor {
    final Expression.Braces braces;
    final List<Expression> items;
    int index;
    boolean designatorsDone;
    @Nullable Expr checked;

    Cursor(Expression.Braces braces) {
      this.braces = braces;
      this.items = braces.items();
    }

    boolean hasNext() {
      return index < items.size();
    }

    Expression peek() {
      Expression item = items.get(index);
      return designatorsDone && item instanceof Expression.Designated designated
          ? designated.value()
          : item;
    }

    /** An item is checked once, though it may be tried against several levels of elided braces. */
    Expr peekChecked() {
      checked = checked != null ? checked : cx.expressions.check(peek());
      return checked;
    }

    void advance() {
      index++;
      designatorsDone = false;
      checked = null;
    }
  }

  private final Context cx;
  private final List<Expr> rejected = new ArrayList<>(0);

  /** The aggregates that stand in one place only, and so may be changed. */
  private @Nullable Set<Expr> unshared;

  /** How many elements the ranges so far stand for. */
  private long covered;

  /** How many needless pairs of braces are open around a scalar. */
  private int surplusBraces;

  public Initializers(Context cx) {
    this.cx = cx;
  }

  /** Converts an initializer to a type. Errors in it as a whole are reported at {@code at}. */
  public Expr check(Type type, Expression written, Location at) {
    if (type.isInvalid()) {
      return new Expr.Invalid(at, List.of(cx.expressions.check(written)));
    }
    Expr result =
        written instanceof Expression.Braces braces
            ? braced(type, braces)
            : plain(type, cx.expressions.check(written), at);
    if (rejected.isEmpty()) {
      return result;
    }
    rejected.add(result);
    return new Expr.Invalid(at, rejected);
  }

  /** An array of unknown size takes its length from its initializer. */
  public static Type completed(Type type, Expr initializer) {
    return type.shape() instanceof Shape.Array array
            && !type.isComplete()
            && initializer.type().shape() instanceof Shape.Array given
        ? Type.of(new Shape.Array(array.element(), given.length()))
        : type;
  }

  private Expr plain(Type type, Expr operand, Location at) {
    if (!(type.shape() instanceof Shape.Array array) || operand.type().isInvalid()) {
      Expr value = cx.assignments.convert(type, operand, Assignments.Action.INITIALIZE, at);
      Expr known =
          cx.body() == null && type.shape() instanceof Struct ? cx.folder.contents(value) : null;
      return known != null ? known : value;
    }
    if (isStringFor(array, operand)) {
      return string(array, (Expr.StringConstant) operand);
    }
    if (operand instanceof Expr.CompoundLiteral literal
        && Compatibility.compatibleShapes(type, literal.type())) {
      return literal.initializer();
    }
    return cx.fail(
        operand,
        at,
        InitializerMessage.ARRAY_NEEDS_LIST,
        isCharacter(array.element()) ? " or string literal" : "");
  }

  private static boolean isCharacter(Type type) {
    return type.shape() instanceof Scalar scalar && scalar.toUnsigned() == Scalar.UCHAR;
  }

  private static boolean isStringFor(Shape.Array array, Expr operand) {
    Type unit = operand.type().baseElement();
    // __func__ is an array, though it is kept as a string.
    return operand instanceof Expr.StringConstant
        && WrittenForm.firstByte(operand.at()) != '_'
        && (isCharacter(unit) ? isCharacter(array.element()) : unit.sameShape(array.element()));
  }

  private Expr string(Shape.Array array, Expr.StringConstant string) {
    long length = ((Shape.Array) string.type().shape()).length();
    if (array.length() >= 0 && length - 1 > array.length()) {
      cx.report(string.at(), InitializerMessage.STRING_TOO_LONG);
    }
    cx.warnings.initializers.string(array.length(), string);
    return string;
  }

  private Expr braced(Type type, Expression.Braces braces) {
    Cursor cursor = new Cursor(braces);
    boolean nested = cx.provenance.inBraces;
    cx.provenance.inBraces = WrittenForm.firstByte(braces.at()) == '{';
    Expr result = contents(type, braces.at(), cursor);
    cx.provenance.inBraces = nested;
    if (result instanceof Expr.Aggregate whole) {
      cx.warnings.initializers.braced(braces, whole);
    }
    if (cursor.hasNext() && rejected.isEmpty()) {
      String kind =
          type.isArray()
              ? result instanceof Expr.StringConstant ? "char array" : "array"
              : type.isVector()
                  ? "vector"
                  : type.shape() instanceof Struct struct
                      ? struct.isUnion() ? "union" : "struct"
                      : type.shape() instanceof Shape.Opaque ? "struct" : "scalar";
      Location at = WrittenForm.begin(cursor.peek());
      if (type.isVector() && cx.openCl()) {
        rejected.add(cx.fail(List.of(), at, InitializerMessage.EXCESS_COMPONENTS));
      } else {
        cx.report(at, InitializerMessage.EXCESS_ELEMENTS, kind);
      }
    }
    for (; cursor.hasNext(); cursor.advance()) {
      if ((cursor.peekChecked().type().isFunction()
                  ? cx.conversions.value(cursor.peekChecked())
                  : cursor.peekChecked())
              instanceof Expr.Invalid invalid
          && !isBraced(cursor.peek())) {
        rejected.add(invalid);
      }
    }
    return result;
  }

  private static boolean isBraced(Expression item) {
    return (item instanceof Expression.Designated designated ? designated.value() : item)
        instanceof Expression.Braces;
  }

  private Expr contents(Type type, Location at, Cursor cursor) {
    if (type.shape() instanceof Shape.Array array && startsWithString(array, cursor)) {
      return element(type, null, cursor);
    }
    if (type.isArray() || type.shape() instanceof Struct) {
      Expr.Aggregate whole = new Expr.Aggregate(at, type, new TreeMap<>());
      fill(whole, 0, cursor, true);
      long length = whole.elements().isEmpty() ? 0 : whole.elements().lastKey() + 1;
      return type.shape() instanceof Shape.Array array && array.length() < 0
          ? new Expr.Aggregate(
              at, Type.of(new Shape.Array(array.element(), length)), whole.elements())
          : whole;
    }
    if (type.shape() instanceof Shape.Atomic
        || (type.shape() instanceof Shape.Opaque(String name)
            && !name.startsWith("intel_")
            && !name.startsWith("__"))) {
      rejected.add(cx.fail(List.of(), at, InitializerMessage.BRACES_FOR_HANDLE, type));
      return rejected.getLast();
    }
    // Of further braces around a scalar, only the first item is looked at.
    for (Expression item :
        cursor.items.subList(
            0, Math.min(cursor.items.size(), surplusBraces > 0 ? 1 : Integer.MAX_VALUE))) {
      if (item instanceof Expression.Designated designated) {
        return reject(cursor, designated.at(), InitializerMessage.DESIGNATOR_FOR_SCALAR, type);
      }
    }
    if (type.shape() instanceof Shape.Vector vector) {
      return vector(type.unqualified(), vector, at, cursor);
    }
    if (type.shape() instanceof Shape.Complex(Scalar part) && cursor.items.size() > 1) {
      return new Expr.Other(
          at,
          type.unqualified(),
          "complex initializer",
          List.of(convert(part.type(), cursor), convert(part.type(), cursor)));
    }
    if (!cursor.hasNext()) {
      return cx.assignments.convert(
          type,
          new Expr.IntegerConstant(at, Scalar.INT.type(), 0),
          Assignments.Action.INITIALIZE,
          at);
    }
    if (cursor.peek() instanceof Expression.Braces inner) {
      cx.report(inner.at(), InitializerMessage.TOO_MANY_BRACES);
      cursor.advance();
      surplusBraces++;
      Expr value = braced(type, inner);
      surplusBraces--;
      return value;
    }
    return element(type, null, cursor);
  }

  private static boolean startsWithString(Shape.Array array, Cursor cursor) {
    return cursor.hasNext()
        && WrittenForm.bare(cursor.peek()) instanceof Expression.StringLiteral
        && isStringFor(array, cursor.peekChecked());
  }

  private Expr reject(Cursor cursor, Location at, Message message, Object... arguments) {
    Expr error = cx.fail(cursor.peekChecked(), at, message, arguments);
    rejected.add(error);
    cursor.advance();
    return error;
  }

  /** OpenCL C 6.1.6: every component is given, by scalars and smaller vectors. */
  private Expr vector(Type type, Shape.Vector vector, Location at, Cursor cursor) {
    List<Expr> parts = new ArrayList<>(vector.length());
    int lanes = 0;
    while (cursor.hasNext() && lanes < vector.length()) {
      Type part = cx.typeAttributes.components(type, 1);
      if (cursor.peek() instanceof Expression.Designated designated) {
        return reject(cursor, designated.at(), InitializerMessage.DESIGNATOR_FOR_SCALAR, type);
      }
      if (!(cursor.peek() instanceof Expression.Braces)
          && cursor.peekChecked().type().shape() instanceof Shape.Vector given) {
        if (cx.openCl()) {
          part =
              given.element() == vector.element()
                  ? cursor.peekChecked().type().unqualified()
                  : part;
        } else if (lanes == 0) {
          part = type;
        }
      }
      Expr value = convert(part, cursor);
      parts.add(value);
      lanes += Conversions.lanes(part);
    }
    if (cx.openCl() && lanes != 0 && lanes != vector.length() && rejected.isEmpty()) {
      rejected.add(
          cx.fail(
              List.of(),
              at,
              InitializerMessage.WRONG_COMPONENT_COUNT,
              lanes < vector.length() ? "few" : "many",
              vector.length(),
              lanes));
    }
    return new Expr.VectorOf(at, type, parts);
  }

  /**
   * Fills elements from {@code first} on. A designator belongs to the nearest written braces, so it
   * ends any level whose braces were left out.
   */
  private void fill(Expr.Aggregate whole, long first, Cursor cursor, boolean outermost) {
    long index = first;
    while (cursor.hasNext()) {
      if (cursor.peek() instanceof Expression.Designated designated) {
        if (!outermost) {
          return;
        }
        index = designate(whole, designated.path(), cursor);
        continue;
      }
      index = skipPadding(whole.type(), index);
      Type type = elementType(whole.type(), index);
      if (type == null) {
        return;
      }
      int before = cursor.index;
      Expression item = cursor.peek();
      Expr earlier = whole.elements().get(index);
      Overrides.warn(cx, earlier, type, item);
      Expr value = element(type, earlier, cursor);
      cx.warnings.initializers.element(cursor.braces, item, whole, index, value);
      set(whole, index, value);
      if (cursor.index == before) {
        reject(cursor, WrittenForm.begin(cursor.peek()), InitializerMessage.EMPTY_AGGREGATE);
      }
      index = after(whole.type(), index);
    }
  }

  private static long skipPadding(Type aggregate, long index) {
    List<Struct.Field> fields =
        aggregate.shape() instanceof Struct struct ? struct.fields() : List.of();
    long next = index;
    while (next < fields.size()
        && fields.get((int) next).name() == null
        && fields.get((int) next).isBitField()) {
      next++;
    }
    return next;
  }

  private static long after(Type aggregate, long index) {
    return aggregate.shape() instanceof Struct struct && struct.isUnion()
        ? struct.fields().size()
        : index + 1;
  }

  /** The type of an element or field; null past the last. */
  private static @Nullable Type elementType(Type aggregate, long index) {
    if (aggregate.shape() instanceof Shape.Array array) {
      return array.length() < 0 || index < array.length() ? array.element() : null;
    }
    List<Struct.Field> fields = ((Struct) aggregate.shape()).fields();
    return index < fields.size() ? fields.get((int) index).type() : null;
  }

  /** GNU C lets only a whole static object give its flexible array member elements. */
  void refuseFlexible(Expr.Aggregate whole) {
    if (whole.type().shape() instanceof Struct struct && !whole.elements().isEmpty()) {
      Struct.Field last = struct.fields().get(whole.elements().lastKey().intValue());
      Expr value = whole.elements().lastEntry().getValue();
      if (!last.type().isComplete()
          && !(value instanceof Expr.Aggregate given && given.elements().isEmpty())) {
        cx.report(value.at(), InitializerMessage.FLEXIBLE_INITIALIZED)
            .note(last.at(), InitializerMessage.FLEXIBLE_MEMBER, Objects.toString(last.name(), ""));
      }
    }
  }

  private void set(Expr.Aggregate whole, long index, Expr value) {
    if (value instanceof Expr.Aggregate inner) {
      refuseFlexible(inner);
    }
    if (whole.type().shape() instanceof Struct struct && struct.isUnion()) {
      whole.elements().clear();
    }
    whole.elements().put(index, value);
  }

  /** The value of one element, from one item or, where braces are elided, from several. */
  private Expr element(Type type, @Nullable Expr earlier, Cursor cursor) {
    boolean aggregate = type.isArray() || type.shape() instanceof Struct;
    if (cursor.peek() instanceof Expression.Braces
        || (!aggregate && (cx.openCl() || !type.isVector()))) {
      return convert(type, cursor);
    }
    Expr operand = cursor.peekChecked();
    boolean whole =
        type.shape() instanceof Shape.Array array
            ? isStringFor(array, operand)
            : operand.type().isVector() ? type.isVector() : operand.type().sameShape(type);
    if (whole || operand.type().isInvalid() || Conversions.isExtended(type)) {
      return convert(type, cursor);
    }
    if (type.shape() instanceof Shape.Vector vector) {
      return vector(type.unqualified(), vector, operand.at(), cursor);
    }
    // Without a designator, only what was written element by element is kept.
    boolean listed = earlier instanceof Expr.Aggregate old && !old.overlay();
    Expr.Aggregate inner = reopen(type, listed ? earlier : null, operand.at());
    fill(inner, 0, cursor, false);
    return inner;
  }

  /**
   * A range may have put one aggregate in many places, so such a one is copied before it changes.
   */
  private Expr.Aggregate reopen(Type type, @Nullable Expr earlier, Location at) {
    if (unshared == null) {
      unshared = Collections.newSetFromMap(new IdentityHashMap<>());
    }
    if (earlier instanceof Expr.Aggregate old && unshared.contains(old)) {
      return old;
    }
    Expr.Aggregate copy = new Expr.Aggregate(at, type, new TreeMap<>());
    if (earlier instanceof Expr.Aggregate old) {
      copy = new Expr.Aggregate(at, type, new TreeMap<>(old.elements()), old.overlay(), old.base());
      old.elements().values().forEach(unshared::remove);
    }
    unshared.add(copy);
    return copy;
  }

  /** Converts exactly one item. */
  private Expr convert(Type type, Cursor cursor) {
    Expression item = cursor.peek();
    Expr value;
    if (item instanceof Expression.Braces braces && !type.isInvalid()) {
      if (type.isScalar()) {
        cx.report(braces.at(), InitializerMessage.BRACED_SCALAR);
      }
      value = braced(type, braces);
    } else {
      value = plain(type, cursor.peekChecked(), WrittenForm.begin(item));
    }
    if (value.type().isInvalid()) {
      rejected.add(new Expr.Invalid(value.at(), List.of()));
    }
    cursor.advance();
    return value;
  }

  /** Follows a path into an aggregate, initializes from there on, and gives the next index. */
  private long designate(Expr.Aggregate whole, List<Expression.Designator> path, Cursor cursor) {
    Expression.Designator step = path.getFirst();
    List<Expression.Designator> rest = path.subList(1, path.size());
    long first;
    long last;
    if (step.field() == null) {
      first = index(whole.type(), step, Objects.requireNonNull(step.index()));
      last = step.last() == null || first < 0 ? first : index(whole.type(), step, step.last());
    } else {
      List<Struct.Field> fields = fields(whole.type(), step, step.field());
      first = fields.isEmpty() ? -1 : fields.getFirst().index();
      last = first;
      rest = fields.size() > 1 ? path : rest;
    }
    if (last >= 0 && (last < first || last - first > LONGEST_RANGE)) {
      cx.report(
          step.at(),
          InitializerMessage.BAD_DESIGNATOR_RANGE,
          first,
          last,
          last < first ? "empty" : "longer than the limit of " + LONGEST_RANGE);
      last = -1;
    }
    if (last < 0) {
      rejected.add(cursor.peekChecked());
      cursor.advance();
      return 0;
    }
    Overrides.warnOfOthers(cx, whole, first, last, step.at());
    long before = covered;
    Expr value = designated(whole, first, rest, cursor);
    if (last > first) {
      covered = before + Math.max(covered - before, 1) * (last - first + 1);
      if (covered > LONGEST_RANGE + 1) {
        if (rejected.isEmpty()) {
          rejected.add(
              cx.fail(List.of(), step.at(), InitializerMessage.RANGES_TOO_LONG, LONGEST_RANGE));
        }
        covered = LONGEST_RANGE + 1;
        return after(whole.type(), last);
      }
      if (unshared != null) {
        unshared.remove(value);
      }
    }
    for (long index = first; index <= last; index++) {
      set(whole, index, value);
    }
    return after(whole.type(), last);
  }

  private Expr designated(
      Expr.Aggregate whole, long index, List<Expression.Designator> path, Cursor cursor) {
    Type type = Objects.requireNonNull(elementType(whole.type(), index));
    // A flexible array member is given whole, by braces or a string.
    if (type.isArray()
        && !type.isComplete()
        && (!path.isEmpty()
            || !(cursor.peek() instanceof Expression.Designated item
                && (isBraced(item) || item.value() instanceof Expression.StringLiteral)))) {
      return reject(cursor, cursor.peek().at(), InitializerMessage.FLEXIBLE_INITIALIZED);
    }
    Expr earlier = whole.elements().get(index);
    if (!path.isEmpty()) {
      Location at = path.getFirst().at();
      if (earlier != null && !(earlier instanceof Expr.Aggregate)) {
        cx.mayWarn(at, "overriding a part of an earlier value");
      }
      Expr.Aggregate inner = reopen(type, Overrides.asList(whole, index, type, at), at);
      long next = designate(inner, path, cursor);
      if (rejected.isEmpty()) {
        fill(inner, next, cursor, false);
      }
      return inner;
    }
    cursor.designatorsDone = true;
    Overrides.warn(cx, earlier, type, cursor.peek());
    return element(type, earlier, cursor);
  }

  private List<Struct.Field> fields(Type type, Expression.Designator step, Name name) {
    if (!(type.shape() instanceof Struct struct)) {
      cx.report(step.at(), InitializerMessage.FIELD_OF_NON_STRUCT, type);
      return List.of();
    }
    List<Struct.Field> fields = struct.path(name);
    if (fields.isEmpty()) {
      cx.report(step.at(), InitializerMessage.NO_SUCH_FIELD, name, type);
    } else {
      cx.unavailable.use(step.at(), fields.getLast().at(), name);
    }
    return fields;
  }

  /** The index in an array designator; negative once an error has been reported. */
  private long index(Type type, Expression.Designator step, Expression written) {
    BigInteger index = cx.expressions.integerConstant(written);
    if (!(type.shape() instanceof Shape.Array array)) {
      cx.report(step.at(), InitializerMessage.INDEX_OF_NON_ARRAY, type);
    } else if (index == null) {
      return -1;
    } else if (index.signum() < 0) {
      cx.report(WrittenForm.begin(written), InitializerMessage.NEGATIVE_DESIGNATOR, index);
    } else if (index.bitLength() > 60
        || (array.length() >= 0 && index.longValue() >= array.length())) {
      cx.report(
          WrittenForm.begin(written),
          InitializerMessage.DESIGNATOR_OUT_OF_BOUNDS,
          index,
          array.length());
    } else {
      return index.longValue();
    }
    return -1;
  }
}
