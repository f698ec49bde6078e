package clavail.frontend.preprocess.lex;

import clavail.base.diag.PreprocessorMessage;
import clavail.base.source.Name;
import clavail.base.source.Origin;
import clavail.base.source.SourceFile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The tokens of one file, in parallel arrays. An END closes each directive and the file. Nothing
 * changes once the lexer has returned it, so all threads and all readings of the file share it.
 */
public final class LexedFile {
  private static final TokenKind[] KINDS = TokenKind.values();

  /** A diagnostic that is made only if its token is read, and not skipped. */
  public record Note(int offset, PreprocessorMessage message, List<Object> arguments) {}

  public final SourceFile source;
  public final LexerDialect dialect;
  public final Outline outline = new Outline();
  int size;
  private byte[] flags;
  private int[] offsets;
  private Name[] spellings;
  private byte[] kinds;

  public final List<Note> notes = new ArrayList<>();
  public final IntList notedTokens = new IntList();

  /** For each comment, the token after it; and its start and end in the file. */
  public final IntList commentedTokens = new IntList();

  public final IntList commentBounds = new IntList();

  int firstBrokenToken = Integer.MAX_VALUE;

  LexedFile(SourceFile source, LexerDialect dialect) {
    this.source = source;
    this.dialect = dialect;
    int capacity = Math.min(source.bytes().length / 3, 1 << 16) + 4;
    flags = new byte[capacity];
    offsets = new int[capacity];
    spellings = new Name[capacity];
    kinds = new byte[capacity];
  }

  void add(TokenKind kind, Name spelling, int offset, int tokenFlags) {
    if (size == kinds.length) {
      grow(offset);
    }
    kinds[size] = (byte) kind.ordinal();
    spellings[size] = spelling;
    offsets[size] = offset;
    flags[size++] = (byte) tokenFlags;
  }

  /** Guesses the final size from how far the tokens so far reach, to spare copies. */
  private void grow(int offset) {
    long guess = (long) size * source.bytes().length / (offset + 1);
    resize(Math.clamp(guess + guess / 16, size + size / 4 + 4, 16 * size));
  }

  /** Gives back unused room, if that is worth a copy. */
  void trim() {
    if (kinds.length - size > size / 4) {
      resize(size);
    }
  }

  private void resize(int capacity) {
    flags = Arrays.copyOf(flags, capacity);
    offsets = Arrays.copyOf(offsets, capacity);
    spellings = Arrays.copyOf(spellings, capacity);
    kinds = Arrays.copyOf(kinds, capacity);
  }

  public int size() {
    return size;
  }

  /** The first token that a line splice or a trigraph runs through. */
  public int firstBrokenToken() {
    return firstBrokenToken;
  }

  public Name spelling(int index) {
    return spellings[index];
  }

  public int offset(int index) {
    return offsets[index];
  }

  public int flags(int index) {
    return flags[index];
  }

  /** Finds the token that starts at an offset, and answers as {@link Arrays#binarySearch} does. */
  public int search(int offset) {
    return Arrays.binarySearch(offsets, 0, size, offset);
  }

  public TokenKind kind(int index) {
    return KINDS[kinds[index]];
  }

  public boolean has(int index, int flag) {
    return (flags[index] & flag) != 0;
  }

  public Token token(int index, Origin origin) {
    return new Token(origin, offsets[index], kind(index), spellings[index], flags[index]);
  }

  /** The index of the END that closes the directive around a token. */
  public int endOfLine(int index) {
    int end = index;
    while (!has(end, Token.CLOSES)) {
      end++;
    }
    return end;
  }
}
