package clavail.frontend.preprocess.lex;

import clavail.base.diag.Level;
import clavail.base.diag.PreprocessorMessage;
import clavail.base.source.ByteOrderMarks;
import clavail.base.source.Name;
import clavail.base.source.SourceFile;
import clavail.frontend.preprocess.CommonNames;
import clavail.frontend.preprocess.DirectiveName;
import clavail.frontend.preprocess.InputLimits;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Splits a whole file into preprocessing tokens (C99 6.4), once, whatever will be skipped later.
 */
public final class Lexer {
  private static final boolean[] WORD = new boolean[256];
  private static final int MOST_NOTES = 10 * InputLimits.REPORTS_OF_A_KIND;

  static {
    Arrays.fill(WORD, 'a', 'z' + 1, true);
    Arrays.fill(WORD, 'A', 'Z' + 1, true);
    Arrays.fill(WORD, '0', '9' + 1, true);
    WORD['_'] = true;
  }

  final LexerDialect dialect;
  final SplicedText spliced;
  final byte[] text;
  private final LexedFile file;
  private final Comments comments = new Comments(this);
  private final ExtendedCharacters extended = new ExtendedCharacters(this);
  private int position;
  private int flags = Token.STARTS_LINE;
  private int nextRemark;
  private boolean stopped;
  private boolean seekConflicts = true;

  /**
   * Before this position there is no splice or remark, and offsets are positions plus the shift.
   */
  private int plainUntil;

  private int shift;

  /** The index of the # whose line is being lexed, or -1. */
  private int directive = -1;

  /** Inside the first side of a merge conflict, the marker that will end the conflict. */
  private @Nullable String conflictEnd;

  private Lexer(SourceFile source, LexerDialect dialect) {
    this.dialect = dialect;
    file = new LexedFile(source, dialect);
    spliced = new SplicedText(source.bytes(), dialect.trigraphs());
    text = spliced.text;
  }

  public static LexedFile lex(SourceFile source, LexerDialect dialect) {
    return new Lexer(source, dialect).run();
  }

  public static boolean isBlank(int c) {
    return c == ' ' || c == '\t' || c == '\f' || c == 0x0B;
  }

  public static boolean isNewline(int c) {
    return c == '\n' || c == '\r';
  }

  public static boolean isWordCharacter(int c) {
    return WORD[c & 0xFF];
  }

  private LexedFile run() {
    String encoding = ByteOrderMarks.unsupportedEncoding(file.source.bytes());
    if (encoding != null) {
      note(0, PreprocessorMessage.UNSUPPORTED_ENCODING, encoding, file.source.name());
    } else if (file.source.bytes().length > InputLimits.FILE_BYTES) {
      note(
          0, PreprocessorMessage.LIMIT_EXCEEDED, "file has too many bytes", InputLimits.FILE_BYTES);
    }
    position = ByteOrderMarks.utf8Length(file.source.bytes());
    while (position < spliced.length && !stopped) {
      step();
    }
    position = Math.min(position, spliced.length);
    endLine();
    // Clang puts the end of a file before its last newline, so that it is on a line that exists.
    if (position > 0 && isNewline(text[position - 1])) {
      position -= position > 1 && text[position - 1] == '\n' && text[position - 2] == '\r' ? 2 : 1;
    } else if (position > 0) {
      note(position, PreprocessorMessage.NO_NEWLINE_AT_END);
    }
    flags |= Token.CLOSES;
    add(TokenKind.END, CommonNames.EMPTY, position);
    file.trim();
    file.outline.findGuard(file);
    return file;
  }

  private void step() {
    int c = text[position];
    if (c == ' ') {
      do {
        c = text[++position];
      } while (c == ' ');
      flags |= Token.AFTER_SPACE;
      if (position == spliced.length) {
        return;
      }
    }
    Punctuators.Form lone = Punctuators.lone(c);
    if (lone != null) {
      add(lone.kind(), lone.spelling(), position + 1);
    } else if (isWordCharacter(c) && !isDigit(c)) {
      word(position + 1);
    } else if (isDigit(c) || (c == '.' && isDigit(text[position + 1]))) {
      number();
    } else if (isNewline(c)) {
      endLine();
      position++;
    } else if (isBlank(c)) {
      position++;
      flags |= Token.AFTER_SPACE;
    } else if (c == '"' || c == '\'') {
      literal(position);
    } else if (c <= 0 || c == '\\' || c == '$') {
      unusual();
    } else if (c != '/' || !comment()) {
      punctuator();
    }
  }

  private void endLine() {
    if (directive >= 0) {
      flags |= Token.CLOSES;
      add(TokenKind.END, CommonNames.EMPTY, position);
      file.outline.add(directive, file);
      directive = -1;
    }
    flags = (flags & ~Token.AFTER_SPACE) | Token.STARTS_LINE;
  }

  private boolean comment() {
    int end = comments.end(position);
    if (end < 0) {
      return false;
    }
    noteRemarks(position);
    while (nextRemark < spliced.remarks.size()
        && spliced.remarks.get(nextRemark).position() <= end) {
      comments.consider(spliced.remarks.get(nextRemark++), position, end);
    }
    file.commentedTokens.add(file.size);
    file.commentBounds.add(spliced.offset(position));
    file.commentBounds.add(spliced.offset(end - 1) + 1);
    flags |= Token.AFTER_SPACE | Token.AFTER_COMMENT;
    position = end;
    return true;
  }

  private void word(int from) {
    int end = from;
    while (WORD[text[end] & 0xFF]) {
      end++;
    }
    int next = text[end];
    if (next < 0 || next == '\\' || next == '$') {
      end = extended.endOfWord(end);
      add(TokenKind.IDENTIFIER, extended.name(position, end), end);
    } else if ((next == '"' || next == '\'') && isLiteralPrefix(end)) {
      literal(end);
    } else if (next != '"' || !dialect.c23() || !rawString(end)) {
      Name name = Name.of(text, position, end);
      if ((name == CommonNames.VA_ARGS || name == CommonNames.VA_OPT)
          && currentDirective() != DirectiveName.DEFINE) {
        note(
            position,
            name == CommonNames.VA_ARGS
                ? PreprocessorMessage.STRAY_VA_ARGS
                : PreprocessorMessage.STRAY_VA_OPT);
      }
      add(TokenKind.IDENTIFIER, name, end);
    }
  }

  private boolean isLiteralPrefix(int quote) {
    int first = text[position];
    if (quote == position + 1) {
      return first == 'L' || (dialect.c11() && (first == 'u' || first == 'U'));
    }
    return matches(position, "u8")
        && quote == position + 2
        && (text[quote] == '"' ? dialect.c11() : dialect.c23());
  }

  /** Reads R"mark(...)mark", if that is what the word before this quote opens. */
  private boolean rawString(int quote) {
    String prefix = new String(text, position, quote - position, StandardCharsets.ISO_8859_1);
    if (!List.of("R", "LR", "uR", "UR", "u8R").contains(prefix)) {
      return false;
    }
    StringBuilder closing = new StringBuilder(")");
    int end = quote + 1;
    for (; text[end] != '(' && !isNewline(text[end]); end++) {
      closing.append((char) text[end]);
    }
    String wanted = closing.append('"').toString();
    while (end < spliced.length && !matches(end, wanted)) {
      end++;
    }
    if (end < spliced.length) {
      add(TokenKind.STRING, end + wanted.length());
    } else {
      note(position, PreprocessorMessage.UNTERMINATED_LITERAL, "'\"'");
      add(TokenKind.UNKNOWN, spliced.length);
    }
    return true;
  }

  private void number() {
    int end = position + 1;
    while (true) {
      int c = text[end];
      if (isWordCharacter(c)
          || c == '.'
          || ((c == '+' || c == '-') && isExponent(text[end - 1] | 0x20))
          || (c == '\'' && dialect.c23() && isWordCharacter(text[end + 1]))) {
        end++;
      } else {
        int further = c < 0 || c == '\\' || c == '$' ? extended.endOfWord(end) : end;
        if (further == end) {
          break;
        }
        end = further;
      }
    }
    add(TokenKind.NUMBER, end);
  }

  private boolean isExponent(int letter) {
    return letter == 'e'
        || (letter == 'p' && (dialect.c99() || (text[position + 1] | 0x20) == 'x'));
  }

  private void literal(int opening) {
    int quote = text[opening];
    int end = opening + 1;
    int zero = -1;
    for (; text[end] != quote; end++) {
      if (isNewline(text[end])) {
        note(position, PreprocessorMessage.UNTERMINATED_LITERAL, quote == '"' ? "'\"'" : "'");
        add(TokenKind.UNKNOWN, end);
        return;
      }
      if (text[end] == '\\' && !isNewline(text[end + 1])) {
        end++;
      }
      zero = text[end] == 0 ? end : zero;
    }
    if (zero >= 0) {
      note(zero, PreprocessorMessage.NULL_IN_LITERAL, quote == '"' ? "string" : "char");
    }
    boolean empty = quote == '\'' && end == opening + 1;
    if (empty) {
      note(position, PreprocessorMessage.EMPTY_CHARACTER);
    }
    add(empty ? TokenKind.UNKNOWN : quote == '"' ? TokenKind.STRING : TokenKind.CHARACTER, end + 1);
  }

  /** Zero bytes, dollar signs, backslashes and everything beyond ASCII. */
  private void unusual() {
    if (text[position] == 0) {
      note(position, PreprocessorMessage.NULL_IN_FILE);
      while (text[position] == 0) {
        position++;
      }
      flags |= Token.AFTER_SPACE;
      return;
    }
    ExtendedCharacters.Start start = extended.start(position, directive >= 0);
    switch (start.role()) {
      case IDENTIFIER -> {
        int end = extended.endOfWord(start.end());
        add(TokenKind.IDENTIFIER, extended.name(position, end), end);
      }
      case STRAY -> add(TokenKind.UNKNOWN, start.end());
      case BLANK -> {
        position = start.end();
        flags |= Token.AFTER_SPACE;
      }
    }
  }

  private void punctuator() {
    if ((text[position] == '<' && directive >= 0 && headerName())
        || ((flags & Token.SPACING) == Token.STARTS_LINE && conflictMarker())) {
      return;
    }
    Punctuators.Form form = Punctuators.at(text, position, dialect);
    if (form == null) {
      add(TokenKind.UNKNOWN, position + 1);
      return;
    }
    if (form.kind() == TokenKind.HASH && (flags & Token.STARTS_LINE) != 0) {
      flags |= Token.DIRECTIVE;
      directive = file.size;
    }
    add(form.kind(), form.spelling(), position + form.spelling().bytes().length);
  }

  /** After #include, a name in angle brackets is one token, of kind STRING. */
  private boolean headerName() {
    DirectiveName current = currentDirective();
    if (current == null || !current.namesFile() || file.size != directive + 2) {
      return false;
    }
    for (int end = position; !isNewline(text[end]); end++) {
      if (text[end] == '>') {
        add(TokenKind.STRING, end + 1);
        return true;
      }
    }
    return false;
  }

  /** Reports a merge conflict once, and goes on with its first side. */
  private boolean conflictMarker() {
    int c = text[position];
    if (c != text[position + 1] || c != text[position + 2] || c != text[position + 3]) {
      return false;
    }
    if (conflictEnd != null && "=|<>".indexOf(c) >= 0) {
      position = Math.max(position, lineStartingWith(conflictEnd));
      conflictEnd = null;
    } else if (seekConflicts && (matches(position, "<<<<<<<") || matches(position, ">>>> "))) {
      String end = c == '<' ? ">>>>>>>" : "<<<<";
      seekConflicts = lineStartingWith(end) >= 0;
      if (!seekConflicts) {
        return false;
      }
      note(position, PreprocessorMessage.CONFLICT_MARKER);
      conflictEnd = end;
    } else {
      return false;
    }
    while (!isNewline(text[position])) {
      position++;
    }
    return true;
  }

  private int lineStartingWith(String start) {
    for (int i = position; i < spliced.length; i++) {
      if (i > 0 && isNewline(text[i - 1]) && matches(i, start)) {
        return i;
      }
    }
    return -1;
  }

  private boolean matches(int at, String wanted) {
    for (int i = 0; i < wanted.length(); i++) {
      if (text[at + i] != wanted.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  private @Nullable DirectiveName currentDirective() {
    return directive >= 0 && file.size > directive + 1
        ? DirectiveName.named(file.spelling(directive + 1))
        : null;
  }

  private void add(TokenKind kind, int end) {
    add(kind, Name.of(text, position, end), end);
  }

  private void add(TokenKind kind, Name spelling, int end) {
    boolean plain = end < plainUntil && file.size != InputLimits.FILE_TOKENS;
    int offset = plain ? position + shift : offsetWithCare(kind, end);
    file.add(kind, spelling, offset, flags);
    flags = 0;
    position = end;
  }

  /** The offset of the token about to be added, after noting what is unusual about it. */
  private int offsetWithCare(TokenKind kind, int end) {
    noteRemarks(kind == TokenKind.END ? end + 1 : end);
    if (file.size == InputLimits.FILE_TOKENS) {
      note(
          position,
          PreprocessorMessage.LIMIT_EXCEEDED,
          "file has too many tokens",
          InputLimits.FILE_TOKENS);
    }
    int offset = spliced.offset(position);
    if (end - position > 1
        && file.firstBrokenToken > file.size
        && spliced.offset(end - 1) - offset != end - 1 - position) {
      file.firstBrokenToken = file.size;
    }
    shift = spliced.offset(end) - end;
    plainUntil = spliced.nextGapAfter(end);
    if (nextRemark < spliced.remarks.size()) {
      plainUntil = Math.min(plainUntil, spliced.remarks.get(nextRemark).position());
    }
    return offset;
  }

  private void noteRemarks(int before) {
    while (nextRemark < spliced.remarks.size()
        && spliced.remarks.get(nextRemark).position() < before) {
      SplicedText.Remark remark = spliced.remarks.get(nextRemark++);
      noteAtOffset(remark.offset(), remark.message(), remark.argument());
    }
  }

  /** Leaves a diagnostic for whoever reads the next token. */
  void note(int at, PreprocessorMessage message, Object... arguments) {
    noteAtOffset(spliced.offset(at), message, arguments);
  }

  void noteAtOffset(int offset, PreprocessorMessage message, Object... arguments) {
    Level level = message.spec().level();
    if (file.notes.size() >= MOST_NOTES && level.compareTo(Level.ERROR) < 0) {
      return;
    }
    boolean hopeless = file.notes.size() >= 2 * MOST_NOTES;
    stopped |= hopeless || level == Level.FATAL;
    file.notes.add(
        new LexedFile.Note(
            offset, hopeless ? PreprocessorMessage.NOT_TEXT : message, List.of(arguments)));
    file.notedTokens.add(file.size);
    flags |= Token.NOTED;
  }

  private static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }
}
