package clavail.driver.pass;

import clavail.availability.needs.Digest;
import clavail.base.source.Name;
import clavail.frontend.preprocess.Passage;
import clavail.frontend.tree.Function;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A declaration in a header, as it was once checked. In equal circumstances it means the same, so
 * two files whose names were declared by the same precedents know the same of those names. Compare
 * precedents by identity.
 */
final class Precedent {
  /**
   * All that the declaration's meaning depended on.
   *
   * @param declarers for the name of each question in the passage, the declaration that last
   *     touched it; null if none had
   * @param library what it looked up there
   * @param extensions those that pragmas had enabled
   * @param processors those that had answered alike, up to its end
   */
  record Circumstances(
      Passage passage,
      List<@Nullable Object> declarers,
      Map<Name, List<Function>> library,
      Set<String> extensions,
      BitSet processors) {}

  final Circumstances circumstances;

  /** For a function whose body says nothing, needs nothing and touches nothing; else null. */
  final @Nullable Digest quietBody;

  Precedent(Circumstances circumstances, @Nullable Digest quietBody) {
    this.circumstances = circumstances;
    this.quietBody = quietBody;
  }
}
