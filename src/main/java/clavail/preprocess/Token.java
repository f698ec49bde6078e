package clavail.preprocess;

import clavail.source.Location;
import clavail.source.Name;
import clavail.source.Origin;

/** A preprocessing token, which is also its own location. */
public final class Token extends Location {
  public static final int STARTS_LINE = 1;
  public static final int AFTER_SPACE = 2;

  private final TokenKind kind;
  private final Name spelling;
  private final int flags;

  public Token(Origin origin, int offset, TokenKind kind, Name spelling, int flags) {
    super(origin, offset);
    this.kind = kind;
    this.spelling = spelling;
    this.flags = flags;
  }

  public TokenKind kind() {
    return kind;
  }

  /** With line splices removed. */
  public Name spelling() {
    return spelling;
  }

  public boolean has(int flag) {
    return (flags & flag) != 0;
  }

  /** Just past this token, where a missing one would go. */
  public Location end() {
    return plus(spelling.bytes().length);
  }
}
