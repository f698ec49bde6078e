package clavail.frontend.sema.warnings;

import clavail.base.diag.Diagnostic;
import clavail.base.diag.SuspicionMessage;
import clavail.base.source.Location;
import clavail.frontend.sema.FileState;
import clavail.frontend.sema.expressions.BinaryOperators;
import clavail.frontend.sema.expressions.Conversions;
import clavail.frontend.sema.expressions.WrittenForm;
import clavail.frontend.syntax.Expression;
import clavail.frontend.tree.Attributes;
import clavail.frontend.tree.Expr;
import clavail.target.types.Operator;
import clavail.target.types.Scalar;
import org.jspecify.annotations.Nullable;

/** Warnings about how valid code is written: doubtful precedence, and results that go unused. */
public final class SyntaxWarnings {
  private final FileState file;

  SyntaxWarnings(FileState file) {
    this.file = file;
  }

  /** Looks at an expression whose value is thrown away. */
  public void discarded(Expression written, Expr checked) {
    if (Operands.stores(checked)) {
      file.provenance.innerStores--;
      if (file.diagnostics.wantsOptional()) {
        LocalNames.discarded(file.scopes, written);
      }
    } else {
      // The stores of a list such as i++, j++ follow one another.
      for (Expr rest = checked;
          rest instanceof Expr.Binary comma && comma.operator() == Operator.COMMA;
          rest = comma.left()) {
        file.provenance.innerStores -=
            (Operands.stores(comma.left()) ? 1 : 0) + (Operands.stores(comma.right()) ? 1 : 0);
      }
      unused(written, checked);
    }
  }

  private void unused(Expression written, Expr checked) {
    if (checked instanceof Expr.Assign
        || checked instanceof Expr.Update
        || checked.type().isVoid()
        || checked.type().isInvalid()) {
      return;
    }
    Expression bare = WrittenForm.bare(written);
    Location at = WrittenForm.caret(bare);
    if (checked instanceof Expr.Call call && call.callee() instanceof Expr.FunctionRef ref) {
      unusedCall(at, ref.function().attributes());
    } else if (Conversions.asWritten(checked) instanceof Expr.BuiltinCall call) {
      if (call.builtin().attributes().indexOf('c') >= 0 && !at.inMacro()) {
        file.report(at, SuspicionMessage.IGNORED_PURE_RESULT, "const");
      }
    } else if (checked instanceof Expr.Binary done && bare instanceof Expression.Binary binary) {
      unusedBinary(at, binary, done);
    } else if (!at.inMacro() && isPlain(checked)) {
      file.reportIfRun(at, SuspicionMessage.UNUSED_VALUE);
    }
  }

  private void unusedCall(Location at, Attributes attributes) {
    if (attributes.has("warn_unused_result")) {
      file.report(at, SuspicionMessage.IGNORED_RESULT);
    } else if (!at.inMacro() && (attributes.has("pure") || attributes.has("const"))) {
      file.report(
          at, SuspicionMessage.IGNORED_PURE_RESULT, attributes.has("pure") ? "pure" : "const");
    }
  }

  private void unusedBinary(Location at, Expression.Binary written, Expr.Binary checked) {
    Operator operator = written.operator();
    if (operator == Operator.COMMA) {
      if (!Long.valueOf(0).equals(file.folder.integer(checked.right()))) {
        unused(written.right(), checked.right());
      }
    } else if (at.inMacro()) {
      return;
    } else if (operator.isComparison()) {
      Diagnostic warning =
          file.report(
              at,
              SuspicionMessage.UNUSED_COMPARISON,
              operator == Operator.EQUAL
                  ? "equality"
                  : operator == Operator.NOT_EQUAL ? "inequality" : "relational");
      if (operator == Operator.EQUAL && isAssignable(Conversions.asWritten(checked.left()))) {
        warning.note(at, SuspicionMessage.USE_ASSIGNMENT);
      }
    } else if (!operator.isLogical() || isPlain(checked.right())) {
      file.reportIfRun(at, SuspicionMessage.UNUSED_VALUE);
    }
  }

  private static boolean isAssignable(Expr operand) {
    return operand.isLvalue() && !operand.type().isConst();
  }

  /** Whether the outermost operation has no side effect, so that dropping its value is suspect. */
  private static boolean isPlain(Expr expr) {
    return switch (expr) {
      case Expr.Assign _,
          Expr.Update _,
          Expr.Call _,
          Expr.BuiltinCall _,
          Expr.StatementValue _,
          Expr.Other _ ->
          false;
      case Expr.Conditional choice ->
          isPlain(choice.otherwise()) && (choice.then() == null || isPlain(choice.then()));
      case Expr.Convert cast -> cast.explicit() || isPlain(cast.operand());
      case Expr.Binary binary ->
          !(binary.operator() == Operator.COMMA || binary.operator().isLogical())
              || isPlain(binary.right());
      default -> !expr.type().isVolatile();
    };
  }

  public void unusedLeftOfComma(Expression written, Expr checked) {
    if (file.diagnostics.wantsOptional()) {
      LocalNames.discarded(file.scopes, written);
    }
    if (Operands.stores(checked)) {
      return;
    }
    Expr last =
        checked instanceof Expr.Binary comma && comma.operator() == Operator.COMMA
            ? comma.right()
            : checked;
    if (!last.type().isVoid()
        && !last.type().isInvalid()
        && isPlain(last)
        && !(checked instanceof Expr.Binary
            && last instanceof Expr.IntegerConstant zero
            && zero.value() == 0)
        && !last.at().inMacro()) {
      Expression bare = WrittenForm.bare(written);
      file.reportIfRun(
          WrittenForm.caret(
              bare instanceof Expression.Binary comma && comma.operator() == Operator.COMMA
                  ? comma.right()
                  : bare),
          SuspicionMessage.UNUSED_LEFT_OPERAND);
    }
  }

  public void condition(Expression written, Expr value) {
    if (written instanceof Expression.Parenthesized(Location open, Expression.Binary test)
        && test.operator() == Operator.EQUAL
        && !open.fromMacro()
        && !test.at().fromMacro()
        && value instanceof Expr.Binary comparison
        && isAssignable(Conversions.asWritten(comparison.left()))) {
      file.report(test.at(), SuspicionMessage.EXTRA_PARENTHESES)
          .note(test.at(), SuspicionMessage.REMOVE_PARENTHESES)
          .note(test.at(), SuspicionMessage.USE_ASSIGNMENT);
    }
    if (written instanceof Expression.Assignment assignment
        && (assignment.operator() == null || assignment.operator() == Operator.BIT_OR)) {
      Location at = assignment.at();
      file.report(at, SuspicionMessage.ASSIGNMENT_AS_CONDITION)
          .note(at, SuspicionMessage.ADD_PARENTHESES, "assignment")
          .note(
              at,
              SuspicionMessage.USE_COMPARISON,
              assignment.operator() == null
                  ? "'==' to turn this assignment into an equality"
                  : "'!=' to turn this compound assignment into an inequality");
    }
  }

  void binary(Expression.Binary written, Expr.Binary checked) {
    Operator operator = written.operator();
    if (operator.isShift()) {
      shiftOfSum(operator, written.left());
      shiftOfSum(operator, written.right());
    } else if (Operands.isBitwise(operator)) {
      bitsOfComparison(written);
      if (operator == Operator.BIT_XOR) {
        xorAsPower(written, checked);
      } else if (operator == Operator.BIT_AND) {
        notOnLeft(written, checked, "bitwise operator");
      }
    } else if (operator.isComparison()) {
      if (written.left() instanceof Expression.Binary inner
          && BinaryOperators.isOrdering(inner.operator())
          && BinaryOperators.isOrdering(operator)) {
        file.report(
            written.at(),
            SuspicionMessage.CHAINED_COMPARISON,
            inner.operator().spelling(),
            operator.spelling());
      }
      notOnLeft(written, checked, "comparison");
    } else if (operator.isLogical()
        && !written.at().fromMacro()
        && checked.left().type().isInteger()
        && checked.left().type().shape() != Scalar.BOOL
        && !file.provenance.isEnumerator(checked.right())
        && !WrittenForm.caret(written.right()).fromMacro()) {
      constantOperand(written, file.folder.integer(checked.right()));
    }
  }

  private void notOnLeft(Expression.Binary written, Expr.Binary checked, String what) {
    if (written.left() instanceof Expression.Unary not
        && not.operator() == Operator.NOT
        && !Operands.isBoolean(checked.right())
        && Conversions.asWritten(checked.left()) instanceof Expr.Unary negated
        && !Operands.isBoolean(negated.operand())) {
      file.report(not.at(), SuspicionMessage.NOT_BEFORE_COMPARISON, what)
          .note(not.at(), SuspicionMessage.NOT_OF_COMPARISON, what)
          .note(not.at(), SuspicionMessage.NOT_OF_OPERAND);
    }
  }

  /** Warns of {@code 2 ^ 8} and {@code 10 ^ 3}, when both numbers are in decimal. */
  private void xorAsPower(Expression.Binary written, Expr.Binary checked) {
    if (!(written.left() instanceof Expression.NumberLiteral base)
        || !(written.right() instanceof Expression.NumberLiteral power)
        || written.at().fromMacro()
        || (base.at().fromMacro() && power.at().fromMacro())
        || base.spelling().bytes().length > 2
        || !base.spelling().toString().matches("2|10")
        || !power.spelling().toString().matches("0|[1-9][0-9]{0,8}")) {
      return;
    }
    boolean two = base.spelling().toString().equals("2");
    int exponent = Integer.parseInt(power.spelling().toString());
    if (two && exponent > 64) {
      return;
    }
    String meant =
        !two
            ? "'1e" + exponent + "'"
            : exponent < 31
                ? "'1 << " + exponent + "' (" + (1 << exponent) + ")"
                : exponent < 64 ? "'1LL << " + exponent + "'" : "exponentiation";
    file.report(
            written.at(),
            SuspicionMessage.XOR_AS_POWER,
            base.spelling() + " ^ " + exponent,
            String.valueOf(file.folder.integer(checked)),
            meant)
        .note(written.at(), SuspicionMessage.XOR_IN_HEX, two ? "2" : "A", exponent);
  }

  private void shiftOfSum(Operator shift, Expression operand) {
    if (operand instanceof Expression.Binary sum
        && (sum.operator() == Operator.ADD || sum.operator() == Operator.SUBTRACT)) {
      file.report(
              sum.at(),
              SuspicionMessage.SHIFT_PRECEDENCE,
              shift.spelling(),
              sum.operator().spelling())
          .note(
              sum.at(),
              SuspicionMessage.ADD_PARENTHESES,
              "'" + sum.operator().spelling() + "' expression");
    }
  }

  private void bitsOfComparison(Expression.Binary written) {
    Operator left =
        written.left() instanceof Expression.Binary inner ? inner.operator() : Operator.COMMA;
    Operator right =
        written.right() instanceof Expression.Binary inner ? inner.operator() : Operator.COMMA;
    // In a == b & c == d, the & is probably a deliberate && without a branch.
    if (left.isComparison() == right.isComparison()
        || Operands.isBitwise(left)
        || Operands.isBitwise(right)) {
      return;
    }
    String comparison = (left.isComparison() ? left : right).spelling();
    file.report(
            written.at(),
            SuspicionMessage.BITWISE_PRECEDENCE,
            written.operator().spelling(),
            comparison)
        .note(written.at(), SuspicionMessage.ADD_PARENTHESES, "'" + comparison + "' expression")
        .note(written.at(), SuspicionMessage.EVALUATE_FIRST, written.operator().spelling());
  }

  private void constantOperand(Expression.Binary written, @Nullable Long value) {
    if (value != null && value != 0 && value != 1) {
      String operator = written.operator().spelling();
      Diagnostic warning =
          file.report(written.at(), SuspicionMessage.CONSTANT_LOGICAL_OPERAND, operator)
              .note(written.at(), SuspicionMessage.USE_BITWISE, operator.substring(1));
      if (written.operator() == Operator.AND) {
        warning.note(written.at(), SuspicionMessage.REMOVE_CONSTANT);
      }
    }
  }

  private static boolean looksBoolean(Expr operand) {
    return switch (operand) {
      case Expr.Binary test -> test.operator().isComparison() || test.operator().isLogical();
      case Expr.Unary not -> not.operator() == Operator.NOT;
      default -> operand.type().shape() == Scalar.BOOL || operand.type().isPointer();
    };
  }

  /** Warns of {@code a + (b < c) ? d : e}. */
  void conditional(Expression.Conditional written, Expr condition) {
    if (written.condition() instanceof Expression.Binary sum
        && (sum.operator().compareTo(Operator.SHIFT_RIGHT) <= 0
            || sum.operator() == Operator.BIT_AND
            || sum.operator() == Operator.BIT_OR)
        && condition instanceof Expr.Binary checked
        && looksBoolean(Conversions.asWritten(checked.right()))) {
      file.report(
              written.at(),
              Operands.isBitwise(sum.operator())
                  ? SuspicionMessage.BITWISE_CONDITIONAL_PRECEDENCE
                  : SuspicionMessage.CONDITIONAL_PRECEDENCE,
              sum.operator().spelling())
          .note(
              written.at(),
              SuspicionMessage.ADD_PARENTHESES,
              "'" + sum.operator().spelling() + "' expression")
          .note(written.at(), SuspicionMessage.EVALUATE_FIRST, "'?:'");
    }
  }

  /** Finds {@code x =- 1}, where the sign touches the = and not its operand. */
  void signAfterEquals(Location equals, Expression.Unary sign) {
    Location at = sign.at();
    if ((sign.operator() == Operator.NEGATE || sign.operator() == Operator.PLUS)
        && !at.fromMacro()
        && !equals.fromMacro()
        && at.offset() == equals.offset() + 1
        && Character.isWhitespace(WrittenForm.firstByte(at.plus(1)))) {
      file.report(at, SuspicionMessage.MEANT_COMPOUND_ASSIGNMENT, sign.operator().spelling());
    }
  }
}
