package clavail.frontend.sema.warnings;

import clavail.base.diag.Diagnostic;
import clavail.base.diag.Message;
import clavail.base.diag.SuspicionMessage;
import clavail.base.source.Location;
import clavail.frontend.sema.FileState;
import clavail.frontend.tree.Constant;
import clavail.frontend.tree.Expr;
import clavail.frontend.tree.Numbers;
import clavail.target.types.Operator;
import clavail.target.types.Scalar;
import clavail.target.types.Shape;
import clavail.target.types.Type;
import java.math.BigInteger;
import java.util.Locale;
import java.util.Objects;

/** Warnings about the values in valid code: constants that overflow, or lie out of bounds. */
public final class ValueWarnings {
  private final FileState file;

  ValueWarnings(FileState file) {
    this.file = file;
  }

  /** Only shallow expressions are folded for a warning, which keeps long chains linear. */
  private static boolean isCheap(Expr value) {
    return isShallow(value, 12);
  }

  private static boolean isShallow(Expr value, int depth) {
    if (value instanceof Expr.IntegerConstant) {
      return true;
    }
    if (value instanceof Expr.Convert cast) {
      return cast.operand() instanceof Expr.VariableRef ref
          ? ref.variable().isFixed()
          : depth > 0 && isShallow(cast.operand(), depth - 1);
    }
    if (value instanceof Expr.Binary binary) {
      return depth > 0
          && isShallow(binary.right(), depth - 1)
          && isShallow(binary.left(), depth - 1);
    }
    if (value instanceof Expr.Conditional choice) {
      return depth > 0 && isShallow(choice.condition(), depth - 1);
    }
    return value instanceof Expr.Unary unary && depth > 0 && isShallow(unary.operand(), depth - 1);
  }

  /** Looks at an operator that computes a number, alone or in a compound assignment. */
  public void arithmetic(Location at, Expr.Binary binary) {
    Operator operator = binary.operator();
    if (!(binary.left().type().shape() instanceof Scalar type) || !type.isInteger()) {
      return;
    }
    if (operator == Operator.DIVIDE || operator == Operator.REMAINDER) {
      if (isCheap(binary.right()) && Boolean.FALSE.equals(file.folder.truth(binary.right()))) {
        file.reportIfRun(
            at,
            SuspicionMessage.DIVISION_BY_ZERO,
            operator == Operator.DIVIDE ? "division" : "remainder");
      }
    } else if (operator.isShift()) {
      // OpenCL takes the count modulo the width.
      if (!file.openCl() && isCheap(binary.right())) {
        shift(at, binary, type);
      }
    } else if (operator.compareTo(Operator.SUBTRACT) <= 0
        && !type.isUnsigned()
        && isCheap(binary)) {
      BigInteger a = file.folder.exact(binary.left());
      BigInteger b = file.folder.exact(binary.right());
      BigInteger exact = a == null || b == null ? null : Numbers.unbounded(operator, a, b);
      if (exact != null && exact.bitLength() >= file.layout.width(type)) {
        String result = Message.grouped(file.folder.numbers().wrap(exact.longValue(), type));
        file.reportIfRun(at, SuspicionMessage.OVERFLOW, result, binary.type());
      }
    }
  }

  /** The most negative number has no opposite. */
  public void negation(Location at, Expr operand) {
    BigInteger value =
        operand instanceof Expr.Binary && isCheap(operand) ? file.folder.exact(operand) : null;
    if (value != null
        && operand.type().shape() instanceof Scalar type
        && !type.isUnsigned()
        && value.negate().bitLength() >= file.layout.width(type)) {
      file.reportIfRun(at, SuspicionMessage.OVERFLOW, Message.grouped(value), operand.type());
    }
  }

  private void shift(Location at, Expr.Binary shift, Scalar type) {
    Long count = file.folder.integer(shift.right());
    int width = file.layout.width(type);
    if (count == null) {
      return;
    }
    if (count < 0 || count >= width) {
      file.reportIfRun(
          at, count < 0 ? SuspicionMessage.NEGATIVE_SHIFT : SuspicionMessage.SHIFT_TOO_FAR);
    } else if (shift.operator() == Operator.SHIFT_LEFT
        && !type.isUnsigned()
        && !file.language.has("-fwrapv")
        && isCheap(shift.left())) {
      BigInteger value =
          Objects.requireNonNullElse(file.folder.exact(shift.left()), BigInteger.ZERO);
      BigInteger result = value.shiftLeft(count.intValue());
      if (value.signum() < 0) {
        file.reportIfRun(at, SuspicionMessage.NEGATIVE_SHIFTED);
      } else if (result.bitLength() > width) {
        file.report(
            at,
            SuspicionMessage.SHIFT_OVERFLOWS,
            result.toString(16).toUpperCase(Locale.ROOT),
            result.bitLength() + 1,
            shift.type(),
            width);
      }
    }
  }

  /** Warns of a case that the narrow type of a switch's value can never reach. */
  void caseLabel(Expr switched, Expr label) {
    if (switched.type().shape() instanceof Scalar type
        && type.isInteger()
        && label.type().shape() instanceof Scalar own
        && own.rank() > type.rank()
        && file.folder.fold(label) instanceof Constant.Int(long value)) {
      long kept = type == Scalar.BOOL ? value & 1 : file.folder.numbers().wrap(value, type);
      if (kept != value) {
        file.report(label.at(), SuspicionMessage.CASE_OVERFLOWS, value, kept);
      }
    }
  }

  /** Clang sees an array through casts, and knows where an address space ends. */
  private void pointerBounds(Expr pointer, Expr index, boolean addressOnly) {
    Type element = Objects.requireNonNull(pointer.type().pointee());
    Long position = file.folder.integer(index);
    if (position == null || !element.isComplete()) {
      return;
    }
    Type whole = Operands.uncast(pointer).type();
    double end = (position + (addressOnly ? 0.0 : 1.0)) * file.layout.size(element);
    boolean sized = whole.isArray() && whole.isComplete();
    if (sized
        ? position < 0 || end > file.layout.size(whole)
        : end >= Math.pow(2, 8.0 * file.layout.size(pointer.type()))) {
      file.mayWarn(index.at(), "this index");
    }
  }

  public void bounds(Expr array, Expr index, boolean addressOnly) {
    if (file.diagnostics.werror() && array.type().isPointer() && isCheap(index)) {
      pointerBounds(array, index, addressOnly);
    }
    if (!(array.type().shape() instanceof Shape.Array(Type _, long length))
        || length <= 0
        || !isCheap(index)) {
      return;
    }
    Long position = file.folder.integer(index);
    // A trailing array of one element is the old way to write a flexible member.
    if (position == null
        || (position >= 0 && position < length + (addressOnly ? 1 : 0))
        || (length == 1 && array instanceof Expr.Member)) {
      return;
    }
    Diagnostic warning =
        position < 0 && file.layout.isSigned(Objects.requireNonNull(index.type().scalar()))
            ? file.reportIfRun(array.at(), SuspicionMessage.INDEX_BEFORE_START, position)
            : file.reportIfRun(
                array.at(),
                SuspicionMessage.INDEX_PAST_END,
                Long.toUnsignedString(position),
                array.type());
    if (array instanceof Expr.VariableRef ref) {
      warning.note(
          ref.variable().declaredAt(), SuspicionMessage.ARRAY_DECLARED_HERE, ref.variable().name());
    } else if (array instanceof Expr.Member member && member.field().name() != null) {
      warning.note(
          member.field().at(), SuspicionMessage.ARRAY_DECLARED_HERE, member.field().name());
    }
  }
}
