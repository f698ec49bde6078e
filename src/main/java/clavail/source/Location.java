package clavail.source;

/** A place in the source. Tokens are locations themselves, so pointing at one costs nothing. */
public class Location {
  private final Origin origin;
  private final int offset;

  public Location(Origin origin, int offset) {
    this.origin = origin;
    this.offset = offset;
  }

  public final Origin origin() {
    return origin;
  }

  public final int offset() {
    return offset;
  }

  public final boolean inMacro() {
    return origin instanceof Origin.Expansion;
  }

  /** Where the outermost macro was used, which is where a diagnostic's first line points. */
  public final Location inFile() {
    Location at = this;
    while (at.origin instanceof Origin.Expansion expansion) {
      at = expansion.use();
    }
    return at;
  }

  public final Location plus(int bytes) {
    return new Location(origin, offset + bytes);
  }
}
