package clavail.report;

/** The colours of a terminal, as Clang uses them. */
enum Style {
  BOLD("1"),
  RED("1;31"),
  GREEN("1;32"),
  YELLOW("1;33"),
  MAGENTA("1;35"),
  CYAN("1;36");

  private final String code;

  Style(String code) {
    this.code = code;
  }

  String paint(String text, boolean colour) {
    return colour ? "\u001b[" + code + "m" + text + "\u001b[0m" : text;
  }
}
