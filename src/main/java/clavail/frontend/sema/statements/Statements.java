package clavail.frontend.sema.statements;

import clavail.base.diag.ExpressionMessage;
import clavail.base.diag.Message;
import clavail.base.diag.StatementMessage;
import clavail.base.diag.SuspicionMessage;
import clavail.base.source.Location;
import clavail.base.source.Name;
import clavail.frontend.emitted.LiveCode;
import clavail.frontend.sema.Context;
import clavail.frontend.sema.expressions.Assignments;
import clavail.frontend.sema.expressions.WrittenForm;
import clavail.frontend.sema.warnings.ExtensionWarnings;
import clavail.frontend.sema.warnings.Operands;
import clavail.frontend.syntax.Expression;
import clavail.frontend.syntax.Statement;
import clavail.frontend.tree.Expr;
import clavail.frontend.tree.Stmt;
import clavail.frontend.tree.Symbol;
import clavail.target.types.Enumeration;
import clavail.target.types.KnownAttributes;
import clavail.target.types.Scalar;
import clavail.target.types.Shape;
import clavail.target.types.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Checks statements (C99 6.8). */
public final class Statements {
  private final Context cx;

  public Statements(Context cx) {
    this.cx = cx;
  }

  private FunctionBody body() {
    return Objects.requireNonNull(cx.body());
  }

  /** Checks a list of statements without opening a new scope for them. */
  public Stmt.Compound sequence(List<Statement> written) {
    List<Runnable> localLabels = declareLocalLabels(written);
    Labels.Region outer = body().labels.region();
    List<Stmt> items = new ArrayList<>(written.size());
    addAll(written, items);
    body().labels.leaveTo(outer);
    localLabels.forEach(Runnable::run);
    return new Stmt.Compound(items);
  }

  private void addAll(List<Statement> written, List<Stmt> items) {
    for (int i = 0; i < written.size(); i++) {
      Statement item = written.get(i);
      int mark = cx.runtimeWarningMark();
      if (item instanceof Statement.Declare declare) {
        items.addAll(cx.declarations.check(declare.declaration()));
      } else {
        items.add(check(item));
      }
      if (!items.isEmpty()) {
        body().hold(mark, items.getLast());
      }
      if (i > 0) {
        cx.warnings.statements.neighbours(written.get(i - 1), item);
      }
    }
  }

  private List<Runnable> declareLocalLabels(List<Statement> written) {
    List<Runnable> ends = new ArrayList<>(0);
    for (int i = 0;
        i < written.size() && written.get(i) instanceof Statement.LocalLabels local;
        i++) {
      for (Name name : local.labels()) {
        ends.add(body().labels.declareLocal(name, local.at()));
      }
    }
    return ends;
  }

  /** C99 6.8.4p3 and 6.8.5p5: a tag declared in a condition ends with its statement. */
  private Stmt check(Statement written) {
    if (cx.language.c() < 1999
        || !(written instanceof Statement.If
            || written instanceof Statement.Switch
            || written instanceof Statement.While
            || written instanceof Statement.DoWhile)) {
      return dispatch(written);
    }
    cx.scopes.enter();
    Stmt checked = dispatch(written);
    cx.scopes.leave(null);
    return checked;
  }

  private Stmt dispatch(Statement written) {
    return switch (written) {
      case Statement.Evaluate evaluate -> evaluate(evaluate.expression());
      case Statement.Compound compound -> scoped(compound.items());
      case Statement.If branch -> branch(branch);
      case Statement.Return exit -> exit(exit);
      case Statement.Case label -> caseLabel(label);
      case Statement.Break _ ->
          jump(
              body().loops > 0 || body().cases != null,
              written,
              new Stmt.Break(),
              StatementMessage.STRAY_BREAK);
      case Statement.For loop -> forLoop(loop);
      case Statement.While loop ->
          new Stmt.Loop(
              loopCondition(loop.condition(), loop.at()), null, loopBody(loop.body()), true);
      case Statement.DoWhile loop -> {
        Stmt body = loopBody(loop.body());
        yield new Stmt.Loop(loopCondition(loop.condition(), loop.at()), null, body, false);
      }
      case Statement.Switch choice -> choice(choice);
      case Statement.Continue _ ->
          jump(body().loops > 0, written, new Stmt.Continue(), StatementMessage.STRAY_CONTINUE);
      case Statement.Declare declare ->
          new Stmt.Compound(cx.declarations.check(declare.declaration()));
      case Statement.Labeled labeled ->
          new Stmt.Labeled(
              body().labels.define(labeled.label(), labeled.at(), cx.diagnostics),
              check(afterLabel(labeled)));
      case Statement.Goto jump ->
          new Stmt.Goto(body().labels.jump(jump.label().name(), jump.label().at(), jump.at()));
      case Statement.ComputedGoto jump -> {
        body().labels.computedJump(jump.at());
        yield new Stmt.ComputedGoto(
            cx.assignments.convert(
                Scalar.VOID.type().plus(Type.CONST).pointer(),
                cx.expressions.check(jump.target()),
                Assignments.Action.PASS,
                jump.at()));
      }
      case Statement.Attributed attributed ->
          new StatementAttributes(cx, body(), attributed).check(check(attributed.body()));
      case Statement.Asm asm -> new InlineAsm(cx, body(), asm).check();
      case Statement.Empty _, Statement.LocalLabels _, Statement.Invalid _ -> Stmt.EMPTY;
    };
  }

  private Stmt.Compound scoped(List<Statement> items) {
    int errors = cx.diagnostics.errors();
    cx.scopes.enter();
    Stmt.Compound compound = sequence(items);
    cx.scopes.leave(errors == cx.diagnostics.errors() ? cx.diagnostics : null);
    return compound;
  }

  private Stmt evaluate(Expression written) {
    return new Stmt.Evaluate(discarded(written));
  }

  private Expr discarded(Expression written) {
    Expr expr = cx.expressions.check(written);
    cx.warnings.syntax.discarded(written, expr);
    return cx.conversions.value(expr);
  }

  private Stmt jump(boolean allowed, Statement written, Stmt jump, Message otherwise) {
    if (!allowed) {
      cx.report(written.at(), otherwise);
    }
    return allowed ? jump : Stmt.EMPTY;
  }

  private Expr condition(Expression written, Location at) {
    Expr value = cx.expressions.value(written);
    if (!value.type().isScalar()) {
      return value.type().isInvalid()
          ? value
          : cx.fail(value, at, StatementMessage.CONDITION_NOT_SCALAR, value.type());
    }
    cx.warnings.syntax.condition(written, value);
    cx.warnings.conditions.tested(value);
    return value;
  }

  private Stmt branch(Statement.If written) {
    Expr condition = condition(written.condition(), written.at());
    Stmt then = guarded(written.then(), condition, false);
    if (written.otherwise() == null) {
      cx.warnings.statements.branch(written);
      return new Stmt.If(condition, then, null);
    }
    return new Stmt.If(condition, then, guarded(written.otherwise(), condition, true));
  }

  private Stmt guarded(Statement written, Expr condition, boolean skippedWhen) {
    int mark = cx.runtimeWarningMark();
    Stmt checked = check(written);
    cx.dropRuntimeWarnings(mark, condition, skippedWhen);
    return checked;
  }

  /** A statement expression in a loop's header may leave that loop. */
  private Expr loopCondition(Expression written, Location at) {
    body().loops++;
    Expr checked = condition(written, at);
    body().loops--;
    return checked;
  }

  private Stmt loopBody(Statement written) {
    body().loops++;
    Stmt checked = check(written);
    body().loops--;
    return checked;
  }

  private Stmt forLoop(Statement.For written) {
    int errors = cx.diagnostics.errors();
    cx.scopes.enter();
    Labels.Region outer = body().labels.region();
    Stmt start = written.start() == null ? Stmt.EMPTY : check(written.start());
    Expr condition =
        written.condition() == null ? null : loopCondition(written.condition(), written.at());
    body().loops++;
    Expr step = written.step() == null ? null : discarded(written.step());
    body().loops--;
    if (step == null
        && condition != null
        && new LiveCode(cx.folder).isEndless(new Stmt.Loop(condition, null, Stmt.EMPTY, true))) {
      // Clang emits what follows such a loop, unlike a while. A step tells the two apart.
      step = new Expr.IntegerConstant(written.at(), Scalar.INT.type(), 0);
    }
    Stmt.Loop loop = new Stmt.Loop(condition, step, loopBody(written.body()), true);
    cx.warnings.statements.forLoop(loop);
    body().labels.leaveTo(outer);
    cx.scopes.leave(errors == cx.diagnostics.errors() ? cx.diagnostics : null);
    return new Stmt.Compound(List.of(start, loop));
  }

  private Stmt choice(Statement.Switch written) {
    Expr given = cx.expressions.value(written.value());
    Expr value =
        given.type().isInteger()
            ? cx.conversions.promote(given)
            : given.type().isInvalid()
                ? given
                : cx.fail(given, written.at(), StatementMessage.SWITCH_NOT_INTEGER, given.type());
    if (Operands.isBoolean(given)) {
      cx.report(written.at(), SuspicionMessage.SWITCH_ON_BOOL);
    }
    Cases outer = body().cases;
    Cases cases = new Cases(cx, value);
    int errors = cx.diagnostics.errors();
    cases.region = body().labels.region();
    body().cases = cases;
    Stmt body = check(written.body());
    body().cases = outer;
    cx.warnings.statements.emptyBody(written, written.body(), "switch statement");
    if (!cases.fallthroughs.isEmpty() && cx.diagnostics.errors() == errors) {
      FallthroughMarks.check(cx, written.body(), cases.fallthroughs);
    }
    Long constant = cx.folder.integer(value);
    if (constant != null && errors == cx.diagnostics.errors()) {
      cases.checkConstant(constant);
    } else if (given.type().shape() instanceof Enumeration type
        && errors == cx.diagnostics.errors()
        && !type.members().isEmpty()) {
      cases.checkEnumeration(type, given.type(), given.at());
    }
    return new Stmt.Switch(value, body, cases.labels());
  }

  private Stmt caseLabel(Statement.Case written) {
    Labels.Region region = body().labels.region();
    Cases cases = body().cases;
    if (cases == null) {
      cx.report(
          written.at(), StatementMessage.STRAY_CASE, written.value() == null ? "default" : "case");
    } else if (region != null && !region.equals(cases.region)) {
      region.explain(cx.report(written.at(), StatementMessage.CASE_IN_REGION));
    }
    Stmt.CaseLabel label = cases == null ? null : cases.add(written);
    Stmt body = check(written.body());
    return label == null ? body : new Stmt.Case(label, body);
  }

  private static boolean isSameResult(Type a, Type b) {
    return a.sameShape(b) || a.isInvalid() || b.isInvalid();
  }

  private Stmt exit(Statement.Return written) {
    FunctionBody body = body();
    Location at = written.at();
    Expr operand = written.value() == null ? null : cx.expressions.check(written.value());
    if (body.deduces) {
      operand = operand == null ? null : cx.conversions.value(operand);
      Type given = operand == null ? Scalar.VOID.type() : operand.type();
      Type meant =
          written.value() != null
                  && WrittenForm.bare(written.value()) instanceof Expression.Identifier name
                  && cx.scopes.lookup(name.name()) instanceof Symbol.Enumerator constant
                  && constant.owner() != null
              ? Type.of(constant.owner())
              : given;
      if (body.result != null && !isSameResult(body.result, given) && !meant.equals(body.meant)) {
        cx.report(at, StatementMessage.BLOCK_RETURNS_DIFFER, given, body.result);
        return new Stmt.Return(operand);
      }
      body.result = body.result == null ? given : body.result;
      body.meant = meant;
    }
    Type result = Objects.requireNonNull(body.result);
    if (!body.isBlock() && body.function.attributes().has("noreturn")) {
      cx.report(at, SuspicionMessage.RETURN_IN_NORETURN, body.function.name());
    }
    String what = body.isBlock() ? "block" : "function '" + body.function.name() + "'";
    if (operand == null) {
      if (!result.isVoid() && !result.isInvalid()) {
        cx.report(at, StatementMessage.RETURN_NEEDS_VALUE, what);
      }
      return new Stmt.Return(null);
    }
    if (result.isVoid()) {
      Expr value = cx.conversions.value(operand);
      if (!value.type().isVoid() && !value.type().isInvalid()) {
        cx.report(at, StatementMessage.RETURN_HAS_VALUE, what);
      }
      return new Stmt.Compound(List.of(new Stmt.Evaluate(value), new Stmt.Return(null)));
    }
    Expr value =
        cx.assignments.convert(
            result,
            operand,
            Assignments.Action.RETURN,
            WrittenForm.begin(Objects.requireNonNull(written.value())));
    cx.warnings.pointers.returned(value);
    return new Stmt.Return(value);
  }

  private Statement afterLabel(Statement.Labeled labeled) {
    if (!labeled.attributes().isEmpty()
        && cx.attributes
            .check(labeled.attributes(), KnownAttributes.Place.LABEL, Type.INVALID)
            .has("unused")) {
      body().labels.use(labeled.label(), labeled.at());
    }
    return labeled.body();
  }

  /** GNU's {@code ({ ... })}, whose value is that of its last statement. */
  public Expr expression(Expression.StatementExpression written) {
    if (cx.body() == null) {
      return cx.fail(List.of(), written.at(), StatementMessage.STATEMENT_EXPRESSION_AT_FILE_SCOPE);
    }
    ExtensionWarnings.statementExpression(cx, written);
    List<Statement> all = written.body().items();
    Statement last = all.isEmpty() ? null : all.getLast();
    List<Stmt> items = new ArrayList<>();
    Labels labels = body().labels;
    List<Runnable> localLabels = declareLocalLabels(all);
    Labels.Region outer = labels.region();
    labels.enter(written.at(), null);
    cx.scopes.enter();
    addAll(all.subList(0, Math.max(all.size() - 1, 0)), items);
    while (last instanceof Statement.Labeled labeled) {
      items.add(
          new Stmt.Labeled(
              labels.define(labeled.label(), labeled.at(), cx.diagnostics), Stmt.EMPTY));
      last = afterLabel(labeled);
    }
    Expr value =
        last instanceof Statement.Evaluate evaluate
            ? cx.expressions.value(evaluate.expression())
            : null;
    if (value == null ? last != null : value.type().isVoid()) {
      items.add(value == null ? check(Objects.requireNonNull(last)) : new Stmt.Evaluate(value));
      value = null;
    }
    if (value != null && value.type().shape() instanceof Shape.Atomic) {
      value = cx.fail(value, value.at(), ExpressionMessage.SCALAR_OPERAND_REQUIRED, value.type());
    }
    cx.scopes.leave(cx.diagnostics.errors() == 0 ? cx.diagnostics : null);
    labels.leaveTo(outer);
    localLabels.forEach(Runnable::run);
    return new Expr.StatementValue(
        written.at(),
        value == null ? Scalar.VOID.type() : value.type(),
        new Stmt.Compound(items),
        value);
  }

  public Expr labelAddress(Expression.LabelAddress written) {
    if (cx.body() == null) {
      return cx.fail(List.of(), written.at(), StatementMessage.LABEL_OUTSIDE_FUNCTION);
    }
    body().labels.takeAddress(written.label(), written.at());
    return new Expr.Other(
        written.at(), Scalar.VOID.type().pointer(), "address of a label", List.of());
  }
}
