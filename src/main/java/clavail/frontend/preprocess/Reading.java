package clavail.frontend.preprocess;

import clavail.base.source.Location;
import clavail.base.source.Origin;
import clavail.frontend.preprocess.lex.LexedFile;
import org.jspecify.annotations.Nullable;

/** How far one reading of one file has come. */
final class Reading {
  /** An open #if, on top of those around it. */
  record Conditional(Location at, boolean taken, boolean hadElse, @Nullable Conditional outer) {}

  final LexedFile file;
  final @Nullable Reading includer;
  final int depth;

  /** Where the header was found; null for the main file and the command line. */
  final HeaderSearch.@Nullable Found found;

  /** Whether this is a header that has not been included before. */
  boolean isFirstOfHeader;

  Origin.Inclusion origin;
  int index;
  @Nullable Conditional conditional;

  /** The last token whose notes and comments were reported, as an END may be read many times. */
  int lastAttended = -1;

  Reading(
      LexedFile file,
      Origin.Inclusion origin,
      @Nullable Reading includer,
      HeaderSearch.@Nullable Found found) {
    this.file = file;
    this.origin = origin;
    this.includer = includer;
    this.found = found;
    depth = found == null || includer == null ? 0 : includer.depth + 1;
  }

  /** This reading and those that led to it, on top of another reading of the main file. */
  Reading copyOnto(Reading main) {
    if (includer == null) {
      return main;
    }
    Reading copy = new Reading(file, origin, includer.copyOnto(main), found);
    copy.isFirstOfHeader = isFirstOfHeader;
    copy.index = index;
    copy.conditional = conditional;
    copy.lastAttended = lastAttended;
    return copy;
  }

  /** The start of the next line, just after a directive. */
  Location afterDirective() {
    byte[] text = file.source.bytes();
    int newline = file.offset(index - 1);
    boolean pair = newline + 1 < text.length && text[newline] == '\r' && text[newline + 1] == '\n';
    return new Location(origin, Math.min(text.length, newline + (pair ? 2 : 1)));
  }
}
