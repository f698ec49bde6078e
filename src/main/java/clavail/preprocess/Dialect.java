package clavail.preprocess;

import clavail.types.Language;

/** What lexing depends on. Files are lexed once for each {@link #key}. */
record Dialect(
    int c, boolean openCl, boolean gnu, boolean trigraphs, boolean digraphs, boolean dollars) {
  static Dialect of(Language language) {
    int c = language.c();
    return new Dialect(
        c,
        language.isOpenCl(),
        language.gnu(),
        isOn(language, "trigraphs", !language.gnu() && c < 2023),
        isOn(language, "digraphs", language.gnu() || c > 1990),
        isOn(language, "dollars-in-identifiers", true));
  }

  private static boolean isOn(Language language, String flag, boolean byDefault) {
    return byDefault ? !language.has("-fno-" + flag) : language.has("-f" + flag);
  }

  boolean c99() {
    return c >= 1999;
  }

  boolean c11() {
    return c >= 2011;
  }

  boolean c23() {
    return c >= 2023;
  }

  /** Cheaper at start-up than a record's hashCode, which is linked on first use. */
  int key() {
    return c << 5
        | (openCl ? 16 : 0)
        | (gnu ? 8 : 0)
        | (trigraphs ? 4 : 0)
        | (digraphs ? 2 : 0)
        | (dollars ? 1 : 0);
  }
}
