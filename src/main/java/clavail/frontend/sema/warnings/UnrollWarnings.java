package clavail.frontend.sema.warnings;

import clavail.base.diag.SuspicionMessage;
import clavail.base.source.Location;
import clavail.frontend.emitted.CountedLoop;
import clavail.frontend.sema.FileState;
import clavail.frontend.tree.Expr;
import clavail.frontend.tree.Folder;
import clavail.frontend.tree.Stmt;
import clavail.frontend.tree.Variable;
import java.util.List;

/**
 * The optimiser warns of a loop that it was told to unroll and could not. That matters only where
 * the warning is an error, and only the optimiser knows, so the most to be said is a doubt.
 */
public final class UnrollWarnings {
  /** A longer loop may be too large to unroll. */
  private static final int MOST_TRIPS = 1024;

  private UnrollWarnings() {}

  /** For a hint to vectorize, distribute or jam a loop, which can fail on any loop. */
  public static void transformation(FileState file, Location hint) {
    if (file.language.optimization() > 0
        && file.diagnostics.wouldFail(SuspicionMessage.LOOP_MAY_NOT_CHANGE)) {
      file.report(hint, SuspicionMessage.LOOP_MAY_NOT_CHANGE);
    }
  }

  public static void check(FileState file, Location hint, Stmt loop) {
    if (file.language.optimization() > 0
        && file.diagnostics.wouldFail(SuspicionMessage.LOOP_MAY_NOT_UNROLL)
        && !hasConstantTrips(loop, file.folder)) {
      file.report(hint, SuspicionMessage.LOOP_MAY_NOT_UNROLL);
    }
  }

  /** Whether it is a short {@code for} whose start, bound and step are constants. */
  private static boolean hasConstantTrips(Stmt whole, Folder folder) {
    if (!(whole instanceof Stmt.Compound(List<Stmt> items)
        && items.size() == 2
        && items.getLast() instanceof Stmt.Loop loop
        && loop.condition() instanceof Expr.Binary test
        && test.operator().isComparison()
        && loop.step() instanceof Expr.Update step)) {
      return false;
    }
    Variable counter = Operands.variable(step.target());
    Long bound = folder.integer(test.right());
    return counter != null
        && counter.equals(Operands.variable(test.left()))
        && bound != null
        && Math.abs(bound) <= MOST_TRIPS
        && !Operands.contains(loop.body(), _ -> false, part -> changes(part, counter))
        && folder.integer(step.value()) != null
        && CountedLoop.setsToConstant(items.getFirst(), counter, folder);
  }

  private static boolean changes(Expr part, Variable counter) {
    return (part instanceof Expr.Assign assign
            && counter.equals(Operands.variable(assign.target())))
        || (part instanceof Expr.Update update
            && counter.equals(Operands.variable(update.target())));
  }
}
