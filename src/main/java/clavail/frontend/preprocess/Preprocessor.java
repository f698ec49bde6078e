package clavail.frontend.preprocess;

import clavail.base.diag.Diagnostic;
import clavail.base.diag.Diagnostics;
import clavail.base.diag.Level;
import clavail.base.diag.PreprocessorMessage;
import clavail.base.source.Location;
import clavail.base.source.Name;
import clavail.base.source.Origin;
import clavail.base.source.SourceFile;
import clavail.frontend.preprocess.lex.IntList;
import clavail.frontend.preprocess.lex.LexedFile;
import clavail.frontend.preprocess.lex.Lexer;
import clavail.frontend.preprocess.lex.LexerDialect;
import clavail.frontend.preprocess.lex.Literals;
import clavail.frontend.preprocess.lex.Token;
import clavail.frontend.preprocess.lex.TokenKind;
import clavail.frontend.preprocess.macros.BuiltinMacros;
import clavail.frontend.preprocess.macros.Expander;
import clavail.frontend.preprocess.macros.MacroTable;
import clavail.target.TargetQuery;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Turns a file and all that it includes into tokens, for one class of processors.
 *
 * <p>{@link Lexer} splits each file once, into arrays that every thread shares. {@link FileStack}
 * walks those arrays, {@link Expander} replaces macros in what it reads, and {@link Directives}
 * acts on each line that starts with #. This class ties those parts together, and they reach each
 * other through it.
 */
public final class Preprocessor {
  public final FileCache files;
  public final PreprocessorOptions options;
  public final TargetQuery query;
  public final VariedMacros varied;

  /** Null unless the file is C++. */
  public final @Nullable ForeignCompiler foreign;

  final Diagnostics diagnostics;
  public final LexerDialect dialect;
  public final FileStack input;
  public final MacroTable macros;
  public final Expander expander;
  public final Directives directives = new Directives(this);
  public final Includes includes;
  public final Pragmas pragmas;
  public final BuiltinMacros builtins;
  public final Passages passages;
  private final Reading main;

  Observer observer = new Observer.Deaf();

  /** Whether tokens are for -E, not for the parser. */
  boolean printing;

  private boolean verifying;

  /** Whether anything so far depends on the main file's name, line numbers or spacing. */
  private boolean particular;

  /** Two counts for each message. Hidden ones count apart, as a jump leaves them out. */
  private final int[] reports;

  private final Relocation relocation;
  private @Nullable Preamble preamble;

  /** The first step of the preamble that has not been stopped at or passed. */
  private int nextStep;

  public Preprocessor(
      SourceFile source,
      PreprocessorOptions options,
      FileCache files,
      TargetQuery query,
      Diagnostics diagnostics) {
    this(source, options, files, query, null, diagnostics);
  }

  public Preprocessor(
      SourceFile source,
      PreprocessorOptions options,
      FileCache files,
      TargetQuery query,
      @Nullable ForeignCompiler foreign,
      Diagnostics diagnostics) {
    this.files = files;
    this.options = options;
    this.varied = new VariedMacros(options);
    this.foreign = foreign;
    this.query = query;
    this.diagnostics = diagnostics;
    dialect =
        foreign != null ? ForeignCompiler.DIALECT : LexerDialect.of(query.target().language());
    main =
        new Reading(
            files.lexMain(source, dialect), new Origin.Inclusion(source, null, false), null, null);
    SourceFile commandLine = CommandLineDirectives.text(options);
    input =
        new FileStack(
            this,
            new Reading(
                Lexer.lex(commandLine, dialect),
                new Origin.Inclusion(commandLine, null, false),
                main,
                null));
    passages = new Passages(this, main);
    macros = new MacroTable(this);
    expander = new Expander(this, input, macros, 0);
    includes = new Includes(this, new HeaderSearch(options, files, dialect));
    pragmas = new Pragmas(this);
    builtins = new BuiltinMacros(this, 0);
    reports = new int[2 * PreprocessorMessage.values().length];
    relocation = new Relocation(main.file);
  }

  private Preprocessor(
      Preprocessor original, Preprocessor other, TargetQuery query, Diagnostics diagnostics) {
    LexedFile file = other.main.file;
    this.options = other.options;
    this.varied = new VariedMacros(options, original.varied);
    this.foreign = other.foreign;
    this.files = original.files;
    this.query = query;
    this.diagnostics = diagnostics;
    dialect = original.dialect;
    // Within one file, what a #line has claimed still holds.
    Origin.Inclusion origin =
        file.source == original.main.file.source
            ? original.main.origin
            : new Origin.Inclusion(file.source, null, false);
    main = new Reading(file, origin, null, null);
    main.index = original.main.index;
    main.conditional = original.main.conditional;
    input = new FileStack(this, original.input.reading().copyOnto(main));
    passages = new Passages(this, main);
    macros = new MacroTable(this, original.macros);
    expander = new Expander(this, input, macros, original.expander.work());
    includes = new Includes(this, original.includes);
    pragmas = new Pragmas(this, original.pragmas);
    builtins = new BuiltinMacros(this, original.builtins.counter());
    reports = original.reports.clone();
    relocation = new Relocation(file, original.relocation);
    nextStep = original.nextStep;
    if (pragmas.hasPoison()) {
      input.watchPoison();
    }
  }

  /** The next token, fully expanded; then END for ever. */
  public Token next() {
    return expander.next();
  }

  /**
   * For -verify: passes on the start and length of each comment outside skipped groups. It also
   * puts a macro's arguments on the line of its name, where Clang's verifier expects them.
   */
  public void watchComments(ObjIntConsumer<Location> watcher) {
    verifying = true;
    input.watchComments(watcher);
  }

  /** Whether {@link #watchComments} has been called. */
  public boolean verifying() {
    return verifying;
  }

  /** Whether to look for warnings that are off by default. */
  public boolean wantsOptional() {
    return diagnostics.wantsOptional();
  }

  public Observer observer() {
    return observer;
  }

  /** Whether any pragma so far has forbidden fusing a product with a sum. */
  public boolean contractionOff() {
    return pragmas.contractionOff();
  }

  /** Whether a name is a macro just now. */
  public boolean isDefined(Name name) {
    return macros.peekDefined(name);
  }

  /** The file that #include "name" would read at a place. */
  public @Nullable SourceFile findQuoted(String name, Location from) {
    return includes.findQuoted(name, from.inclusion().file());
  }

  /** The first reading of each header so far, in order. */
  public List<Origin.Inclusion> headersRead() {
    return includes.firstReadings();
  }

  /** Roughly where reading has got to. */
  public Location reached() {
    Reading reading = input.reading();
    return reading.file.token(Math.max(0, reading.index - 1), reading.origin);
  }

  /**
   * The steps of the main file's preamble: an empty one, then the text up to each leading #include.
   * Under the same options, files in one folder are in the same state after the same steps.
   */
  public List<String> preambleSteps() {
    return preamble().steps;
  }

  /** Whether a step of the preamble may still end ahead. */
  public boolean inPreamble() {
    IntList ends = preamble().ends;
    while (nextStep < ends.size() && ends.get(nextStep) < main.index) {
      nextStep++;
    }
    return nextStep < ends.size() && !particular && !input.halted();
  }

  /**
   * Acts on directives until a step of the preamble ends, and returns its number; or returns -1 as
   * soon as a token may come first. Reading goes on unchanged either way.
   */
  public int finishStep() {
    while (inPreamble() && expander.isIdle()) {
      if (input.reading() == main && preamble().ends.get(nextStep) == main.index) {
        return nextStep++;
      }
      if (!passDirective()) {
        break;
      }
    }
    return -1;
  }

  /** Whether a conditional directive comes next, with a macro on which the processors differ. */
  public boolean maySplitNext() {
    if (!input.atDirective() || !expander.isIdle()) {
      return false;
    }
    LexedFile file = input.reading().file;
    int hash = input.reading().index;
    DirectiveName directive = DirectiveName.named(file.spelling(hash + 1));
    int end = directive != null && directive.isConditional() ? file.endOfLine(hash) : hash;
    for (int i = hash + 2; i < end; i++) {
      if (file.kind(i) == TokenKind.IDENTIFIER && query.differOn(file.spelling(i))) {
        return true;
      }
    }
    return false;
  }

  /** Acts on a directive or leaves a finished header, if either comes before the next token. */
  public boolean passDirective() {
    if (!expander.isIdle() || input.halted()) {
      return false;
    }
    if (input.atDirective()) {
      expander.runDirective(input.next());
      return true;
    }
    return input.reading() != main && input.atEndOfFile() && input.leave();
  }

  /**
   * A preprocessor that goes on from here in another's main file. That must be the same file, or,
   * just after {@link #finishStep}, one whose steps so far are the same. No macro may be half read.
   * Many threads may copy one that nobody reads from.
   */
  public Preprocessor copyInto(
      Preprocessor other, TargetQuery newQuery, Diagnostics newDiagnostics) {
    return new Preprocessor(this, other, newQuery, newDiagnostics);
  }

  /** Moves a location that was made before {@link #copyInto} to its place in this main file. */
  public UnaryOperator<Location> relocation() {
    return relocation;
  }

  private Preamble preamble() {
    if (preamble == null) {
      preamble = files.preamble(main.file);
    }
    return preamble;
  }

  public Diagnostic report(Location at, PreprocessorMessage message, Object... arguments) {
    Level level = message.spec().level();
    int count = ++reports[2 * message.ordinal() + (diagnostics.mayShow(message) ? 1 : 0)];
    if (count > InputLimits.REPORTS_OF_A_KIND && level != Level.FATAL) {
      passages.abandon();
      if (level == Level.ERROR) {
        exceeded(at, "too many errors", InputLimits.REPORTS_OF_A_KIND);
      }
      return new Diagnostic(at, message, "", new ArrayList<>());
    }
    if (message == PreprocessorMessage.INVALID_UTF8 && count > InputLimits.JUNK) {
      return report(at, PreprocessorMessage.NOT_TEXT);
    }
    Diagnostic diagnostic = diagnostics.report(at, message, arguments);
    if (level == Level.FATAL) {
      halt();
    }
    return diagnostic;
  }

  /** Ends the file at a limit, and returns false. */
  public boolean exceeded(Location at, String what, int limit) {
    report(at, PreprocessorMessage.LIMIT_EXCEEDED, what, limit);
    return false;
  }

  void halt() {
    diagnostics.stop();
    input.halt();
    expander.halt();
  }

  /** The text of a string literal without a prefix. */
  public String decode(Token literal) {
    String units = Literals.text(literal, literal.spelling(), diagnostics).units();
    return new String(units.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
  }

  public Location startOfMainFile() {
    return new Location(new Origin.Inclusion(main.file.source, null, false), 0);
  }

  public boolean isInMainFile(Location at) {
    Origin.Inclusion inclusion = at.inclusion();
    return inclusion.includer() == null && !inclusion.file().isBuiltIn();
  }

  /** Records that the outcome depends on exactly where something stands. */
  public void dependsOn(Location at) {
    particular |= isInMainFile(at);
  }
}
