package clavail.frontend.emitted;

import clavail.frontend.tree.Expr;
import clavail.frontend.tree.Folder;
import clavail.target.types.Operator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Clang does not evaluate a while's condition. It generates the code, and leaves out the loop's
 * exit if that code comes out as the constant true. So {@code (i++, 1)} counts, and a variable that
 * is {@code constant} but not {@code const} does not: it is loaded.
 */
final class FoldedTests {
  private FoldedTests() {}

  static boolean isTrue(Expr condition, LiveCode live) {
    Expr value = residue(condition, live);
    return value != null
        && !LiveCode.hasLabel(condition)
        && Boolean.TRUE.equals(new Folder(live.folder().layout()).truth(value));
  }

  /** An expression for the value alone, if generating its code gives a constant; otherwise null. */
  private static @Nullable Expr residue(Expr value, LiveCode live) {
    return switch (value) {
      case Expr.IntegerConstant _, Expr.RealConstant _ -> value;
      case Expr.BuiltinCall _ -> live.folds(value) ? value : null;
      case Expr.Convert convert -> converted(convert, live);
      case Expr.Assign assign ->
          assign.target().type().isVolatile() || assign.target() instanceof Expr.Member
              ? null
              : residue(assign.value(), live);
      case Expr.Unary unary -> {
        Expr operand = residue(unary.operand(), live);
        yield operand == null
            ? null
            : new Expr.Unary(unary.at(), unary.type(), unary.operator(), operand);
      }
      case Expr.Binary binary -> combined(binary, live);
      case Expr.Conditional choice -> {
        Boolean first = choice.type().isArithmetic() ? live.truth(choice.condition()) : null;
        yield first == null
            ? null
            : residue(
                first
                    ? Objects.requireNonNullElse(choice.then(), choice.condition())
                    : choice.otherwise(),
                live);
      }
      default -> null;
    };
  }

  private static @Nullable Expr converted(Expr.Convert convert, LiveCode live) {
    if (convert.kind() == Expr.Conversion.LOAD) {
      boolean replaced =
          convert.operand() instanceof Expr.VariableRef ref
              ? ref.variable().type().isConst()
              : convert.operand() instanceof Expr.Member && convert.type().isInteger();
      return replaced && live.folds(convert) ? convert : null;
    }
    Expr operand = residue(convert.operand(), live);
    Expr result =
        operand == null
            ? null
            : new Expr.Convert(convert.at(), convert.type(), convert.kind(), operand, true);
    // Here and in a division, an overflow gives poison. Elsewhere it wraps.
    return result != null && convert.operand().type().isReal() && !live.folds(result)
        ? null
        : result;
  }

  private static @Nullable Expr combined(Expr.Binary binary, LiveCode live) {
    Operator operator = binary.operator();
    if (operator == Operator.COMMA) {
      return residue(binary.right(), live);
    }
    Expr left = binary.left();
    if (LiveOperands.isShortCircuit(binary)) {
      Boolean first = left.type().isInteger() ? live.truth(left) : null;
      if (first == null || first == (operator == Operator.OR)) {
        return first == null ? null : binary;
      }
    } else {
      left = residue(left, live);
    }
    Expr right = residue(binary.right(), live);
    Expr result =
        left == null || right == null
            ? null
            : new Expr.Binary(binary.at(), binary.type(), operator, left, right);
    boolean divides =
        binary.type().isInteger()
            && (operator == Operator.DIVIDE || operator == Operator.REMAINDER);
    return result != null && divides && !live.folds(result) ? null : result;
  }
}
