package clavail.frontend.emitted;

import clavail.frontend.tree.Constant;
import clavail.frontend.tree.Expr;
import clavail.frontend.tree.Folder;
import clavail.frontend.tree.Stmt;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which statements of a function become code; {@link LiveOperands} says the same of operands. Clang
 * reports a missing feature only while it generates code, so these are its rules, quirks included.
 * The check and the IR both ask here, and neither folds a condition itself.
 */
public final class LiveCode {
  private final Folder folder;

  public LiveCode(Folder folder) {
    this.folder = folder.forBranches();
  }

  Folder folder() {
    return folder;
  }

  /** The value of a condition that is settled before code is generated. Only integers are. */
  private @Nullable Boolean constant(Expr condition) {
    return condition.type().isInteger() ? truth(condition) : null;
  }

  @Nullable Boolean truth(Expr condition) {
    Boolean truth = folder.truth(condition);
    return (truth == null || hasLabel(condition)) ? null : truth;
  }

  public boolean folds(Expr expression) {
    return folder.fold(expression) != null;
  }

  /** The only branch that is emitted, or null if both are. */
  public @Nullable Stmt taken(Stmt.If branch) {
    Boolean truth = constant(branch.condition());
    if (truth == null) {
      return null;
    }
    Stmt otherwise = branch.otherwise() == null ? Stmt.EMPTY : branch.otherwise();
    if (hasLabel(truth ? otherwise : branch.then())) {
      return null;
    }
    return truth ? branch.then() : otherwise;
  }

  /** The statements that stand for a switch on a constant, or null if all of it is emitted. */
  public @Nullable List<Stmt> taken(Stmt.Switch choice) {
    return folder.fold(choice.value()) instanceof Constant.Int constant
        ? ConstantSwitch.select(choice, constant.value())
        : null;
  }

  /** Whether only a break leads to the code after a loop. */
  public boolean isEndless(Stmt.Loop loop) {
    Expr condition = loop.condition();
    return condition == null
        || (loop.testsFirst() && loop.step() == null && FoldedTests.isTrue(condition, this));
  }

  /** Whether nothing is emitted after this expression, when it is a whole statement. */
  public static boolean neverReturns(Expr expression) {
    return switch (expression) {
      case Expr.Convert convert ->
          convert.kind() == Expr.Conversion.TO_VOID && neverReturns(convert.operand());
      case Expr.Call call ->
          call.callee() instanceof Expr.FunctionRef callee
              && callee.function().attributes().has("noreturn");
      // 'r' is noreturn. A trap or a target's intrinsic ends no block until LLVM looks at it.
      case Expr.BuiltinCall call ->
          !call.builtin().targetSpecific()
              && call.builtin().has('r')
              && !call.builtin().name().toString().endsWith("trap");
      default -> false;
    };
  }

  /** A statement that control cannot fall into is still emitted if a jump can enter it. */
  public static boolean isEmitted(Stmt statement, boolean reachable) {
    return reachable || hasLabel(statement);
  }

  private static boolean hasLabel(Stmt statement) {
    return Jumps.canEnter(statement, true);
  }

  static boolean hasLabel(Expr expression) {
    return Jumps.canEnter(expression, true);
  }
}
