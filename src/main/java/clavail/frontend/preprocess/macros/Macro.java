package clavail.frontend.preprocess.macros;

import clavail.base.source.Location;
import clavail.base.source.Name;
import clavail.base.source.Origin;
import clavail.frontend.preprocess.CommonNames;
import clavail.frontend.preprocess.lex.LexedFile;
import clavail.frontend.preprocess.lex.Token;
import clavail.frontend.preprocess.lex.TokenKind;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A macro definition. Its body is a range of the tokens of the file that defined it. Immutable. */
public final class Macro {
  /** The {@link #roles} of tokens that are not parameters. */
  static final int PLAIN = -1;

  static final int STRINGIZE = -2;
  static final int PASTE = -3;
  static final int VA_OPT = -4;
  static final int VA_OPT_END = -5;

  final Name name;
  final Origin.Inclusion origin;
  final LexedFile file;
  final int nameIndex;
  final int start;
  final int end;

  /** Null for an object-like macro. */
  public final @Nullable List<Name> parameters;

  final boolean variadic;

  /** For each token of the body, its parameter's number or its role; null if all are plain. */
  final int @Nullable [] roles;

  /** Equal for macros that do the same. Warnings are milder about those of system headers. */
  public record Text(String definition, boolean system) {}

  /** Made when first asked for. Threads that race make equal ones. */
  private @Nullable Text text;

  Macro(
      Origin.Inclusion origin,
      LexedFile file,
      int nameIndex,
      int start,
      int end,
      @Nullable List<Name> parameters,
      boolean variadic,
      int @Nullable [] roles) {
    this.name = file.spelling(nameIndex);
    this.origin = origin;
    this.file = file;
    this.nameIndex = nameIndex;
    this.start = start;
    this.end = end;
    this.parameters = parameters;
    this.variadic = variadic;
    this.roles = roles;
  }

  public Location location() {
    return new Location(origin, file.offset(nameIndex));
  }

  public Text text() {
    Text known = text;
    if (known == null) {
      known = new Text(toString(), origin.system());
      text = known;
    }
    return known;
  }

  boolean isItsOwnName() {
    return end == start + 1 && file.spelling(start) == name;
  }

  /** Whether the body has GNU's ", ## __VA_ARGS__". */
  boolean pastesCommaToArguments() {
    for (int i = start + 2; i < end; i++) {
      if (file.spelling(i) == CommonNames.VA_ARGS
          && file.kind(i - 1) == TokenKind.HASH_HASH
          && file.kind(i - 2) == TokenKind.COMMA) {
        return true;
      }
    }
    return false;
  }

  /** Whether the other is a benign redefinition (C99 6.10.3). */
  boolean isSameAs(Macro other) {
    if (!Objects.equals(parameters, other.parameters)
        || variadic != other.variadic
        || end - start != other.end - other.start) {
      return false;
    }
    for (int i = 0; i < end - start; i++) {
      if (file.spelling(start + i) != other.file.spelling(other.start + i)
          || (i > 0
              && file.has(start + i, Token.AFTER_SPACE)
                  != other.file.has(other.start + i, Token.AFTER_SPACE))) {
        return false;
      }
    }
    return true;
  }

  /** The #define that -dM prints. */
  @Override
  public String toString() {
    StringBuilder line = new StringBuilder("#define ").append(name);
    if (parameters != null) {
      StringJoiner list = new StringJoiner(",", "(", variadic ? "...)" : ")");
      for (Name parameter : parameters) {
        list.add(parameter == CommonNames.VA_ARGS ? "" : parameter.toString());
      }
      line.append(list);
    }
    line.append(' ');
    for (int i = start; i < end; i++) {
      line.append(i > start && file.has(i, Token.AFTER_SPACE) ? " " : "").append(file.spelling(i));
    }
    return line.toString();
  }
}
