package clavail.frontend.sema.warnings;

import clavail.base.diag.Diagnostic;
import clavail.base.diag.SuspicionMessage;
import clavail.base.source.Location;
import clavail.frontend.sema.FileState;
import clavail.frontend.sema.expressions.BinaryOperators;
import clavail.frontend.sema.expressions.Constants;
import clavail.frontend.sema.expressions.Conversions;
import clavail.frontend.sema.expressions.WrittenForm;
import clavail.frontend.syntax.Expression;
import clavail.frontend.tree.Expr;
import clavail.frontend.tree.Numbers;
import clavail.frontend.tree.Variable;
import clavail.target.types.AddressSpace;
import clavail.target.types.Operator;
import clavail.target.types.Scalar;
import clavail.target.types.Shape;
import clavail.target.types.Struct;
import clavail.target.types.Type;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Warnings about pointers: those that are never null or always null, and strings as pointers. */
public final class PointerWarnings {
  private final FileState file;
  private final Constants constants;

  PointerWarnings(FileState file, Constants constants) {
    this.file = file;
    this.constants = constants;
  }

  /** An address that is never null: of what kind, and of what. */
  private record Address(String kind, String name) {}

  private static @Nullable Address address(Expr value) {
    Expr object = value instanceof Expr.AddressOf address ? address.operand() : value;
    String name = name(object);
    if (name == null || value.at().fromMacro()) {
      return null;
    }
    return value instanceof Expr.AddressOf
        ? new Address("address of", name)
        : value.type().isArray()
            ? new Address("array", name)
            : value.type().isFunction() ? new Address("function", name) : null;
  }

  /** A variable, a function or a chain of members, as written; null for what may be weak. */
  static @Nullable String name(Expr object) {
    return switch (object) {
      case Expr.VariableRef ref ->
          ref.variable().attributes().has("weak") ? null : ref.variable().name().toString();
      case Expr.FunctionRef ref ->
          ref.function().attributes().has("weak") ? null : ref.function().name().toString();
      case Expr.Member member ->
          (member.base() instanceof Expr.Dereference arrow
                  ? Objects.toString(name(Conversions.asWritten(arrow.pointer())), "...") + "->"
                  : Objects.toString(name(member.base()), "...") + ".")
              + member.field().name();
      default -> null;
    };
  }

  void alwaysTrue(Expr value) {
    Address address = address(value);
    if (address == null) {
      return;
    }
    if (value.type().isFunction()) {
      file.report(value.at(), SuspicionMessage.FUNCTION_ALWAYS_TRUE, address.name())
          .note(value.at(), SuspicionMessage.PREFIX_ADDRESS_OF);
    } else if (value instanceof Expr.AddressOf of) {
      file.report(of.operand().at(), SuspicionMessage.ADDRESS_ALWAYS_TRUE, address.name());
    } else {
      file.report(value.at(), SuspicionMessage.ALWAYS_TRUE, address.name());
    }
  }

  void comparison(Expression.Binary written, Expr left, Expr right) {
    if (left.type().isArithmetic() && right.type().isArithmetic()) {
      return;
    }
    Operator operator = written.operator();
    if (left.type().isArray()
        && right.type().isArray()
        && left instanceof Expr.VariableRef
        && right instanceof Expr.VariableRef
        && name(left) != null
        && name(right) != null
        && !Operands.areSame(left, right)
        && !left.at().fromMacro()
        && !right.at().fromMacro()) {
      file.reportIfEvaluated(
          written.at(),
          SuspicionMessage.ARRAY_COMPARISON,
          BinaryOperators.isOrdering(operator) ? "a constant" : operator == Operator.NOT_EQUAL);
    }
    if (BinaryOperators.isOrdering(operator)
        && !file.language.has("-fwrapv")
        && !left.at().fromMacro()) {
      int order = advances(left, right) ? 1 : advances(right, left) ? -1 : 0;
      // Only the tests for wrapping around are fixed; the offset may be zero.
      if (order != 0 && Numbers.holds(operator, order) == Numbers.holds(operator, 0)) {
        file.reportIfEvaluated(
            written.at(), SuspicionMessage.POINTER_NEVER_WRAPS, Numbers.holds(operator, 0));
      }
    }
    if (!comparedWith(written, left, right, written.right())) {
      comparedWith(written, right, left, written.left());
    }
  }

  /** Whether a sum is the pointer plus something unsigned. */
  private static boolean advances(Expr sum, Expr pointer) {
    return sum instanceof Expr.Binary(_, _, Operator operator, Expr a, Expr b)
        && operator == Operator.ADD
        && Operands.areSame(a.type().isPointer() ? a : b, pointer)
        && Conversions.asWritten(a.type().isPointer() ? b : a).type().shape()
            instanceof Scalar offset
        && offset.isUnsigned();
  }

  private boolean comparedWith(Expression.Binary test, Expr value, Expr other, Expression written) {
    boolean equal = test.operator() == Operator.EQUAL;
    if (!constants.isNullPointer(Operands.uncast(other))) {
      boolean string = Operands.uncast(value) instanceof Expr.StringConstant;
      if (string) {
        file.reportIfEvaluated(test.at(), SuspicionMessage.STRING_COMPARISON);
      }
      return string;
    }
    if (BinaryOperators.isOrdering(test.operator())) {
      return false;
    }
    if ((WrittenForm.bare(written) instanceof Expression.CharacterLiteral
            || other.type().shape() == Scalar.CHAR)
        && value.type().isPointer()) {
      file.report(other.at(), SuspicionMessage.POINTER_AND_CHARACTER, "(void *)0");
    }
    Address address = test.at().inMacro() ? null : address(value);
    if (address != null && constants.isNullPointer(other)) {
      Diagnostic warning =
          file.report(
              value.at(),
              SuspicionMessage.NEVER_NULL,
              address.kind(),
              address.name(),
              equal ? "" : "not ",
              !equal);
      if (value.type().isFunction()) {
        warning.note(value.at(), SuspicionMessage.PREFIX_ADDRESS_OF);
      }
    }
    return false;
  }

  void sum(Expression.Binary written, Expr left, Expr right) {
    boolean reversed = left.type().isInteger();
    Expr pointer = reversed ? right : left;
    Expr number = reversed ? left : right;
    Location at = written.at();
    if (written.operator() != Operator.ADD) {
      return;
    }
    if (pointer instanceof Expr.StringConstant) {
      file.report(at, SuspicionMessage.STRING_PLUS_INTEGER, number.type())
          .note(at, SuspicionMessage.USE_INDEXING);
    }
    if ((reversed ? written.left() : written.right()) instanceof Expression.CharacterLiteral
        && Objects.requireNonNullElse(pointer.type().pointee(), pointer.type().baseElement())
                .shape()
            instanceof Scalar unit
        && unit.rank() == Scalar.CHAR.rank()) {
      file.report(at, SuspicionMessage.STRING_PLUS_CHARACTER)
          .note(at, SuspicionMessage.USE_INDEXING);
    }
  }

  /** Looks at an object that is read or written. In OpenCL's address spaces, 0 may be in use. */
  public static void accessed(FileState file, Expr object) {
    if (object.type().space() == AddressSpace.NONE
        && object instanceof Expr.Dereference(Location at, Type type, Expr.Convert pointer)
        && !type.isVolatile()
        && Operands.uncast(pointer) instanceof Expr.IntegerConstant zero
        && zero.value() == 0
        && !at.equals(pointer.at())) {
      file.reportIfRun(at, SuspicionMessage.NULL_DEREFERENCE).note(at, SuspicionMessage.USE_TRAP);
    }
  }

  /** Warns of a pointer to a member of a packed struct that is passed on as if it were aligned. */
  void packed(Expr value, Type to) {
    if (!(value instanceof Expr.AddressOf(_, _, Expr.Member innermost)
        && to.shape() instanceof Shape.Pointer(Type wanted)
        && wanted.isComplete())) {
      return;
    }
    int alignment = file.layout.alignment(innermost.type());
    for (Expr link = innermost; link instanceof Expr.Member member; link = member.base()) {
      if (member.base().type().shape() instanceof Struct struct
          && struct.body() != null
          && (struct.body().packed() || member.field().packed())) {
        long offset = file.layout.placement(struct).bitOffsets().get(member.field().index()) / 8;
        int whole = file.layout.alignment(member.base().type());
        if ((offset % alignment != 0 || whole < alignment)
            && file.layout.alignment(wanted) > whole) {
          file.report(
              member.at(),
              SuspicionMessage.PACKED_ADDRESS,
              Objects.toString(member.field().name(), ""),
              Objects.toString(struct.linkageName(), ""));
          return;
        }
      }
    }
  }

  /** Warns of returning the address of a local variable, or of a part of one. */
  public void returned(Expr value) {
    Expr pointer = value;
    while (pointer instanceof Expr.Convert cast
        && (cast.kind() == Expr.Conversion.POINTER || cast.kind() == Expr.Conversion.NONE)) {
      pointer = cast.operand();
    }
    if (holder(pointer) instanceof Expr.VariableRef(Location at, _, Variable variable)
        && !variable.hasStaticAddress()) {
      file.report(
          at,
          SuspicionMessage.RETURNS_STACK_ADDRESS,
          variable.storage() == Variable.Storage.PARAMETER ? "parameter" : "local variable",
          variable.name());
    }
  }

  /** The whole object that a pointer points into, where the pointer is made on the spot. */
  private static @Nullable Expr holder(Expr pointer) {
    Expr object =
        switch (pointer) {
          case Expr.AddressOf address -> address.operand();
          case Expr.Convert decay when decay.kind() == Expr.Conversion.DECAY -> decay.operand();
          case Expr.Binary sum when sum.type().isPointer() && sum.operator() != Operator.COMMA ->
              holder(sum.left().type().isPointer() ? sum.left() : sum.right());
          default -> null;
        };
    while (object instanceof Expr.Member member) {
      object = member.base();
    }
    return object instanceof Expr.Dereference element ? holder(element.pointer()) : object;
  }
}
