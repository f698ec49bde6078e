package clavail.preprocess;

import clavail.diag.PreprocessorMessage;
import clavail.source.Name;
import clavail.source.Origin;
import clavail.source.SourceFile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The tokens of one file, in parallel arrays. An END closes each directive and the file. Nothing
 * changes once the lexer has returned it, so all threads and all readings of the file share it.
 */
final class LexedFile {
  private static final TokenKind[] KINDS = TokenKind.values();

  /** A diagnostic that is made only if its token is read, and not skipped. */
  record Note(int offset, PreprocessorMessage message, List<Object> arguments) {}

  final SourceFile source;
  final Dialect dialect;
  final Outline outline = new Outline();
  int size;
  byte[] flags;
  int[] offsets;
  Name[] spellings;
  private byte[] kinds;

  final List<Note> notes = new ArrayList<>();
  final IntList notedTokens = new IntList();

  /** For each comment, the token after it; and its start and end in the file. */
  final IntList commentedTokens = new IntList();

  final IntList commentBounds = new IntList();

  /** The first token that a line splice or a trigraph runs through. */
  int firstBrokenToken = Integer.MAX_VALUE;

  LexedFile(SourceFile source, Dialect dialect) {
    this.source = source;
    this.dialect = dialect;
    int capacity = Math.min(source.bytes().length / 5, 1 << 18) + 4;
    flags = new byte[capacity];
    offsets = new int[capacity];
    spellings = new Name[capacity];
    kinds = new byte[capacity];
  }

  void add(TokenKind kind, Name spelling, int offset, int tokenFlags) {
    if (size == kinds.length) {
      resize(size * 2);
    }
    kinds[size] = (byte) kind.ordinal();
    spellings[size] = spelling;
    offsets[size] = offset;
    flags[size++] = (byte) tokenFlags;
  }

  void resize(int capacity) {
    flags = Arrays.copyOf(flags, capacity);
    offsets = Arrays.copyOf(offsets, capacity);
    spellings = Arrays.copyOf(spellings, capacity);
    kinds = Arrays.copyOf(kinds, capacity);
  }

  TokenKind kind(int index) {
    return KINDS[kinds[index]];
  }

  boolean has(int index, int flag) {
    return (flags[index] & flag) != 0;
  }

  Token token(int index, Origin origin) {
    return new Token(origin, offsets[index], kind(index), spellings[index], flags[index]);
  }

  /** The index of the END that closes the directive around a token. */
  int endOfLine(int index) {
    int end = index;
    while (!has(end, Token.CLOSES)) {
      end++;
    }
    return end;
  }
}
