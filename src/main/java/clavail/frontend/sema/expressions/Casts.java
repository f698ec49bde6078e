package clavail.frontend.sema.expressions;

import clavail.base.diag.AttributeMessage;
import clavail.base.diag.DeclarationMessage;
import clavail.base.diag.ExpressionMessage;
import clavail.base.diag.InitializerMessage;
import clavail.base.diag.OpenClMessage;
import clavail.base.diag.SuspicionMessage;
import clavail.base.source.Location;
import clavail.frontend.sema.Context;
import clavail.frontend.sema.declarations.Compatibility;
import clavail.frontend.sema.declarations.Initializers;
import clavail.frontend.sema.declarations.Tags;
import clavail.frontend.sema.warnings.LocalNames;
import clavail.frontend.syntax.Expression;
import clavail.frontend.tree.Expr;
import clavail.target.types.AddressSpace;
import clavail.target.types.Scalar;
import clavail.target.types.Shape;
import clavail.target.types.Struct;
import clavail.target.types.Type;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** C99 6.5.4 and 6.5.2.5, and OpenCL C 6.1.6: casts, compound literals and vector literals. */
public final class Casts {
  private final Context cx;

  public Casts(Context cx) {
    this.cx = cx;
  }

  Expr check(Expression.Cast written) {
    Location at = written.at();
    Type type = cx.declarators.typeName(written.type());
    Expression operand = written.operand();
    if (type.isVector() && cx.openCl()) {
      if (operand instanceof Expression.Parenthesized parts) {
        return vectorLiteral(at, type.unqualified(), parts);
      }
      Expression primary = operand;
      for (Expression next = WrittenForm.postfixOperand(primary);
          next != null;
          next = WrittenForm.postfixOperand(primary)) {
        primary = next;
      }
      if (primary instanceof Expression.Parenthesized) {
        return cx.expressions.check(
            WrittenForm.rebase(operand, new Expression.Cast(at, written.type(), primary)));
      }
    }
    Expr value = cx.conversions.value(OverloadSets.choose(cx.expressions.check(operand), type));
    if (type.isVoid() && cx.diagnostics.wantsOptional()) {
      LocalNames.discarded(cx.scopes, operand);
    }
    return cast(at, type.unqualified(), alignedPointer(at, type, value));
  }

  /** Looks through the bool that Clang makes of __builtin_assume_aligned, as its code does. */
  private Expr alignedPointer(Location at, Type to, Expr value) {
    if (!(value instanceof Expr.Convert(_, _, _, Expr.BuiltinCall call, boolean explicit))
        || explicit
        || !call.builtin().name().toString().equals("__builtin_assume_aligned")) {
      return value;
    }
    Type wanted = to.pointee();
    boolean sameSpace =
        wanted != null && wanted.space() == Objects.requireNonNull(call.type().pointee()).space();
    // Clang's IR for any such cast is invalid. It has been seen to build only with 64 bits.
    if (!to.isVoid() && !(sameSpace && cx.layout.size(to) == Long.BYTES)) {
      cx.report(at, AttributeMessage.UNCHECKED_CODE, "this cast, on which Clang may crash");
    }
    return sameSpace || to.isInteger() ? call : value;
  }

  private Expr vectorLiteral(Location at, Type type, Expression.Parenthesized written) {
    List<Expression> parts = WrittenForm.commaSeparated(written.inner());
    if (parts.size() == 1) {
      Expr only = cx.expressions.value(parts.getFirst());
      Scalar element = ((Shape.Vector) type.shape()).element();
      // A scalar becomes an element first, so (int4)(true) is 1 where (int4)true is -1.
      boolean converts =
          only.type().isPointer()
              ? element.isInteger() && !Conversions.asWritten(only).type().isArray()
              : only.type().isArithmetic()
                  && (only.type().shape() == Scalar.BOOL || !Conversions.isExtended(type));
      return cast(at, type, converts ? cx.assignments.apply(element.type(), only) : only);
    }
    Expr literal =
        new Initializers(cx).check(type, new Expression.Braces(written.at(), parts, at), at);
    // It is a compound literal, which outside a function is constant even where it is not used.
    if (cx.body() == null
        && !cx.provenance.inParameters
        && !cx.constants.requireConstant(literal)) {
      return new Expr.Invalid(at, List.of(literal));
    }
    return literal instanceof Expr.VectorOf vector
        ? new Expr.VectorOf(at, type, vector.parts())
        : literal;
  }

  /** A vector literal with several parts is an object, which matters only to a few operators. */
  Expr asObject(Expr operand) {
    return operand instanceof Expr.VectorOf
        ? new Expr.CompoundLiteral(operand.at(), operand.type(), operand, cx.body() == null)
        : operand;
  }

  private Expr cast(Location at, Type to, Expr value) {
    Type from = value.type();
    if (to.isInvalid() || from.isInvalid()) {
      return new Expr.Invalid(at, List.of(value));
    }
    if (to.isVoid()) {
      return new Expr.Convert(at, to, Expr.Conversion.TO_VOID, value, true);
    }
    if (to.shape() instanceof Struct struct
        && struct.isUnion()
        && !from.sameShape(to)
        && to.isComplete()) {
      return toUnion(at, to, struct, value);
    }
    if (!isAllowed(at, to, value)) {
      return new Expr.Invalid(at, List.of(value));
    }
    // Even a constant keeps its cast in the tree, because warnings treat bare constants apart.
    if (to.isArithmetic() && from.isArithmetic() && !from.sameShape(to)) {
      return new Expr.Convert(at, to, Expr.Conversion.ARITHMETIC, value, true);
    }
    return !from.sameShape(to) && cx.assignments.apply(to, value) instanceof Expr.Convert made
        ? new Expr.Convert(at, to, made.kind(), made.operand(), true)
        : new Expr.Convert(at, to, Expr.Conversion.NONE, value, true);
  }

  private Expr toUnion(Location at, Type to, Struct union, Expr value) {
    for (Struct.Field field : union.fields()) {
      if (field.type().sameShape(value.type())) {
        return new Expr.Aggregate(at, to, new TreeMap<>(Map.of((long) field.index(), value)));
      }
    }
    return cx.fail(value, at, ExpressionMessage.NOT_IN_UNION, value.type());
  }

  private boolean isAllowed(Location at, Type target, Expr value) {
    Type to = target.shape() instanceof Shape.Atomic atomic ? atomic.value() : target;
    Type from = value.type();
    int errors = cx.diagnostics.errors();
    if (!to.isComplete()) {
      Tags.noteForward(cx.report(at, ExpressionMessage.CAST_TO_INCOMPLETE, to), to);
    } else if (!to.isScalar() && !to.isVector()) {
      checkNonScalar(at, to, value);
    } else if (!from.isScalar() && !from.isVector()) {
      cx.report(value.at(), ExpressionMessage.SCALAR_OPERAND_REQUIRED, from);
    } else if (to.isVector() || from.isVector()) {
      checkVectors(at, to, from);
    } else if (!to.isArithmetic() && from.isArithmetic() && !from.isInteger()) {
      cx.report(value.at(), ExpressionMessage.CANNOT_CAST_TO_POINTER, from);
    } else if (!from.isArithmetic() && to.isArithmetic() && !to.isInteger()) {
      cx.report(value.at(), ExpressionMessage.CANNOT_CAST_POINTER, to);
    } else if (cx.dialect.forbidsValue(to)) {
      cx.report(value.at(), OpenClMessage.CAST_TO_HALF, to);
    } else if (to.isPointer() || from.isPointer()) {
      checkPointers(at, to, value);
    }
    return errors == cx.diagnostics.errors();
  }

  private void checkNonScalar(Location at, Type to, Expr value) {
    BigInteger number =
        Shape.Opaque.EVENT.equals(to.shape()) ? cx.folder.definedOnly().exact(value) : null;
    if (number != null && number.signum() != 0) {
      cx.report(at, OpenClMessage.NON_ZERO_EVENT, number);
    } else if (number == null && !(to.shape() instanceof Struct && to.sameShape(value.type()))) {
      cx.report(at, ExpressionMessage.SCALAR_REQUIRED, to);
    }
  }

  private void checkVectors(Location at, Type to, Type from) {
    Type vector = to.isVector() ? to : from;
    Type other = to.isVector() ? from : to;
    if (Conversions.isExtended(to) && from.isVector()) {
      if (cx.openCl()
          ? !Compatibility.sameLanes((Shape.Vector) to.shape(), (Shape.Vector) from.shape())
          : !cx.conversions.sameBits(to, from)) {
        cx.report(at, ExpressionMessage.BAD_EXT_VECTOR_CAST, to, from);
      }
    } else if (Conversions.isExtended(to)
        ? !from.isArithmetic()
        : !other.isVector() && !other.isInteger()) {
      cx.report(at, ExpressionMessage.BAD_VECTOR_SCALAR_CAST, vector, other);
    } else if (!Conversions.isExtended(to) && !cx.conversions.sameBits(to, from)) {
      cx.report(
          at,
          ExpressionMessage.VECTOR_CAST_SIZE,
          vector,
          other.isVector() ? "" : "integer type ",
          other);
    }
  }

  private void checkPointers(Location at, Type to, Expr value) {
    Type from = value.type();
    if (to.shape() instanceof Shape.Pointer(Type wanted)
        && from.shape() instanceof Shape.Pointer(Type given)) {
      if (cx.openCl() && !cx.conversions.spacesOverlap(wanted, given)) {
        cx.report(
            at, InitializerMessage.CHANGES_ADDRESS_SPACE, "casting " + from + " to type " + to);
      } else if (cx.openCl()
          && wanted.shape() instanceof Shape.Pointer(Type a)
          && given.shape() instanceof Shape.Pointer(Type b)
          && a.space() != b.space()) {
        cx.report(
            at,
            InitializerMessage.DISCARDS_NESTED_QUALIFIERS,
            "casting " + from + " to type " + to);
      }
    } else if (to.isInteger()
        && to.shape() != Scalar.BOOL
        && cx.layout.size(to) < cx.layout.size(from)) {
      cx.report(
          at,
          Objects.requireNonNull(from.pointee()).isVoid()
              ? SuspicionMessage.VOID_POINTER_TO_SMALLER
              : SuspicionMessage.POINTER_TO_SMALLER,
          to,
          from);
    } else if (from.shape() instanceof Scalar
        && from.shape() != Scalar.BOOL
        && cx.layout.size(from) < cx.layout.size(to)
        && cx.constants.strictInteger(value) == null) {
      cx.report(
          at,
          Objects.requireNonNull(to.pointee()).isVoid()
              ? SuspicionMessage.SMALLER_TO_VOID_POINTER
              : SuspicionMessage.SMALLER_TO_POINTER,
          to,
          from);
    }
  }

  Expr compoundLiteral(Expression.CompoundLiteral written) {
    Location at = written.at();
    Type type = cx.declarators.typeName(written.type());
    boolean fileScope = cx.body() == null;
    if (type.shape() instanceof Shape.Array array
        ? array.length() == Shape.Array.VARIABLE
        : type.isFunction()) {
      type = cx.failType(at, InitializerMessage.BAD_LITERAL_TYPE, type);
    } else if (!type.isArray() && !type.isComplete()) {
      type = cx.failType(at, DeclarationMessage.INCOMPLETE_VARIABLE, type);
    } else if (!fileScope
        && type.space() != AddressSpace.NONE
        && type.space() != AddressSpace.PRIVATE) {
      type = cx.failType(at, InitializerMessage.LITERAL_WITH_ADDRESS_SPACE);
    }
    Expr initializer = new Initializers(cx).check(type, written.initializer(), at);
    if (initializer.type().isInvalid()
        || (fileScope && !cx.constants.requireConstant(initializer))) {
      return new Expr.Invalid(at, List.of(initializer));
    }
    return new Expr.CompoundLiteral(
        at, Initializers.completed(type, initializer), initializer, fileScope);
  }
}
