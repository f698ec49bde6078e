package clavail.report;

import java.util.Locale;

/** Keeps control characters in users' text from reaching a terminal or a page. */
public final class Printable {
  private static final int TAB_STOP = 8;

  private Printable() {}

  /**
   * The text with tabs expanded, and what cannot be seen written as Clang does: {@code <U+001B>}.
   */
  public static String of(String text) {
    int plain = 0;
    while (plain < text.length() && text.charAt(plain) >= ' ' && text.charAt(plain) <= '~') {
      plain++;
    }
    if (plain == text.length()) {
      return text;
    }
    StringBuilder out = new StringBuilder();
    for (int i = 0, column = 0; i < text.length(); ) {
      int c = text.codePointAt(i);
      i += Character.charCount(c);
      String shown;
      if (c == '\t') {
        shown = " ".repeat(TAB_STOP - column % TAB_STOP);
      } else if (isInvisible(c)) {
        String hex = Integer.toHexString(c).toUpperCase(Locale.ROOT);
        shown = "<U+" + "0".repeat(Math.max(0, 4 - hex.length())) + hex + ">";
      } else {
        shown = Character.toString(c);
      }
      out.append(shown);
      column += width(shown);
    }
    return out.toString();
  }

  static boolean isInvisible(int c) {
    return switch (Character.getType(c)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          true;
      default -> false;
    };
  }

  /** The columns that printable text takes up on a terminal. */
  static int width(String text) {
    int width = 0;
    for (int i = 0; i < text.length(); ) {
      int c = text.codePointAt(i);
      i += Character.charCount(c);
      width += c < 0x300 ? 1 : Character.getType(c) == Character.NON_SPACING_MARK ? 0 : wide(c);
    }
    return width;
  }

  private static int wide(int c) {
    boolean eastAsian =
        Character.isIdeographic(c)
            || (c >= 0x3000 && c <= 0x33FF)
            || (c >= 0xAC00 && c <= 0xD7A3)
            || (c >= 0xFF01 && c <= 0xFF60);
    return eastAsian || Character.isEmojiPresentation(c) ? 2 : 1;
  }
}
