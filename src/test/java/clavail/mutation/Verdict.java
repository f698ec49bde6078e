package clavail.mutation;

import java.nio.file.Path;

/** A file's first error; the line is 0 if there is none. */
record Verdict(String file, int line, String message) {
  static final Verdict ACCEPTED = new Verdict("", 0, "accepted");

  /** A crash, which agrees with nothing. */
  static Verdict none(String why) {
    return new Verdict("", -1, why);
  }

  static Verdict error(String path, int line, String message) {
    return new Verdict(String.valueOf(Path.of(path).getFileName()), line, message);
  }

  boolean crashed() {
    return line < 0;
  }

  boolean refused() {
    return line > 0;
  }

  @Override
  public String toString() {
    return refused() ? file + ":" + line + ": " + message : message;
  }
}
