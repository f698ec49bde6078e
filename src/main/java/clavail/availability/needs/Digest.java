package clavail.availability.needs;

import clavail.target.types.Language;
import java.util.List;

/**
 * What a function's callers need to know of its body, once that is gone.
 *
 * @param weight about how many instructions it has, without the callees that are among its needs
 * @param result what it returns
 * @param pointees one for each parameter; empty if that was not worked out
 */
public record Digest(Body body, long weight, Term result, List<Pointee> pointees) {
  /** For a variable, or a body of which nothing is known. */
  public static final Digest NONE = new Digest(Body.ORDINARY, 0, Term.UNKNOWN, List.of());

  // On a GPU, LLVM inlines up to a cost of 3,575, or 495 for a rare call. In real kernels a unit of
  // weight has cost at most 4.3.
  private static final long MOST_INLINED = 800;
  private static final long MOST_INLINED_IF_RARE = 110;
  private static final long MOST_INLINED_UNDER_OZ = 10;

  /** A heavier function is taken to use all that it is given, which spares a walk. */
  private static final long SMALL = 200;

  /**
   * What a function does through a pointer parameter.
   *
   * @param readWhen a guard, which is zero where it reads nothing
   * @param isIndexed whether some access is at a place that is known only at run time
   */
  public record Pointee(Term readWhen, Term writtenWhen, boolean isIndexed) {}

  public enum Body {
    ORDINARY,
    NEVER_INLINED,
    /** Marked {@code optnone}: never inlined, and nothing in it is removed or inlined. */
    UNOPTIMISED,
    /** There is none here, and the device's libraries have it. */
    SUPPLIED,
    /** There is none here, under a name that a vendor's library could define. */
    PERHAPS_SUPPLIED,
    /** A plain {@code inline} definition, which leaves no symbol for a call that remains. */
    INLINE_ONLY,
    /** The same with {@code always_inline}, so that only a recursive call can remain. */
    FORCED_INLINE_ONLY;

    public boolean isNeverInlined() {
      return this == NEVER_INLINED || this == UNOPTIMISED;
    }
  }

  public static boolean isSurelyInlined(long weight, boolean rareCall, Language language) {
    if (language.has("-Oz")) {
      return weight <= MOST_INLINED_UNDER_OZ;
    }
    return weight <= (rareCall || language.has("-Os") ? MOST_INLINED_IF_RARE : MOST_INLINED);
  }

  /** Whether it is inlined, and worth a closer look. */
  public boolean isSmall() {
    return weight <= SMALL && !body.isNeverInlined();
  }

  public Digest with(Body other) {
    return new Digest(other, weight, result, other.isNeverInlined() ? List.of() : pointees);
  }
}
