package clavail.frontend.sema.warnings;

import clavail.base.diag.Message;
import clavail.base.diag.OptionalMessage;
import clavail.base.diag.SuspicionMessage;
import clavail.base.source.Location;
import clavail.frontend.sema.FileState;
import clavail.frontend.sema.expressions.Conversions;
import clavail.frontend.sema.expressions.WrittenForm;
import clavail.frontend.tree.Constant;
import clavail.frontend.tree.Expr;
import clavail.frontend.tree.Numbers;
import clavail.target.types.Enumeration;
import clavail.target.types.Operator;
import clavail.target.types.Scalar;
import clavail.target.types.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Warnings about values that are taken as true or false, and are always one of the two. */
public final class ConditionWarnings {
  private final FileState file;
  private final PointerWarnings pointers;

  ConditionWarnings(FileState file, PointerWarnings pointers) {
    this.file = file;
    this.pointers = pointers;
  }

  /** Looks at a condition, or the operand of a logical operator. */
  public void tested(Expr value) {
    Expr written = Conversions.asWritten(value);
    toBool(written);
    if (!file.diagnostics.wantsOptional()) {
      return;
    }
    Type type = ImplicitConversions.shown(written.type());
    if (type.isVector() || (type.isReal() && !ConversionWarnings.isRealLiteral(written))) {
      file.report(
          file.provenance.caret(written),
          type.isVector() ? OptionalMessage.VECTOR_TO_SCALAR : OptionalMessage.REAL_TO_INTEGER,
          type,
          Scalar.BOOL.type());
    } else if (value instanceof Expr.Binary or
        && or.operator() == Operator.BIT_OR
        && isSpelledOut(or.left()) != isSpelledOut(or.right())
        && Boolean.TRUE.equals(
            file.folder.truth(isSpelledOut(or.left()) ? or.left() : or.right()))) {
      tautology(or, OptionalMessage.OR_ALWAYS_TRUE);
    }
  }

  void operands(Expr.Binary logic) {
    // A string after && is the usual way to label an assertion.
    for (Expr operand : List.of(logic.left(), logic.right())) {
      if (logic.operator() == Operator.OR
          || !(Conversions.asWritten(operand) instanceof Expr.StringConstant)) {
        tested(operand);
      }
      if (operand instanceof Expr.IntegerConstant constant
          && constant.value() >>> 1 != 0
          && file.provenance.isEnumerator(operand)) {
        file.report(operand.at(), OptionalMessage.ENUMERATOR_AS_BOOL);
      }
    }
    if (file.diagnostics.wantsOptional()) {
      contradiction(logic);
    }
  }

  void toBool(Expr value) {
    if (value instanceof Expr.StringConstant) {
      file.report(
          value.at(),
          OptionalMessage.STRING_TO_BOOL,
          ImplicitConversions.shown(value.type()),
          Scalar.BOOL.type());
    } else if (!value.type().isInteger()) {
      pointers.alwaysTrue(value);
    } else if (value instanceof Expr.Binary shift && shift.operator() == Operator.SHIFT_LEFT) {
      shifted(shift);
    } else if (value instanceof Expr.Conditional choice && choice.then() != null) {
      long a = bareNumber(choice.then());
      long b = bareNumber(choice.otherwise());
      if (a != 0 && b != 0 && (a != 1 || b != 1)) {
        file.report(value.at(), SuspicionMessage.CHOICE_ALWAYS_TRUE);
      }
    }
  }

  private void shifted(Expr.Binary shift) {
    Location at = file.provenance.caret(shift);
    Long left = literal(shift.left());
    Boolean truth = literal(shift.right()) == null ? null : file.folder.truth(shift);
    if (left != null && left == 0) {
      file.report(at, SuspicionMessage.SHIFT_ALWAYS, false);
    } else if (left != null && truth != null && !shift.at().fromMacro()) {
      file.report(at, SuspicionMessage.SHIFT_ALWAYS, truth);
    } else if (shift.type().shape() instanceof Scalar type && file.layout.isSigned(type)) {
      file.report(at, OptionalMessage.SHIFT_AS_BOOL);
    }
  }

  private @Nullable Long literal(Expr operand) {
    return Operands.literal(file, operand);
  }

  /** The value of an arm that is a number outside any parentheses; otherwise 0. */
  private long bareNumber(Expr arm) {
    Location at = arm.at();
    boolean enclosed = at.offset() > 0 && WrittenForm.firstByte(at.plus(-1)) == '(';
    return enclosed ? 0 : Objects.requireNonNullElse(literal(arm), 0L);
  }

  /** A comparison of something with a constant, turned so that the constant is on the right. */
  private record Bound(
      Expr subject, Operator operator, int side, BigDecimal value, @Nullable Enumeration owner) {
    boolean holds(BigDecimal sample) {
      return Numbers.holds(operator, side * sample.compareTo(value));
    }
  }

  private @Nullable Bound bound(Expr operand) {
    if (!(operand instanceof Expr.Binary test) || !test.operator().isComparison()) {
      return null;
    }
    boolean onRight = isSpelledOut(test.right());
    Expr constant = onRight ? test.right() : test.left();
    BigDecimal value = isSpelledOut(constant) ? exactly(constant) : null;
    return value == null
        ? null
        : new Bound(
            onRight ? test.left() : test.right(),
            test.operator(),
            onRight ? 1 : -1,
            value,
            file.provenance.isEnumerator(constant) ? file.provenance.enumeration(constant) : null);
  }

  private @Nullable BigDecimal exactly(Expr constant) {
    if (file.folder.fold(constant) instanceof Constant.Real(double real)) {
      return Double.isFinite(real)
              && ConversionWarnings.isRealLiteral(Conversions.asWritten(constant))
          ? new BigDecimal(real)
          : null;
    }
    BigInteger whole = file.folder.exact(constant);
    return whole == null ? null : new BigDecimal(whole);
  }

  private boolean isSpelledOut(Expr operand) {
    return literal(operand) != null
        || ConversionWarnings.isRealLiteral(Conversions.asWritten(operand))
        || Operands.isCharacter(operand)
        || file.provenance.isEnumerator(operand);
  }

  /** Finds {@code x || !x}, and {@code x < 1 && x > 2} by trying x at and around both bounds. */
  private void contradiction(Expr.Binary logic) {
    boolean or = logic.operator() == Operator.OR;
    if (negates(logic.left(), logic.right()) || negates(logic.right(), logic.left())) {
      tautology(logic, OptionalMessage.VALUE_AND_NEGATION, logic.operator().spelling(), or);
    }
    Bound a = bound(logic.left());
    Bound b = bound(logic.right());
    if (a == null
        || b == null
        || !Objects.equals(a.owner(), b.owner())
        || !Operands.areSame(a.subject(), b.subject())) {
      return;
    }
    Scalar type = Objects.requireNonNull(a.subject().type().scalar());
    BigDecimal step = type.isReal() ? BigDecimal.ONE.movePointLeft(330) : BigDecimal.ONE;
    List<BigDecimal> samples =
        Stream.of(a.value(), b.value())
            .flatMap(at -> Stream.of(at.subtract(step), at, at.add(step)))
            .filter(sample -> sample.signum() >= 0 || type.isReal() || file.layout.isSigned(type))
            .toList();
    if (samples.stream().map(a::holds).distinct().count() == 2
        && samples.stream().map(b::holds).distinct().count() == 2
        && samples.stream().allMatch(x -> a.holds(x) == or || b.holds(x) == or)) {
      tautology(logic, OptionalMessage.OVERLAP, or ? "" : "non-", or);
    }
  }

  private static boolean negates(Expr one, Expr other) {
    return one instanceof Expr.Unary not
        && not.operator() == Operator.NOT
        && Operands.areSame(not.operand(), other);
  }

  private void tautology(Expr.Binary whole, Message message, Object... arguments) {
    if (!Operands.involvesMacro(whole) && file.body() != null && file.provenance.unevaluated == 0) {
      file.report(file.provenance.caret(whole), message, arguments);
    }
  }
}
