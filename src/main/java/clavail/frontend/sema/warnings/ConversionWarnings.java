package clavail.frontend.sema.warnings;

import clavail.base.diag.Message;
import clavail.base.diag.SuspicionMessage;
import clavail.frontend.sema.FileState;
import clavail.frontend.sema.expressions.Constants;
import clavail.frontend.sema.expressions.Conversions;
import clavail.frontend.sema.expressions.WrittenForm;
import clavail.frontend.tree.Constant;
import clavail.frontend.tree.Expr;
import clavail.frontend.tree.Numbers;
import clavail.target.types.Enumeration;
import clavail.target.types.Scalar;
import clavail.target.types.Struct;
import clavail.target.types.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Objects;

/** Warnings about implicit conversions that change a constant, or mix up kinds of value. */
public final class ConversionWarnings {
  private final FileState file;
  private final Constants constants;
  private final ConditionWarnings conditions;
  private final PointerWarnings pointers;
  private final IntegerRanges ranges;

  ConversionWarnings(
      FileState file, Constants constants, ConditionWarnings conditions, PointerWarnings pointers) {
    this.file = file;
    this.constants = constants;
    this.conditions = conditions;
    this.pointers = pointers;
    this.ranges = new IntegerRanges(file);
  }

  /** Looks at a value that is assigned, passed, returned or used as an initializer. */
  public void assigned(Expr operand, Type to) {
    Expr value = Conversions.asWritten(operand);
    Type from = value.type();
    Scalar target = to.elementScalar();
    if (target == Scalar.BOOL) {
      conditions.toBool(value);
    }
    if (value instanceof Expr.Conditional choice && target != null) {
      int mark = file.runtimeWarningMark();
      assigned(Objects.requireNonNullElse(choice.then(), choice.condition()), to);
      file.dropRuntimeWarnings(mark, choice.condition(), false);
      mark = file.runtimeWarningMark();
      assigned(choice.otherwise(), to);
      file.dropRuntimeWarnings(mark, choice.condition(), true);
    } else if (to.isPointer()) {
      if (from.shape() == Scalar.BOOL && constants.isNullPointer(value)) {
        file.report(value.at(), SuspicionMessage.FALSE_AS_NULL, to);
      } else if (from.isInteger()
          && (!(value instanceof Expr.IntegerConstant)
              || Operands.isCharacter(value)
              || file.provenance.isEnumerator(value))
          && constants.isNullPointer(value)) {
        file.report(value.at(), SuspicionMessage.COMPUTED_NULL, to);
      }
    } else if (target == null) {
      return;
    } else if (target.isReal()) {
      toReal(operand, to);
    } else if (from.isReal()) {
      realToInteger(value, to, target);
    } else if (to.shape() instanceof Enumeration wanted) {
      Enumeration given = file.provenance.enumeration(value);
      if (given != null && EnumWarnings.differ(wanted, given)) {
        file.report(value.at(), SuspicionMessage.OTHER_ENUM, Type.of(given), to.unqualified());
      }
    } else if (from.shape() instanceof Scalar source
        && source.rank() > target.rank()
        && target != Scalar.BOOL) {
      narrowed(value, source, to, target);
    }
  }

  /** Looks at any pointer that is assigned or passed, even one that needs no conversion. */
  public void pointer(Expr value, Type to) {
    pointers.packed(value, to);
  }

  /** Looks at an operand that meets a vector, and is copied to each lane if it is a scalar. */
  public void widened(Expr operand, Type vector) {
    if (Objects.requireNonNull(vector.elementScalar()).isReal()) {
      toReal(operand, vector);
    }
  }

  public void toReal(Expr value, Type to) {
    BigInteger exact = value.type().isInteger() ? constants.strictInteger(value) : null;
    if (exact == null || exact.bitLength() <= 8) {
      return;
    }
    double rounded = Numbers.round(exact.doubleValue(), Objects.requireNonNull(to.elementScalar()));
    if (exact.bitLength() < Long.SIZE - 1 && (long) rounded == exact.longValue()) {
      return; // Spares most files the milliseconds that BigDecimal takes to start.
    }
    if (!Double.isFinite(rounded)) {
      changes(SuspicionMessage.INTEGER_ROUNDS, value, to, exact, rounded > 0 ? "+Inf" : "-Inf");
    } else if (!new BigDecimal(rounded).toBigInteger().equals(exact)) {
      changes(SuspicionMessage.INTEGER_ROUNDS, value, to, exact, new BigDecimal(rounded));
    }
  }

  static boolean isRealLiteral(Expr value) {
    return (value instanceof Expr.Unary negated ? negated.operand() : value)
        instanceof Expr.RealConstant;
  }

  static String spell(double real, Type type) {
    return type.shape() == Scalar.FLOAT ? Float.toString((float) real) : Double.toString(real);
  }

  private void realToInteger(Expr value, Type to, Scalar target) {
    if (!isRealLiteral(value)
        || !(file.folder.fold(value) instanceof Constant.Real(double real))
        || !Double.isFinite(real)) {
      return;
    }
    BigInteger whole = new BigDecimal(real).toBigInteger();
    boolean fits = ranges.of(to).holds(whole);
    if (!fits && target != Scalar.BOOL) {
      file.report(
          value.at(), SuspicionMessage.LITERAL_OUT_OF_RANGE, value.type(), to.unqualified());
    } else if (!fits
        || real != Math.rint(real)
        || (Double.compare(real, -0.0) == 0 && target != Scalar.BOOL)) {
      file.report(
          value.at(),
          SuspicionMessage.LITERAL_CHANGES,
          value.type(),
          to.unqualified(),
          spell(real, value.type()),
          target == Scalar.BOOL ? "true" : whole);
    }
  }

  private void narrowed(Expr value, Scalar source, Type to, Scalar target) {
    BigInteger exact = ranges.constant(value);
    if (exact == null) {
      return;
    }
    int needed = IntegerRanges.of(exact).width();
    int width = file.layout.width(target);
    // Filling the sign bit is taken for a bit pattern in hexadecimal, and in a table of bytes.
    boolean flipsSign =
        needed == width
            && exact.signum() > 0
            && !source.isUnsigned()
            && file.layout.isSigned(target)
            && !(Operands.isNumber(value) && WrittenForm.firstByte(value.at()) == '0')
            && !(target.rank() == Scalar.CHAR.rank() && file.provenance.inBraces);
    if (needed > width || flipsSign) {
      Numbers numbers = file.folder.numbers();
      BigInteger wrapped = numbers.exact(numbers.wrap(exact, target), target);
      changes(SuspicionMessage.CONSTANT_CHANGES, value, to, exact, wrapped);
    }
  }

  /** Looks at a value, not yet converted, that is stored in a member. */
  public void stored(Struct.Field field, Expr value) {
    BigInteger exact =
        field.bitWidth() > 0 && field.type().shape() != Scalar.BOOL ? ranges.constant(value) : null;
    // A negative number is taken for a bit pattern, as in flags = ~0.
    int width = field.bitWidth();
    if (exact == null
        || ranges.of(value.type()).width() <= width
        || (value instanceof Expr.Unary && exact.signum() < 0 && exact.bitLength() < width)) {
      return;
    }
    BigInteger kept = exact.mod(BigInteger.ONE.shiftLeft(width));
    if (!ranges.of(field.type()).nonNegative() && kept.testBit(width - 1)) {
      kept = kept.subtract(BigInteger.ONE.shiftLeft(width));
    }
    if (!kept.equals(exact)) {
      file.provenance.markReported(value);
      file.report(
          value.at(),
          width == 1 && exact.equals(BigInteger.ONE)
              ? SuspicionMessage.ONE_BIT_TRUNCATES
              : SuspicionMessage.BIT_FIELD_TRUNCATES,
          value.type(),
          exact,
          kept);
    }
  }

  private void changes(Message message, Expr value, Type to, Object before, Object after) {
    file.reportIfRun(
        file.provenance.caret(value), message, value.type(), to.unqualified(), before, after);
  }
}
