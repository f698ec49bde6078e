package clavail.frontend.sema.expressions;

import clavail.base.diag.ExpressionMessage;
import clavail.base.diag.OpenClMessage;
import clavail.base.diag.SuspicionMessage;
import clavail.base.source.Location;
import clavail.base.source.Name;
import clavail.frontend.sema.Context;
import clavail.frontend.sema.declarations.Compatibility;
import clavail.frontend.sema.declarations.DeclaratorResolver;
import clavail.frontend.sema.declarations.Tags;
import clavail.frontend.syntax.Expression;
import clavail.frontend.tree.Expr;
import clavail.target.types.Operator;
import clavail.target.types.Scalar;
import clavail.target.types.Shape;
import clavail.target.types.Struct;
import clavail.target.types.Type;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The expressions that ask about a type: sizeof and its kin, offsetof and _Generic. */
final class TypeQueries {
  private final Context cx;

  TypeQueries(Context cx) {
    this.cx = cx;
  }

  Expr measure(Expression.Measure written) {
    Location at = written.at();
    Expr operand = written.operand() == null ? null : cx.expressions.unevaluated(written.operand());
    Type type =
        operand != null
            ? operand.type()
            : cx.declarators.typeName(Objects.requireNonNull(written.type()));
    Expression.Measurement kind = written.kind();
    if (type.isInvalid()) {
      return new Expr.Invalid(at, List.of());
    }
    if (kind == Expression.Measurement.VEC_STEP || kind == Expression.Measurement.VECTOR_ELEMENTS) {
      if (operand != null) {
        cx.warnings.sizes.unevaluated(operand);
      }
      return lanes(at, type, kind == Expression.Measurement.VEC_STEP);
    }
    if (kind == Expression.Measurement.COUNTOF) {
      return length(at, type);
    }
    boolean size = kind == Expression.Measurement.SIZEOF;
    if (!size && operand != null && WrittenForm.firstByte(at.plus(1)) == 'A') {
      cx.report(at, SuspicionMessage.ALIGNOF_EXPRESSION); // __alignof takes either.
    }
    String word = size ? "sizeof" : "alignof";
    Location where = written.operand() == null ? at : written.operand().at();
    if (type.isVoid() && cx.openCl()) {
      return cx.fail(List.of(), where, OpenClMessage.MEASURES_VOID, word);
    }
    if (type.isVoid() || type.isFunction()) {
      cx.report(
          where, ExpressionMessage.MEASURES_NON_OBJECT, word, type.isVoid() ? "void" : "function");
      return count(at, size || type.isVoid() ? 1 : 4);
    }
    if (!(size ? type : type.baseElement()).isComplete()) {
      Tags.noteForward(cx.report(where, ExpressionMessage.MEASURES_INCOMPLETE, word, type), type);
      return new Expr.Invalid(at, List.of());
    }
    if (operand != null && Conversions.bitField(operand) != null) {
      return cx.fail(List.of(), where, ExpressionMessage.MEASURES_BIT_FIELD, word);
    }
    if (!size) {
      int declared =
          operand instanceof Expr.VariableRef ref ? ref.variable().attributes().alignment() : 0;
      return count(at, declared != 0 ? declared : cx.layout.alignment(type));
    }
    if (DeclaratorResolver.isVariableLength(type)) {
      return variableSize(at);
    }
    Expr bytes = count(at, cx.layout.size(type));
    cx.warnings.sizes.measured(bytes, type, operand);
    return bytes;
  }

  private Expr length(Location at, Type type) {
    if (!(type.shape() instanceof Shape.Array array)) {
      return cx.fail(List.of(), at, ExpressionMessage.COUNT_NEEDS_ARRAY, type);
    }
    if (array.length() == Shape.Array.VARIABLE) {
      return variableSize(at);
    }
    return type.isComplete()
        ? count(at, array.length())
        : cx.fail(List.of(), at, ExpressionMessage.MEASURES_INCOMPLETE, "_Countof", type);
  }

  private Expr variableSize(Location at) {
    return new Expr.Other(
        at, cx.layout.sizeType().type(), "size of a variable-length array", List.of(count(at, 0)));
  }

  private Expr lanes(Location at, Type type, boolean step) {
    int lanes = Conversions.lanes(type);
    if (!step) {
      return type.isVector()
          ? count(at, lanes)
          : cx.fail(List.of(), at, ExpressionMessage.ELEMENTS_NEEDS_VECTOR);
    }
    if (!type.isVector() && !type.isArithmetic() && !type.isVoid()) {
      return cx.fail(List.of(), at, OpenClMessage.BAD_VEC_STEP, type);
    }
    return count(at, lanes == 3 ? 4 : lanes);
  }

  private Expr count(Location at, long value) {
    return new Expr.IntegerConstant(at, cx.layout.sizeType().type(), value);
  }

  Expr offsetOf(Expression.OffsetOf written) {
    Location at = written.at();
    Type type = cx.declarators.typeName(written.type());
    Expr offset = count(at, 0);
    for (Expression.Designator step : written.path()) {
      Name name = step.field();
      if (type.isInvalid()) {
        return new Expr.Invalid(at, List.of());
      } else if (name == null) {
        if (!(type.shape() instanceof Shape.Array array)) {
          return cx.fail(List.of(), step.at(), ExpressionMessage.OFFSETOF_NEEDS, "array", type);
        }
        Expr index = cx.expressions.value(Objects.requireNonNull(step.index()));
        if (!index.type().isInteger()) {
          return index.type().isInvalid()
              ? index
              : cx.fail(index, index.at(), ExpressionMessage.SUBSCRIPT_NOT_INTEGER);
        }
        type = array.element();
        Expr bytes =
            cx.binary.combine(
                at,
                Operator.MULTIPLY,
                cx.conversions.arithmetic(index, offset.type()),
                count(at, cx.layout.size(type)));
        offset = cx.binary.combine(at, Operator.ADD, offset, bytes);
      } else if (!(type.shape() instanceof Struct struct)) {
        return cx.fail(
            List.of(), at, ExpressionMessage.OFFSETOF_NEEDS, "struct, union, or class", type);
      } else if (struct.body() == null) {
        Tags.noteForward(cx.report(at, ExpressionMessage.OFFSETOF_INCOMPLETE, type), type);
        return new Expr.Invalid(at, List.of());
      } else {
        List<Struct.Field> path = struct.path(name);
        if (path.isEmpty()) {
          return cx.fail(List.of(), at, ExpressionMessage.NO_MEMBER, name, Type.of(struct));
        }
        if (path.getLast().isBitField()) {
          cx.report(step.at(), ExpressionMessage.OFFSETOF_BIT_FIELD, name)
              .note(path.getLast().at(), ExpressionMessage.BIT_FIELD_HERE);
          return new Expr.Invalid(at, List.of());
        }
        for (Struct.Field field : path) {
          long bits = cx.layout.placement((Struct) type.shape()).bitOffsets().get(field.index());
          offset = cx.binary.combine(at, Operator.ADD, offset, count(at, bits / 8));
          type = field.type();
        }
      }
    }
    return offset;
  }

  Expr compatible(Expression.TypesCompatible written) {
    boolean same =
        Compatibility.compatibleShapes(
            cx.declarators.typeName(written.left()), cx.declarators.typeName(written.right()));
    return new Expr.IntegerConstant(written.at(), Scalar.INT.type(), same ? 1 : 0);
  }

  /** An operand that is never read need not be complete. */
  private Type valueType(Expr operand) {
    return operand.type().shape() instanceof Struct
        ? operand.type().unqualified()
        : cx.conversions.value(operand).type();
  }

  /** Picks the branch of a _Generic (C11 6.5.1.1). */
  Expr select(Expression.Generic written) {
    cx.mayWarn(written.at(), "this '_Generic'");
    Expression control = written.control();
    Type type =
        control != null
            ? valueType(cx.expressions.unevaluated(control))
            : cx.declarators.typeName(Objects.requireNonNull(written.controlType()));
    Expr chosen = null;
    Expr fallback = null;
    Location fallbackAt = null;
    Map<Type, Location> seen = new LinkedHashMap<>();
    for (Expression.Association association : written.associations()) {
      Type offered =
          association.type() == null ? null : cx.declarators.typeName(association.type());
      boolean matches =
          offered != null && chosen == null && Compatibility.compatible(offered, type);
      Expr value =
          matches
              ? cx.expressions.check(association.value())
              : cx.expressions.unevaluated(association.value());
      chosen = matches ? value : chosen;
      if (offered == null) {
        if (fallbackAt != null) {
          cx.report(association.at(), ExpressionMessage.SECOND_GENERIC_DEFAULT)
              .note(fallbackAt, ExpressionMessage.PREVIOUS_GENERIC_DEFAULT);
        }
        fallback = value;
        fallbackAt = association.at();
      } else if (offered.isFunction() && control != null) {
        cx.report(association.at(), ExpressionMessage.ASSOCIATION_NOT_OBJECT, offered);
      } else if (!offered.isInvalid()) {
        for (Map.Entry<Type, Location> entry : seen.entrySet()) {
          Type earlier = entry.getKey();
          if (Compatibility.compatible(earlier, offered)) {
            cx.report(association.at(), ExpressionMessage.DUPLICATE_ASSOCIATION, offered, earlier)
                .note(entry.getValue(), ExpressionMessage.PREVIOUS_ASSOCIATION, earlier);
          }
        }
        seen.putIfAbsent(offered, association.at());
      }
    }
    if (type.isInvalid()) {
      return new Expr.Invalid(written.at(), List.of());
    }
    if (chosen != null || fallback != null) {
      return chosen != null ? chosen : Objects.requireNonNull(fallback);
    }
    return cx.fail(
        List.of(),
        control == null ? written.at() : WrittenForm.begin(control),
        ExpressionMessage.NO_ASSOCIATION,
        type);
  }
}
