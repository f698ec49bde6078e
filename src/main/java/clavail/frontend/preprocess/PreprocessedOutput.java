package clavail.frontend.preprocess;

import clavail.base.source.Location;
import clavail.base.source.Position;
import clavail.base.source.SourceFile;
import clavail.frontend.preprocess.lex.Lexer;
import clavail.frontend.preprocess.lex.Token;
import clavail.frontend.preprocess.lex.TokenKind;
import clavail.frontend.preprocess.macros.BuiltinMacros;
import clavail.frontend.preprocess.macros.Macro;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What -E prints: tokens on their own lines, spaced so that they would be read back the same. */
public final class PreprocessedOutput {
  /**
   * What is printed besides tokens.
   *
   * @param lineMarkers unless -P
   * @param comments -C
   * @param definitions -dD
   * @param includes -dI
   */
  public record Options(
      boolean lineMarkers, boolean comments, boolean definitions, boolean includes) {}

  /** A longer gap is bridged by a line marker. */
  private static final int MOST_BLANK_LINES = 8;

  private final Preprocessor pp;
  private final Options options;
  private final OutputStream out;

  /** Not a BufferedOutputStream, which takes a lock for every token. */
  private final byte[] buffer = new byte[1 << 16];

  private int buffered;
  private String file = "";
  private boolean system;
  private int line = 1;
  private boolean lineHasTokens;
  private boolean lineHasDirective;

  private @Nullable Token previous;

  private PreprocessedOutput(Preprocessor pp, Options options, OutputStream out) {
    this.pp = pp;
    this.options = options;
    this.out = out;
  }

  public static void print(Preprocessor pp, Options options, OutputStream out) throws IOException {
    try {
      new PreprocessedOutput(pp, options, out).run();
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  /** -dM: the macros in force at the end of the file. */
  public static void printMacros(Preprocessor pp, OutputStream out) throws IOException {
    discard(pp);
    StringBuilder text = new StringBuilder();
    for (Macro macro : pp.macros.all()) {
      text.append(macro).append('\n');
    }
    out.write(text.toString().getBytes(StandardCharsets.UTF_8));
    out.flush();
  }

  /** -Eonly: preprocesses for the diagnostics alone. */
  public static void discard(Preprocessor pp) {
    pp.printing = true;
    while (pp.next().kind() != TokenKind.END) {
      // Nothing is printed.
    }
  }

  private void run() throws IOException {
    pp.printing = true;
    pp.observer = new Events();
    if (options.comments()) {
      pp.input.watchComments(this::comment);
    }
    changeFile(pp.startOfMainFile(), "");
    changeFile(new Location(pp.input.reading().origin, 0), " 1");
    for (Token token = pp.next(); token.kind() != TokenKind.END; token = pp.next()) {
      print(token);
    }
    put('\n');
    drain();
    out.flush();
  }

  private void print(Token token) {
    boolean spaced = token.has(Token.AFTER_SPACE);
    boolean apart =
        spaced
            || (lineHasTokens
                && previous != null
                && TokenSpacing.wouldJoin(previous, token, pp.dialect));
    moveBefore(
        pp.expander.placeOf(token),
        token.has(Token.STARTS_LINE),
        apart,
        spaced || token.kind() == TokenKind.HASH);
    write(token.spelling().bytes());
    previous = token;
  }

  private void moveBefore(Location at, boolean first, boolean apart, boolean indented) {
    boolean mayMove = first || lineHasDirective;
    Position position = mayMove ? at.presumed() : null;
    if (position != null
        && (moveTo(position.line(), lineHasDirective) || (first && position.line() == 1))) {
      repeat(' ', Math.max(position.column() - 1, indented ? 1 : 0));
    } else if (apart) {
      put(' ');
    }

    lineHasTokens = true;
  }

  /** Moves the output to a line of the source. Returns whether a new line was started. */
  private boolean moveTo(int target, boolean needsOwnLine) {
    boolean started = (needsOwnLine && lineHasTokens) || lineHasDirective;
    if (started) {
      endLine();
      line++;
    }
    int gap = target - line;
    if (gap == 0) {
      return started;
    }
    line = target;
    if ((gap == 1 && !started) || (options.lineMarkers() && gap > 0 && gap <= MOST_BLANK_LINES)) {
      repeat('\n', gap);
      lineHasTokens = false;
    } else if (options.lineMarkers() || lineHasTokens) {
      writeMarker("");
    } else {
      return started;
    }
    return true;
  }

  private void endLine() {
    if (lineHasTokens || lineHasDirective) {
      put('\n');
    }
    lineHasTokens = false;
    lineHasDirective = false;
  }

  private void changeFile(Location at, String flag) {
    Position position = at.presumed();
    file = position.file();
    line = position.line();
    system = at.inSystemHeader();
    writeMarker(flag);
  }

  private void writeMarker(String flag) {
    endLine();
    if (options.lineMarkers()) {
      write(
          "# "
              + Integer.toUnsignedString(line)
              + " "
              + BuiltinMacros.quote(file)
              + flag
              + (system ? " 3\n" : "\n"));
    }
  }

  private void writeDirective(Location at, String text) {
    moveTo(at.presumed().line(), true);
    write(text);
    lineHasDirective = true;
  }

  /** Comments in directives and in macros' arguments vanish with them. */
  private void comment(Location start, int length) {
    if (pp.directives.inLine() || pp.expander.isCollecting()) {
      return;
    }
    SourceFile source = start.origin().file();
    int offset = start.offset();
    int before = offset;
    while (before > 0 && Lexer.isBlank(source.bytes()[before - 1])) {
      before--;
    }
    moveBefore(
        start, before == 0 || Lexer.isNewline(source.bytes()[before - 1]), before < offset, false);
    write(new String(source.bytes(), offset, length, StandardCharsets.UTF_8));
    line += source.line(offset + length) - source.line(offset);
    previous = null;
  }

  private void write(String text) {
    write(text.getBytes(StandardCharsets.UTF_8));
  }

  private void write(byte[] text) {
    for (byte b : text) {
      put(b);
    }
  }

  private void repeat(char c, int count) {
    for (int i = 0; i < count; i++) {
      put(c);
    }
  }

  private void put(int b) {
    if (buffered == buffer.length) {
      drain();
    }
    buffer[buffered++] = (byte) b;
  }

  private void drain() {
    try {
      out.write(buffer, 0, buffered);
      buffered = 0;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private final class Events implements Observer {
    @Override
    public void entered(Location start) {
      moveTo(Objects.requireNonNull(start.presumedIncluder()).presumed().line(), false);
      changeFile(start, " 1");
    }

    @Override
    public void returned(Location resumed) {
      changeFile(resumed, " 2");
    }

    @Override
    public void renumbered(Location nextLine, int flag) {
      if (flag == 1) {
        entered(nextLine);
      } else {
        changeFile(nextLine, flag == 2 ? " 2" : "");
      }
    }

    @Override
    public void becameSystemHeader(Location at) {
      moveTo(at.presumed().line(), false);
      line++;
      system = true;
      writeMarker("");
    }

    @Override
    public void included(Location at, String directive) {
      if (options.includes()) {
        writeDirective(at, directive + " /* clang -E -dI */");
      }
    }

    @Override
    public void defined(Macro macro) {
      if (options.definitions()) {
        writeDirective(macro.location(), macro.toString());
      }
    }

    @Override
    public void undefined(Token name) {
      if (options.definitions()) {
        writeDirective(name, "#undef " + name.spelling());
      }
    }

    @Override
    public void passed(Location at, String directive) {
      writeDirective(at, directive);
    }
  }
}
