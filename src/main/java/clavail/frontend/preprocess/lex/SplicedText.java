package clavail.frontend.preprocess.lex;

import clavail.base.diag.PreprocessorMessage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A file after trigraphs are replaced and continued lines joined (C99 5.1.1.2, phases 1 and 2), so
 * that the lexer need not know of either.
 */
public final class SplicedText {
  /** Line ends after the text, so that looking ahead needs no bounds check. */
  private static final int PADDING = 12;

  private static final String TRIGRAPH_ENDS = "=/'()!<>-";
  private static final String TRIGRAPH_VALUES = "#\\^[]|{}~";

  /** A warning that stands unless it turns out to lie in a comment. */
  record Remark(int position, int offset, PreprocessorMessage message, char argument) {}

  public final byte[] text;
  public final int length;
  final List<Remark> remarks = new ArrayList<>();

  private final byte[] source;

  /** Pairs: a position in the text, and how many bytes were removed before it. */
  private final IntList gaps = new IntList();

  // The stretch between two gaps that was last asked about, and the bytes removed before it.
  private int nextGap;
  private int stretchStart;
  private int stretchEnd;
  private int removed;

  public SplicedText(byte[] source, boolean trigraphs) {
    this.source = source;
    text = new byte[source.length + PADDING];
    int copied = 0;
    int size = 0;
    for (int i = nextSpecial(0); i < source.length; i = nextSpecial(Math.max(i + 1, copied))) {
      int position = size + i - copied;
      char meant = source[i] == '\\' ? '\\' : trigraph(i);
      int end = source[i] == '\\' ? i + 1 : i + 3;
      if (source[i] == '?' && meant != 0) {
        remarks.add(
            new Remark(
                position,
                i,
                trigraphs
                    ? PreprocessorMessage.TRIGRAPH_CONVERTED
                    : PreprocessorMessage.TRIGRAPH_IGNORED,
                meant));
        meant = trigraphs ? meant : 0;
      }
      int joined = meant == '\\' ? pastNewline(end, position) : -1;
      if (joined >= 0 || (meant != 0 && source[i] == '?')) {
        System.arraycopy(source, copied, text, size, i - copied);
        size = position;
        if (joined < 0) {
          text[size++] = (byte) meant;
        }
        copied = Math.max(joined, end);
        gaps.add(size);
        gaps.add(copied - size);
      }
    }
    System.arraycopy(source, copied, text, size, source.length - copied);
    length = size + source.length - copied;
    Arrays.fill(text, length, length + PADDING, (byte) '\n');
  }

  private int nextSpecial(int from) {
    byte[] bytes = source;
    int i = from;
    while (i < bytes.length && bytes[i] != '\\' && bytes[i] != '?') {
      i++;
    }
    return i;
  }

  private char trigraph(int i) {
    boolean opens = i + 2 < source.length && source[i + 1] == '?';
    int index = opens ? TRIGRAPH_ENDS.indexOf(source[i + 2]) : -1;
    return index < 0 ? 0 : TRIGRAPH_VALUES.charAt(index);
  }

  /** Where the next line starts if only blanks are left on this one, else -1. */
  private int pastNewline(int from, int position) {
    int i = from;
    while (i < source.length && Lexer.isBlank(source[i])) {
      i++;
    }
    if (i == source.length || !Lexer.isNewline(source[i])) {
      return -1;
    }
    if (i > from) {
      remarks.add(new Remark(position, from, PreprocessorMessage.BACKSLASH_SPACE, ' '));
    }
    boolean pair =
        i + 1 < source.length && Lexer.isNewline(source[i + 1]) && source[i + 1] != source[i];
    return pair ? i + 2 : i + 1;
  }

  /** A position's offset in the file. Quick when positions are asked for in about their order. */
  int offset(int position) {
    if (position < stretchStart || position >= stretchEnd) {
      moveTo(position);
    }
    return position + removed;
  }

  /** The first position after this one before which something was removed, or else a huge one. */
  int nextGapAfter(int position) {
    moveTo(position);
    return stretchEnd;
  }

  private void moveTo(int position) {
    while (nextGap < gaps.size() && gaps.get(nextGap) <= position) {
      removed = gaps.get(nextGap + 1);
      nextGap += 2;
    }
    while (nextGap > 0 && gaps.get(nextGap - 2) > position) {
      nextGap -= 2;
      removed = nextGap == 0 ? 0 : gaps.get(nextGap - 1);
    }
    stretchStart = nextGap == 0 ? 0 : gaps.get(nextGap - 2);
    stretchEnd = nextGap == gaps.size() ? Integer.MAX_VALUE : gaps.get(nextGap);
  }

  /** Whether the byte at an offset in the file ends a line. */
  boolean endsLine(int offset) {
    return Lexer.isNewline(source[offset]);
  }

  /** Whether nothing was removed between two positions. */
  boolean isIntact(int from, int to) {
    int start = offset(from);
    return offset(to) - start == to - from;
  }
}
