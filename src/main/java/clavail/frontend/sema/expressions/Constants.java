package clavail.frontend.sema.expressions;

import clavail.base.diag.ExpressionMessage;
import clavail.base.diag.InitializerMessage;
import clavail.base.source.Location;
import clavail.frontend.sema.FileState;
import clavail.frontend.tree.Expr;
import clavail.target.types.Operator;
import clavail.target.types.Shape;
import clavail.target.types.Struct;
import clavail.target.types.Type;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Expressions that the language requires to be constant. */
public final class Constants {
  private final FileState file;

  public Constants(FileState file) {
    this.file = file;
  }

  /** The value of an integer constant expression; null once an error has been reported. */
  public @Nullable BigInteger integer(Expr value, Location at) {
    if (value.type().isInvalid()) {
      return null;
    }
    if (!value.type().isInteger()) {
      file.report(at, ExpressionMessage.CONSTANT_NOT_INTEGER, value.type());
      return null;
    }
    BigInteger exact = file.folder.exact(value);
    if (exact == null) {
      file.report(at, ExpressionMessage.NOT_INTEGER_CONSTANT);
    } else if (!isStrict(value)) {
      file.report(at, ExpressionMessage.FOLDED_CONSTANT);
    }
    return exact;
  }

  /** The value of what C99 6.6p6 calls an integer constant expression, with no GNU folding. */
  public @Nullable BigInteger strictInteger(Expr value) {
    return value.type().isInteger() && isStrict(value) ? file.folder.exact(value) : null;
  }

  private boolean isStrict(Expr expr) {
    return isStrict(expr, true);
  }

  /** A comma or a division by zero may stand only in an operand that is not evaluated. */
  private boolean isStrict(Expr expr, boolean evaluated) {
    return expr.type().isInteger()
        && switch (expr) {
          case Expr.IntegerConstant _ -> true;
          case Expr.BuiltinCall call -> file.folder.definedOnly().fold(call) != null;
          case Expr.VariableRef ref -> ref.variable().isIntegerConstant();
          case Expr.Convert cast ->
              (cast.explicit() && cast.operand() instanceof Expr.RealConstant real)
                  ? file.folder
                      .numbers()
                      .fits(real.value(), Objects.requireNonNull(cast.type().scalar()))
                  : cast.kind() != Expr.Conversion.BITS && isStrict(cast.operand(), evaluated);
          case Expr.Unary unary -> isStrict(unary.operand(), evaluated);
          case Expr.Binary binary -> isStrict(binary, evaluated);
          case Expr.Conditional choice -> isStrict(choice, evaluated);
          default -> false;
        };
  }

  private boolean isStrict(Expr.Binary binary, boolean evaluated) {
    Operator operator = binary.operator();
    if (!isStrict(binary.left(), evaluated) || (evaluated && operator == Operator.COMMA)) {
      return false;
    }
    if (operator.isLogical()) {
      return isStrict(binary.right(), evaluated)
          || (evaluated
              && Objects.equals(file.folder.truth(binary.left()), operator == Operator.OR)
              && isStrict(binary.right(), false));
    }
    boolean divides = evaluated && (operator == Operator.DIVIDE || operator == Operator.REMAINDER);
    return isStrict(binary.right(), evaluated) && !(divides && isUndefinedDivision(binary));
  }

  private boolean isUndefinedDivision(Expr.Binary division) {
    BigInteger divisor = file.folder.exact(division.right());
    if (divisor == null || divisor.bitLength() > 0) {
      return divisor == null;
    }
    int width = file.layout.width(Objects.requireNonNull(division.type().scalar()));
    return divisor.signum() == 0
        || BigInteger.ONE.shiftLeft(width - 1).negate().equals(file.folder.exact(division.left()));
  }

  private boolean isStrict(Expr.Conditional choice, boolean evaluated) {
    if (uncast(choice.condition()) instanceof Expr.BuiltinCall call
        && call.builtin().name().toString().equals("__builtin_constant_p")) {
      return file.folder.definedOnly().fold(choice) != null;
    }
    if (!isStrict(choice.condition(), evaluated)) {
      return false;
    }
    boolean first = Boolean.TRUE.equals(file.folder.truth(choice.condition()));
    return (choice.then() == null || isStrict(choice.then(), evaluated && first))
        && isStrict(choice.otherwise(), evaluated && !first);
  }

  /** C99 6.3.2.3p3: a constant zero, perhaps cast to a plain pointer to void. */
  public boolean isNullPointer(Expr value) {
    Type pointee = value.type().pointee();
    if (pointee == null) {
      return BigInteger.ZERO.equals(strictInteger(value));
    }
    return pointee.isVoid()
        && pointee.qualifiers() == 0
        && value instanceof Expr.Convert cast
        && cast.kind() == Expr.Conversion.NULL_POINTER
        && cast.operand().type().isInteger()
        && pointee.space() == file.dialect.defaultPointee();
  }

  /** The first part of an initializer that is not constant, or null if all of it is. */
  public @Nullable Expr firstVariablePart(Expr initializer) {
    return switch (initializer) {
      case Expr.IntegerConstant _, Expr.StringConstant _, Expr.Invalid _, Expr.BlockLiteral _ ->
          null;
      case Expr.Aggregate changed when changed.base() != null -> changed.base();
      case Expr.Aggregate aggregate -> firstVariablePart(aggregate.elements().values());
      case Expr.VectorOf vector -> firstVariablePart(vector.parts());
      case Expr.CompoundLiteral literal -> firstVariablePart(literal.initializer());
      case Expr.Convert load
          when load.operand() instanceof Expr.CompoundLiteral literal
              && load.kind() == Expr.Conversion.LOAD ->
          firstVariablePart(literal);
      case Expr.Convert cast
          when cast.kind() == Expr.Conversion.TO_ATOMIC || cast.kind() == Expr.Conversion.NONE ->
          firstVariablePart(cast.operand());
      case Expr.Convert cast when cast.operand() instanceof Expr.BlockLiteral -> null;
      case Expr.Convert zero
          when zero.type().shape().equals(Shape.Opaque.QUEUE)
              || zero.type().shape().equals(Shape.Opaque.EVENT) ->
          zero;
      // A label's address is fixed, and complex numbers are never folded.
      case Expr.Other other
          when other.operands().isEmpty() || other.what().equals("complex initializer") ->
          firstVariablePart(other.operands());
      case Expr.Convert cast when cast.type().shape() instanceof Shape.Complex ->
          firstVariablePart(cast.operand());
      case Expr.Binary sum when sum.type().shape() instanceof Shape.Complex ->
          firstVariablePart(List.of(sum.left(), sum.right()));
      case Expr.Convert load
          when load.type().shape() instanceof Shape.Block
              && load.operand() instanceof Expr.VariableRef ref
              && ref.variable().initializer() != null ->
          firstVariablePart(ref.variable().initializer());
      case Expr.Convert load
          when load.type().shape() instanceof Struct
              && load.operand() instanceof Expr.VariableRef ref
              && ref.variable().isFixed() ->
          null;
      default ->
          file.folder.fold(initializer) != null || isLabelDistance(initializer)
              ? null
              : initializer;
    };
  }

  /** GNU's {@code &&a - &&b}, which the assembler works out. */
  private static boolean isLabelDistance(Expr value) {
    return value.type().isInteger()
        && uncast(value) instanceof Expr.Binary difference
        && difference.operator() == Operator.SUBTRACT
        && isLabel(uncast(difference.left()))
        && isLabel(uncast(difference.right()));
  }

  private static boolean isLabel(Expr value) {
    return value instanceof Expr.Other other
        && other.type().isPointer()
        && other.operands().isEmpty();
  }

  private static Expr uncast(Expr value) {
    return value instanceof Expr.Convert cast && !cast.type().isReal()
        ? uncast(cast.operand())
        : value;
  }

  private @Nullable Expr firstVariablePart(Iterable<Expr> parts) {
    for (Expr part : parts) {
      Expr culprit = firstVariablePart(part);
      if (culprit != null) {
        return culprit;
      }
    }
    return null;
  }

  /** Reports an initializer that should be constant and is not. */
  public boolean requireConstant(Expr initializer) {
    Expr culprit = firstVariablePart(initializer);
    if (culprit != null) {
      file.report(culprit.at(), InitializerMessage.NOT_CONSTANT);
    }
    return culprit == null;
  }
}
