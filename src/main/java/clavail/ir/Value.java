package clavail.ir;

/** An operand in IR: its type, and its name or constant text. */
record Value(String type, String text) {
  /** What a void expression gives. */
  static final Value NONE = new Value("void", "");

  static final Value TRUE = new Value("i1", "true");
  static final Value FALSE = new Value("i1", "false");

  static Value of(String type, long number) {
    return new Value(type, Long.toString(number));
  }

  boolean isConstant() {
    return text.charAt(0) != '%';
  }

  @Override
  public String toString() {
    return type + " " + text;
  }
}
