package clavail.ir;

import clavail.frontend.emitted.LiveCode;
import clavail.frontend.tree.Expr;
import clavail.frontend.tree.Stmt;
import clavail.frontend.tree.Variable;
import clavail.ir.text.Code;
import clavail.ir.text.Value;
import clavail.target.types.Scalar;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Statements and their control flow. {@link LiveCode} says what to leave out. */
final class StatementEmitter {
  private final FunctionState frame;
  private final Code code;
  private final LiveCode live;
  private final Consumer<@Nullable Expr> returns;
  private final IdentityHashMap<Object, Code.Block> labels = new IdentityHashMap<>();
  private Code.@Nullable Block breakTarget;
  private Code.@Nullable Block continueTarget;

  StatementEmitter(FunctionState frame, Consumer<@Nullable Expr> returns) {
    this.frame = frame;
    this.code = frame.code;
    this.live = frame.unit.live();
    this.returns = returns;
  }

  void emit(Stmt statement) {
    // Blocks, declarations and labels matter to later code even where control cannot fall in.
    boolean alwaysEntered =
        statement instanceof Stmt.Compound
            || statement instanceof Stmt.Declare
            || statement instanceof Stmt.Labeled
            || statement instanceof Stmt.Case;
    if (!alwaysEntered) {
      if (!LiveCode.isEmitted(statement, code.isReachable())) {
        return;
      }
      code.current();
    }
    switch (statement) {
      case Stmt.Evaluate evaluate -> {
        frame.expressions.discard(evaluate.expression());
        if (LiveCode.neverReturns(evaluate.expression())) {
          code.terminate("unreachable");
        }
      }
      case Stmt.Compound compound -> compound.items().forEach(this::emit);
      case Stmt.Declare declare -> declare(declare);
      case Stmt.If branch -> branch(branch);
      case Stmt.Loop loop -> loop(loop);
      case Stmt.Return leave -> returns.accept(leave.value());
      case Stmt.Switch choice -> choice(choice);
      case Stmt.Case entry -> {
        // The cases of a switch on a constant have no blocks.
        Code.Block block = labels.get(entry.label());
        if (block != null) {
          code.begin(block);
        }
        emit(entry.body());
      }
      case Stmt.Labeled labeled -> {
        code.begin(label(labeled.label()));
        emit(labeled.body());
      }
      case Stmt.Break _ -> code.jump(Objects.requireNonNull(breakTarget));
      case Stmt.Continue _ -> code.jump(Objects.requireNonNull(continueTarget));
      case Stmt.Goto jump -> code.jump(label(jump.label()));
      case Stmt.Asm asm -> new InlineAssembly(frame, asm).emit();
      case Stmt.ComputedGoto jump -> {
        frame.at = jump.target().at();
        throw new Unsupported("computed goto");
      }
    }
  }

  private Code.Block label(Stmt.Label label) {
    return labels.computeIfAbsent(label, _ -> code.block("goto.label"));
  }

  private void declare(Stmt.Declare declare) {
    Variable variable = declare.variable();
    frame.at = variable.declaredAt();
    if (!declare.lengths().isEmpty()) {
      throw new Unsupported("variable-length array");
    }
    if (variable.storage() == Variable.Storage.DECLARED) {
      return;
    }
    Lvalue.Address place = frame.lvalues.variable(variable);
    Expr initializer = variable.initializer();
    if (initializer != null
        && !variable.hasStaticAddress()
        && LiveCode.isEmitted(declare, code.isReachable())) {
      frame.aggregates.initialize(
          place.asVolatile(variable.type().isVolatile()), variable.type(), initializer);
    }
  }

  private void branch(Stmt.If branch) {
    Stmt taken = live.taken(branch);
    if (taken != null) {
      emit(taken);
      return;
    }
    Code.Block then = code.block("if.then");
    Code.Block end = code.block("if.end");
    Code.Block otherwise = branch.otherwise() == null ? end : code.block("if.else");
    frame.branches.branch(branch.condition(), then, otherwise);
    code.begin(then);
    emit(branch.then());
    if (branch.otherwise() != null) {
      code.jump(end);
      code.begin(otherwise);
      emit(branch.otherwise());
    }
    code.beginIfUsed(end);
  }

  private void loop(Stmt.Loop loop) {
    Code.Block outerBreak = breakTarget;
    Code.Block outerContinue = continueTarget;
    Code.Block top = code.block("loop.top");
    Code.Block next = code.block("loop.next");
    Code.Block end = code.block("loop.end");
    Expr condition = loop.condition();
    breakTarget = end;
    continueTarget = next;
    code.begin(top);
    if (loop.testsFirst() && !live.isEndless(loop) && condition != null) {
      Code.Block body = code.block("loop.body");
      code.branch(frame.branches.test(condition), body, end);
      code.begin(body);
    } else if (loop.testsFirst() && condition != null && !live.folds(condition)) {
      frame.expressions.discard(condition);
    }
    emit(loop.body());
    code.begin(next);
    if (loop.step() != null) {
      frame.expressions.discard(loop.step());
    }
    // As in Clang, a break in a statement expression leaves this loop unless it is in a do's test.
    breakTarget = outerBreak;
    continueTarget = outerContinue;
    if (loop.testsFirst() || condition == null) {
      code.jump(top);
    } else {
      code.branch(frame.branches.test(condition), top, end);
    }
    code.beginIfUsed(end);
  }

  private void choice(Stmt.Switch choice) {
    List<Stmt> taken = live.taken(choice);
    if (taken != null) {
      for (Stmt statement : taken) {
        emit(statement);
      }
      return;
    }
    Value value = frame.value(choice.value());
    Scalar type = Objects.requireNonNull(choice.value().type().scalar());
    ConstantEmitter constants = frame.unit.constants();
    Code.Block end = code.block("sw.epilog");
    Code.Block otherwise = end;
    StringBuilder table = new StringBuilder();
    for (Stmt.CaseLabel label : choice.cases()) {
      Code.Block block = code.block(label.isDefault() ? "sw.default" : "sw.bb");
      labels.put(label, block);
      if (label.isDefault()) {
        otherwise = block;
      } else if (label.low() == label.high()) {
        table
            .append("\n    ")
            .append(constants.integer(type, label.low()))
            .append(", ")
            .append(block.use());
      } else {
        range(
            value,
            constants.integer(type, label.low()),
            constants.integer(type, label.high()),
            type,
            block);
      }
    }
    code.terminate("switch " + value + ", " + otherwise.use() + " [" + table + "\n  ]");
    Code.Block outerBreak = breakTarget;
    breakTarget = end;
    emit(choice.body());
    breakTarget = outerBreak;
    code.beginIfUsed(end);
  }

  private void range(Value value, Value low, Value high, Scalar type, Code.Block block) {
    String test = frame.layout.isSigned(type) ? "icmp sle" : "icmp ule";
    Code.Block outside = code.block("sw.next");
    Value inside =
        code.binary(
            "and", code.binary("i1", test, low, value), code.binary("i1", test, value, high));
    code.branch(inside, block, outside);
    code.begin(outside);
  }
}
