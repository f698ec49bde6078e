package clavail.frontend.sema.statements;

import clavail.base.diag.AttributeMessage;
import clavail.base.diag.ExpressionMessage;
import clavail.base.diag.StatementMessage;
import clavail.base.diag.TypeMessage;
import clavail.base.source.Location;
import clavail.frontend.sema.Context;
import clavail.frontend.sema.expressions.WrittenForm;
import clavail.frontend.sema.warnings.UnrollWarnings;
import clavail.frontend.syntax.Attribute;
import clavail.frontend.syntax.Expression;
import clavail.frontend.syntax.Statement;
import clavail.frontend.tree.Attributes;
import clavail.frontend.tree.Expr;
import clavail.frontend.tree.Stmt;
import clavail.target.types.KnownAttributes;
import clavail.target.types.Scalar;
import clavail.target.types.Shape;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The attributes and loop pragmas before one statement. */
final class StatementAttributes {
  private final Context cx;
  private final FunctionBody body;
  private final Statement.Attributed written;

  StatementAttributes(Context cx, FunctionBody body, Statement.Attributed written) {
    this.cx = cx;
    this.body = body;
    this.written = written;
  }

  /** Takes the statement, already checked, and gives it back. */
  Stmt check(Stmt statement) {
    for (Attribute attribute : written.attributes()) {
      String name = attribute.name();
      switch (name) {
        case "#pragma unroll" -> {
          List<Expression> count = attribute.arguments();
          unroll(attribute, count.isEmpty() ? null : loopCount(count.getFirst(), 0), statement);
        }
        case "#pragma unroll_and_jam" -> loopCount(attribute.arguments().getFirst(), 0);
        case "#pragma transform" -> UnrollWarnings.transformation(cx, attribute.at());
        case "#pragma" -> loopCount(attribute.arguments().getFirst(), 1);
        case "opencl_unroll_hint" -> unroll(attribute, loopHint(attribute), statement);
        case "code_align" -> loopHint(attribute);
        case "fallthrough", "assume" -> onEmpty(attribute);
        case "musttail" -> tailCall(attribute, statement);
        case "nomerge", "noinline", "always_inline", "suppress", "noconvergent", "annotate" -> {
          cx.attributeArguments.evaluate(attribute);
          cx.mayWarn(attribute.at(), "this '" + name + "' attribute");
        }
        case "likely", "unlikely" -> likelihood(attribute);
        default -> {
          if (KnownAttributes.has(name)) {
            cx.report(attribute.at(), AttributeMessage.ATTRIBUTE_MISPLACED, name, "a statement");
          } else {
            cx.attributeArguments.checkUnknown(attribute);
          }
        }
      }
    }
    return statement;
  }

  private void likelihood(Attribute attribute) {
    if (attribute.name().equals("unlikely")
        && written.attributes().stream().anyMatch(other -> other.name().equals("likely"))) {
      cx.report(attribute.at(), AttributeMessage.ATTRIBUTES_CONFLICT, "unlikely", "likely");
    }
  }

  /** A count below two turns unrolling off. */
  private void unroll(Attribute hint, @Nullable Long count, Stmt loop) {
    if (count == null || count > 1) {
      UnrollWarnings.check(cx, hint.at(), loop);
    }
  }

  /** Returns its count, if it has one. */
  private @Nullable Long loopHint(Attribute attribute) {
    Attributes.Entry hint = cx.attributeArguments.evaluate(attribute);
    Statement loop = written.body();
    while (loop instanceof Statement.Attributed hinted) {
      loop = hinted.body();
    }
    if (!(loop instanceof Statement.For
        || loop instanceof Statement.While
        || loop instanceof Statement.DoWhile)) {
      cx.report(
          attribute.at(),
          TypeMessage.WRONG_SUBJECT,
          attribute.name(),
          "'for', 'while', and 'do' statements");
    } else if (hint != null && !hint.numbers().isEmpty() && hint.numbers().getFirst() <= 0) {
      cx.report(
          attribute.at(),
          TypeMessage.ATTRIBUTE_NEEDS,
          attribute.name(),
          "a positive integral compile time constant expression");
    } else if (hint != null
        && attribute.name().equals("code_align")
        && (Long.bitCount(hint.numbers().getFirst()) != 1 || hint.numbers().getFirst() > 4096)) {
      cx.report(
          attribute.at(),
          TypeMessage.ATTRIBUTE_NEEDS,
          attribute.name(),
          "an integer argument which is a constant power of two between 1 and 4096 inclusive");
    }
    return hint == null || hint.numbers().isEmpty() ? null : hint.numbers().getFirst();
  }

  private void onEmpty(Attribute attribute) {
    if (!(written.body() instanceof Statement.Empty)) {
      cx.report(attribute.at(), TypeMessage.WRONG_SUBJECT, attribute.name(), "empty statements");
    } else if (cx.attributeArguments.evaluate(attribute) != null
        && attribute.name().equals("fallthrough")) {
      if (body.cases == null) {
        cx.report(attribute.at(), AttributeMessage.STRAY_FALLTHROUGH);
      } else {
        body.cases.fallthroughs.add(written);
      }
    }
  }

  private void tailCall(Attribute attribute, Stmt statement) {
    Expr value =
        switch (statement) {
          case Stmt.Return exit -> exit.value();
          case Stmt.Compound(List<Stmt> items)
              when !items.isEmpty() && items.getFirst() instanceof Stmt.Evaluate first ->
              first.expression();
          default -> null;
        };
    if (!(written.body() instanceof Statement.Return)) {
      cx.report(attribute.at(), TypeMessage.WRONG_SUBJECT, attribute.name(), "return statements");
    } else if (!(value instanceof Expr.Call call)) {
      cx.report(written.body().at(), AttributeMessage.TAIL_CALL_NEEDED);
    } else if (!Objects.requireNonNullElse(call.callee().type().pointee(), call.callee().type())
        .sameShape(body.function.type())) {
      cx.report(written.body().at(), AttributeMessage.TAIL_CALL_MISMATCH);
    } else if (call.callee() instanceof Expr.FunctionRef callee
        && callee.function().attributes().has("not_tail_called")) {
      cx.report(
          written.body().at(), AttributeMessage.TAIL_CALL_FORBIDDEN, callee.function().name());
    }
  }

  /** Checks and returns the count in a loop pragma, such as {@code #pragma unroll 4}. */
  private @Nullable Long loopCount(Expression count, int least) {
    Expr value = cx.expressions.value(count);
    Location at = WrittenForm.caret(count);
    Shape shape = value.type().shape();
    BigInteger number = cx.constants.strictInteger(value);
    if (value.type().isInvalid()) {
      return null;
    }
    if (!value.type().isInteger()
        || shape == Scalar.BOOL
        || shape == Scalar.CHAR
        || shape == Scalar.SCHAR
        || shape == Scalar.UCHAR) {
      cx.report(at, StatementMessage.LOOP_COUNT_TYPE, value.type());
    } else if (number == null) {
      cx.report(at, ExpressionMessage.NOT_INTEGER_CONSTANT);
    } else if (number.signum() < least) {
      cx.report(at, StatementMessage.NEGATIVE_LOOP_COUNT, number);
    } else if (number.bitLength() > 31) {
      cx.report(at, StatementMessage.LOOP_COUNT_TOO_LARGE, number);
    }
    return number == null ? null : number.longValue();
  }
}
