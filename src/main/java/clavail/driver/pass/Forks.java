package clavail.driver.pass;

import clavail.frontend.preprocess.Preprocessor;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Snapshots from just before each #if that tells a file's processors apart. Those that a pass drops
 * there go on from the snapshot, and do not read again what came before. Not thread-safe.
 */
public final class Forks {
  private static final int MOST = 16;

  private final List<Stages> snapshots = new ArrayList<>();

  /** Acts on the directives before the next declaration. Returns the stages to go on with. */
  Stages passDirectives(Stages given) {
    Stages stages = given;
    while (snapshots.size() < MOST
        && stages.parser().isDrained()
        && stages.diagnostics().errors() == 0) {
      if (stages.preprocessor().maySplitNext()) {
        snapshots.add(stages);
        stages = stages.copyInto(stages.preprocessor(), stages.query().remaining());
      }
      if (!stages.preprocessor().passDirective()) {
        break;
      }
    }
    return stages;
  }

  /** A copy of the furthest snapshot that holds for the first of these processors, if any does. */
  @Nullable Stages resume(Preprocessor fresh, BitSet waiting) {
    for (Stages snapshot : snapshots.reversed()) {
      BitSet served = snapshot.query().remaining();
      if (served.get(waiting.nextSetBit(0))) {
        served.and(waiting);
        return snapshot.copyInto(fresh, served);
      }
    }
    return null;
  }

  void clear() {
    snapshots.clear();
  }
}
