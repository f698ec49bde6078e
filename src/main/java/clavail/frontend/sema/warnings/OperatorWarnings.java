package clavail.frontend.sema.warnings;

import clavail.base.diag.Message;
import clavail.base.diag.OptionalMessage;
import clavail.base.diag.SuspicionMessage;
import clavail.base.source.Location;
import clavail.frontend.sema.FileState;
import clavail.frontend.sema.expressions.Constants;
import clavail.frontend.sema.expressions.Conversions;
import clavail.frontend.sema.expressions.WrittenForm;
import clavail.frontend.syntax.Expression;
import clavail.frontend.tree.Constant;
import clavail.frontend.tree.Expr;
import clavail.frontend.tree.Variable;
import clavail.target.types.Operator;
import clavail.target.types.Scalar;
import clavail.target.types.Shape;
import clavail.target.types.Type;
import java.util.List;
import java.util.stream.IntStream;

/** The optional warnings that need only one operator, as written and as checked. */
final class OperatorWarnings {
  private final FileState file;
  private final Constants constants;

  OperatorWarnings(FileState file, Constants constants) {
    this.file = file;
    this.constants = constants;
  }

  void check(Expression written, Expr checked) {
    switch (written) {
      case Expression.Binary binary when checked instanceof Expr.Binary done -> {
        precedence(binary, binary.left());
        precedence(binary, binary.right());
        bitwiseOnBools(done);
        nullArithmetic(binary.at(), done);
      }
      case Expression.Subscript subscript
          when checked instanceof Expr.Dereference(_, _, Expr.Binary sum) ->
          charSubscript(subscript, Conversions.asWritten(sum.right()));
      case Expression.Assignment assignment when checked instanceof Expr.Assign assign ->
          selfAssignment(assignment.at(), assign, assign.target(), assign.value());
      case Expression.Assignment assignment
          when checked instanceof Expr.Update update
              && (update.operator() == Operator.BIT_AND || update.operator() == Operator.BIT_OR) ->
          selfAssignment(assignment.at(), update, update.target(), update.value());
      case Expression.Unary unary
          when unary.operator() == Operator.COMPLEMENT
              && checked instanceof Expr.Unary done
              && Operands.isBoolean(done.operand()) ->
          file.report(unary.at(), OptionalMessage.COMPLEMENT_OF_BOOL);
      case Expression.Cast _ when checked instanceof Expr.Convert cast -> functionCast(cast);
      default -> {}
    }
  }

  private void precedence(Expression.Binary outer, Expression operand) {
    if (!(operand instanceof Expression.Binary inner) || outer.at().fromMacro()) {
      return;
    }
    Operator weak = outer.operator();
    Operator strong = inner.operator();
    Message message;
    if (weak == Operator.OR && strong == Operator.AND) {
      // In a || b && "why", the string labels an assertion and the grouping changes nothing.
      if (WrittenForm.bare(inner.left()) instanceof Expression.StringLiteral
          || (operand.equals(outer.right())
              && WrittenForm.bare(inner.right()) instanceof Expression.StringLiteral)) {
        return;
      }
      message = OptionalMessage.AND_WITHIN_OR;
    } else if (Operands.isBitwise(weak) && Operands.isBitwise(strong) && strong != weak) {
      message = OptionalMessage.BITS_WITHIN_BITS;
    } else {
      return;
    }
    file.report(inner.at(), message, strong.spelling(), weak.spelling())
        .note(
            inner.at(), SuspicionMessage.ADD_PARENTHESES, "'" + strong.spelling() + "' expression");
  }

  private void bitwiseOnBools(Expr.Binary binary) {
    if ((binary.operator() == Operator.BIT_AND || binary.operator() == Operator.BIT_OR)
        && Operands.isBoolean(binary.right())
        && Operands.mayHaveEffects(binary.right())
        && Operands.isBoolean(binary.left())
        && Operands.mayHaveEffects(binary.left())
        && file.provenance.unevaluated == 0) {
      file.report(binary.at(), OptionalMessage.BITWISE_ON_BOOLS, binary.operator().spelling())
          .note(binary.at(), OptionalMessage.CAST_OPERANDS);
    }
  }

  private void nullArithmetic(Location at, Expr.Binary binary) {
    Operator operator = binary.operator();
    if (operator != Operator.ADD && operator != Operator.SUBTRACT) {
      return;
    }
    for (Expr operand : List.of(binary.left(), binary.right())) {
      Type pointee = operand.type().pointee();
      if (pointee != null && constants.isNullPointer(Operands.uncast(operand))) {
        boolean bytes = pointee.shape() instanceof Scalar type && type.rank() == Scalar.CHAR.rank();
        file.report(
            at,
            !binary.type().isPointer()
                ? OptionalMessage.NULL_SUBTRACTION
                : bytes && operator == Operator.ADD
                    ? OptionalMessage.NULL_PLUS_INTEGER
                    : OptionalMessage.NULL_ARITHMETIC);
      }
    }
  }

  private void charSubscript(Expression.Subscript written, Expr index) {
    if (index.type().shape() == Scalar.CHAR
        && !(file.folder.fold(index) instanceof Constant.Int(long known) && known >= 0)) {
      file.report(written.at(), OptionalMessage.CHAR_SUBSCRIPT);
    }
  }

  private void selfAssignment(Location at, Expr whole, Expr left, Expr right) {
    Variable target = Operands.variable(left);
    if (target != null
        && target.equals(Operands.variable(right))
        && !target.type().isVolatile()
        && !at.fromMacro()
        && !Operands.involvesMacro(whole)
        && file.provenance.unevaluated == 0) {
      file.report(at, OptionalMessage.SELF_ASSIGNMENT, target.type());
    }
  }

  /** Types of one size are passed alike, and {@code void (*)(void)} stands for any function. */
  private void functionCast(Expr.Convert cast) {
    Type from = cast.operand().type();
    if (!(from.shape() instanceof Shape.Pointer(Type a)
            && a.shape() instanceof Shape.Signature given)
        || !(cast.type().shape() instanceof Shape.Pointer(Type b)
            && b.shape() instanceof Shape.Signature wanted)
        || isAnyFunction(given)
        || isAnyFunction(wanted)) {
      return;
    }
    int count = Math.min(given.parameters().size(), wanted.parameters().size());
    boolean fits = passAlike(given.result(), wanted.result());
    if (given.prototyped() && wanted.prototyped()) {
      fits &=
          (given.parameters().size() == count || wanted.variadic())
              && (wanted.parameters().size() == count || given.variadic())
              && IntStream.range(0, count)
                  .allMatch(i -> passAlike(given.parameters().get(i), wanted.parameters().get(i)));
    }
    if (!fits) {
      file.report(cast.at(), OptionalMessage.FUNCTION_CAST, from, cast.type());
    }
  }

  private static boolean isAnyFunction(Shape.Signature type) {
    return type.result().isVoid()
        && type.prototyped()
        && type.parameters().isEmpty()
        && !type.variadic();
  }

  private boolean passAlike(Type a, Type b) {
    return a.sameShape(b)
        || (a.isPointer() && b.isPointer())
        || (a.isInteger() && b.isInteger() && file.layout.size(a) == file.layout.size(b));
  }
}
