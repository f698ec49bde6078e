package clavail.frontend.sema.warnings;

import clavail.base.diag.OptionalMessage;
import clavail.base.diag.SuspicionMessage;
import clavail.base.source.Location;
import clavail.frontend.sema.FileState;
import clavail.frontend.sema.expressions.BinaryOperators;
import clavail.frontend.sema.expressions.Constants;
import clavail.frontend.sema.expressions.Conversions;
import clavail.frontend.tree.Expr;
import clavail.frontend.tree.Numbers;
import clavail.target.types.Operator;
import clavail.target.types.Scalar;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Warnings about comparisons of numbers whose result is fixed, or whose signs differ. */
final class ComparisonWarnings {
  private final FileState file;
  private final Constants constants;
  private final IntegerRanges ranges;

  ComparisonWarnings(FileState file, Constants constants) {
    this.file = file;
    this.constants = constants;
    this.ranges = new IntegerRanges(file);
  }

  /** {@code left} and {@code right} are the operands before any conversion. */
  void check(Location at, Expr.Binary test, Expr left, Expr right) {
    Operator operator = test.operator();
    Scalar common = test.left().type().elementScalar();
    if (common != null && common.isReal()) {
      inexact(at, operator, left, right);
      inexact(at, operator, right, left);
      return;
    }
    if (left.isLvalue()
        && right.isLvalue()
        && Operands.areSame(left, right)
        && !left.at().fromMacro()
        && !right.at().fromMacro()) {
      file.reportIfEvaluated(at, SuspicionMessage.SELF_COMPARISON, Numbers.holds(operator, 0));
    }
    boolean fixed =
        test.left().type().isInteger()
            && (isFixed(at, operator, left, test.right(), 1)
                || isFixed(at, operator, right, test.left(), -1));
    if (file.diagnostics.wantsOptional() && common != null) {
      if (!fixed) {
        signs(at, test);
      }
      masked(at, test, left, right);
      masked(at, test, right, left);
    }
  }

  private void inexact(Location at, Operator operator, Expr other, Expr literal) {
    Expr narrow =
        other instanceof Expr.Convert cast && cast.type().sameShape(literal.type())
            ? cast.operand()
            : other;
    if (!BinaryOperators.isOrdering(operator)
        && literal instanceof Expr.RealConstant real
        && narrow.type().shape() instanceof Scalar type
        && type.isReal()
        && !(narrow instanceof Expr.RealConstant)
        && Numbers.round(real.value(), type) != real.value()) {
      file.report(
          at,
          SuspicionMessage.INEXACT_COMPARISON,
          operator == Operator.NOT_EQUAL,
          narrow.type().unqualified());
    }
  }

  /** Reports a constant that decides the comparison for every value of the other operand's type. */
  private boolean isFixed(Location at, Operator operator, Expr other, Expr constant, int side) {
    IntegerRanges.Range common = ranges.of(constant.type());
    boolean truthValue = Operands.isBoolean(other);
    IntegerRanges.Range range = truthValue ? IntegerRanges.Range.BOOLEAN : ranges.of(other.type());
    BigInteger value =
        range.width() < common.width() || file.diagnostics.wantsOptional()
            ? constants.strictInteger(constant)
            : null;
    if (value == null || constants.strictInteger(other) != null) {
      return false;
    }
    // Made unsigned, the negative values move to the top, and leave a hole in the middle.
    boolean splits = common.nonNegative() && !range.nonNegative();
    BigInteger lowest = splits ? BigInteger.ZERO : range.lowest();
    BigInteger highest = splits ? common.highest() : range.highest();
    boolean outside =
        !range.holds(value)
            && !(splits && range.holds(value.subtract(highest).subtract(BigInteger.ONE)));
    boolean result = Numbers.holds(operator, side * lowest.compareTo(value));
    if (BinaryOperators.isOrdering(operator)
        ? result != Numbers.holds(operator, side * highest.compareTo(value))
        : !outside) {
      return false;
    }
    if (!outside && (constant.at().fromMacro() || file.provenance.isEnumerator(constant))) {
      return false;
    }
    if (outside || truthValue) {
      file.reportIfRun(
          at,
          outside ? SuspicionMessage.OUT_OF_RANGE_COMPARISON : SuspicionMessage.BOOLEAN_COMPARISON,
          "constant " + value,
          truthValue && other.type().shape() != Scalar.BOOL
              ? "boolean expression"
              : "expression of type " + other.type(),
          result);
    }
    return true;
  }

  /** The operand, as written, that is signed although the comparison is unsigned. */
  private @Nullable Expr signedOperand(Expr.Binary test) {
    Scalar common = test.left().type().elementScalar();
    if (common == null || !common.isUnsigned()) {
      return null;
    }
    for (Expr operand : List.of(test.left(), test.right())) {
      Expr written = Conversions.asWritten(operand);
      Scalar type = written.type().elementScalar();
      if (type != null && file.layout.isSigned(type)) {
        return written;
      }
    }
    return null;
  }

  private void signs(Location at, Expr.Binary test) {
    Expr signed = signedOperand(test);
    if (signed == null
        || (constants.strictInteger(test.left()) != null
            && constants.strictInteger(test.right()) != null)) {
      return;
    }
    file.provenance.markMixedSigns(test);
    if (ranges.of(signed).nonNegative()) {
      return;
    }
    Expr left = Conversions.asWritten(test.left());
    Expr right = Conversions.asWritten(test.right());
    int common = ranges.of(test.left().type()).width();
    // A negative number becomes a huge one, which a narrow operand can never equal.
    if (BinaryOperators.isOrdering(test.operator())
        || Stream.of(left, right)
            .anyMatch(
                each ->
                    ranges.of(each.type()).nonNegative() && ranges.of(each).width() >= common)) {
      file.reportIfRun(at, OptionalMessage.SIGN_COMPARE, left.type(), right.type());
    }
  }

  /** Finds {@code (x & 8) == 4} and {@code (x | 4) == 3}. */
  private void masked(Location at, Expr.Binary test, Expr operand, Expr other) {
    if (BinaryOperators.isOrdering(test.operator()) || !(operand instanceof Expr.Binary bits)) {
      return;
    }
    Long wanted = Operands.literal(file, other);
    Long first = Operands.literal(file, bits.left());
    Long mask = first != null ? first : Operands.literal(file, bits.right());
    if (wanted != null
        && mask != null
        && (bits.operator() == Operator.BIT_AND
            ? (mask & wanted) != wanted
            : bits.operator() == Operator.BIT_OR && (mask | wanted) != wanted)
        && file.provenance.unevaluated == 0
        && !Operands.involvesMacro(test)) {
      file.report(at, OptionalMessage.BITS_ALWAYS, test.operator() == Operator.NOT_EQUAL);
    }
  }
}
