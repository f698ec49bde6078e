package clavail.preprocess;

import clavail.source.Name;
import clavail.source.NameMap;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The words that may follow #. */
enum Directive {
  IF,
  IFDEF,
  IFNDEF,
  ELIF,
  ELIFDEF,
  ELIFNDEF,
  ELSE,
  ENDIF,
  DEFINE,
  UNDEF,
  INCLUDE,
  INCLUDE_NEXT,
  IMPORT,
  EMBED,
  LINE,
  ERROR,
  WARNING,
  PRAGMA,
  IDENT,
  SCCS;

  private static final NameMap<Directive> BY_NAME = new NameMap<>();

  static {
    for (Directive directive : values()) {
      BY_NAME.put(Name.of(directive.toString()), directive);
    }
  }

  static @Nullable Directive named(Name name) {
    return BY_NAME.get(name);
  }

  boolean opensConditional() {
    return compareTo(IFNDEF) <= 0;
  }

  boolean isConditional() {
    return compareTo(ENDIF) <= 0;
  }

  boolean namesFile() {
    return includes() || this == EMBED;
  }

  boolean includes() {
    return this == INCLUDE || this == INCLUDE_NEXT || this == IMPORT;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
