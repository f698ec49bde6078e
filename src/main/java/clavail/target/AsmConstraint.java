package clavail.target;

/**
 * One letter or word of an inline assembly constraint, and what it admits.
 *
 * @param length how many characters it takes; 0 if the target does not know it
 */
public record AsmConstraint(int length, boolean register, boolean memory, boolean immediate) {
  static final AsmConstraint UNKNOWN = new AsmConstraint(0, false, false, false);
}
