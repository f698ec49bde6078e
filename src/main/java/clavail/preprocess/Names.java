package clavail.preprocess;

import clavail.source.Name;

/** Spellings that several parts of the preprocessor compare against. */
final class Names {
  static final Name EMPTY = Name.of("");
  static final Name DEFINED = Name.of("defined");
  static final Name VA_ARGS = Name.of("__VA_ARGS__");
  static final Name VA_OPT = Name.of("__VA_OPT__");

  private Names() {}
}
