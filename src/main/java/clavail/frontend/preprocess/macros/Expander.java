package clavail.frontend.preprocess.macros;

import clavail.base.diag.Diagnostic;
import clavail.base.diag.PreprocessorMessage;
import clavail.base.source.Location;
import clavail.base.source.NameMap;
import clavail.base.source.Origin;
import clavail.frontend.preprocess.FileStack;
import clavail.frontend.preprocess.InputLimits;
import clavail.frontend.preprocess.Preprocessor;
import clavail.frontend.preprocess.lex.Token;
import clavail.frontend.preprocess.lex.TokenKind;
import clavail.frontend.preprocess.lex.TokenList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Replaces macros (C99 6.10.3).
 *
 * <p>Tokens come from a stack of frames, and from the files when the stack is empty. Using a macro
 * substitutes its arguments into its body and pushes the result as a frame, to be scanned again
 * together with whatever follows. While that frame is on the stack the macro is active, and its
 * name is marked never to be replaced. An argument is expanded on its own by pushing it as a frame
 * that ends in a wall. Frames and their buffers are reused, so tokens are nearly all that is
 * allocated.
 */
public final class Expander {
  private static final class Frame {
    final TokenList buffer = new TokenList();
    Token[] tokens = buffer.tokens;
    int position;
    int end;
    @Nullable Macro macro;

    /** If set, the END token to return when this frame runs out, instead of reading past it. */
    @Nullable Token wall;

    /** Spacing that an empty expansion left over, for the token after this frame. */
    int spacingAfter;
  }

  private final Preprocessor pp;
  private final boolean assumesFinite;
  private final FileStack input;
  private final MacroTable macros;
  private final NameMap<Macro> active = new NameMap<>();
  private final List<Frame> frames = new ArrayList<>();
  private final List<Substitution> substitutions = new ArrayList<>();
  private Frame top = new Frame();
  private int depth;
  private int invocations;
  private int walls;
  private int pendingSpacing;

  /** The macro use in a file that the current tokens descend from, and its last token. */
  private @Nullable Token outermost;

  private @Nullable Token outermostEnd;

  /** The use whose arguments are being read. */
  private @Nullable Token collecting;

  private long work;
  private long workAtOutermost;

  public Expander(Preprocessor pp, FileStack input, MacroTable macros, long work) {
    this.pp = pp;
    this.input = input;
    this.macros = macros;
    this.work = work;
    this.assumesFinite = pp.query.target().language().assumesFinite();
    frames.add(top);
  }

  /** The next token after all replacement. */
  public Token next() {
    while (true) {
      Token token = nextUnexpanded();
      if (token.kind() != TokenKind.IDENTIFIER || token.has(Token.NO_EXPAND)) {
        return token;
      }
      Object meaning = macros.meaning(token.spelling());
      if (meaning == null) {
        return token;
      }
      Token kept = replace(token, meaning);
      if (kept != null) {
        return kept;
      }
    }
  }

  public Token nextUnexpanded() {
    Frame frame = top;
    Token token = frame.position < frame.end ? frame.tokens[frame.position++] : nextOutsideFrame();
    if (pendingSpacing != 0) {
      token = token.has(Token.STARTS_LINE) ? token : token.with(pendingSpacing);
      pendingSpacing = 0;
    }
    return token;
  }

  private Token nextOutsideFrame() {
    while (true) {
      if (top.position < top.end) {
        return top.tokens[top.position++];
      }
      if (top.wall != null) {
        return top.wall;
      }
      if (depth > 0) {
        pop();
        continue;
      }
      Token token = input.next();
      if (!token.has(Token.DIRECTIVE)) {
        return token;
      }
      runDirective(token);
    }
  }

  /** A directive may stand among a macro's arguments, and use macros itself. */
  public void runDirective(Token hash) {
    Token interrupted = collecting;
    Token use = outermost;
    collecting = null;
    pp.directives.run(hash, interrupted);
    collecting = interrupted;
    outermost = interrupted == null ? outermost : use;
    pendingSpacing = 0;
  }

  /** Returns the token to hand out, or null if what replaces it is yet to be read. */
  private @Nullable Token replace(Token name, Object meaning) {
    if (depth == 0) {
      outermost = name;
      outermostEnd = name;
      workAtOutermost = work;
    }
    if (!(meaning instanceof Macro macro)) {
      Token value = pp.builtins.expand((BuiltinMacro) meaning, name);
      pendingSpacing |= value == null ? name.spacing() : 0;
      return value;
    }
    if (active.get(macro.name) != null) {
      return paint(name, macro);
    }
    if (macro.parameters != null && !parenthesisFollows()) {
      return name;
    }
    if (!descend(name)) {
      return null;
    }
    while (substitutions.size() < invocations) {
      substitutions.add(new Substitution(pp, this));
    }
    Substitution substitution = substitutions.get(invocations - 1);
    Token failure =
        macro.parameters == null
            ? null
            : collect(name, macro, macro.parameters.size(), substitution.arguments);
    if (failure == null) {
      macros.markUsed(macro);
      if (assumesFinite && (name.is("INFINITY") || name.is("NAN"))) {
        pp.report(name, PreprocessorMessage.NON_FINITE_MACRO, name.is("NAN") ? "NaN" : "infinity");
      }
      substitution.run(macro, name);
      pushExpansion(macro, substitution);
    }
    ascend();
    return failure;
  }

  private Token paint(Token name, Macro macro) {
    if (macro.parameters == null ? !macro.isItsOwnName() : parenthesisFollows()) {
      pp.report(name, PreprocessorMessage.RECURSIVE_MACRO);
    }
    return name.with(Token.NO_EXPAND);
  }

  boolean parenthesisFollows() {
    for (int i = depth; i > 0; i--) {
      Frame frame = frames.get(i);
      if (frame.position < frame.end) {
        return frame.tokens[frame.position].kind() == TokenKind.L_PAREN;
      }
      if (frame.wall != null) {
        return false;
      }
    }
    return input.peekKind() == TokenKind.L_PAREN;
  }

  /**
   * Reads from the opening parenthesis to the closing one. After an error, returns what is left.
   */
  private @Nullable Token collect(Token name, Macro macro, int wanted, Arguments arguments) {
    Token interrupted = collecting;
    collecting = name;
    nextUnexpanded();
    arguments.clear();
    Token last = readArguments(wanted, macro.variadic, arguments);
    collecting = interrupted;
    if (depth == 0) {
      outermostEnd = last;
    }
    if (last.kind() == TokenKind.END) {
      reportWithDefinition(name, macro, PreprocessorMessage.UNTERMINATED_INVOCATION);
      return last;
    }
    boolean valid =
        charge(name, arguments.tokens.size + arguments.count)
            && checkCount(name, last, macro, wanted, arguments);
    return valid ? null : name.with(Token.NO_EXPAND);
  }

  private Token readArguments(int wanted, boolean variadic, Arguments arguments) {
    int nesting = 0;
    while (true) {
      Token token = nextUnexpanded();
      TokenKind kind = token.kind();
      if (kind == TokenKind.IDENTIFIER) {
        if (depth > 0 && active.get(token.spelling()) != null) {
          token = token.with(Token.NO_EXPAND);
        }
      } else if (kind == TokenKind.L_PAREN) {
        nesting++;
      } else if (kind == TokenKind.END || (kind == TokenKind.R_PAREN && nesting-- == 0)) {
        arguments.close();
        return token;
      } else if (kind == TokenKind.COMMA
          && nesting == 0
          && (!variadic || arguments.count < wanted - 1)) {
        arguments.close();
        arguments.surplus = arguments.count == wanted ? token : arguments.surplus;
        continue;
      }
      arguments.tokens.add(token.inMacro() ? token : token.with(Token.IN_ARGUMENT));
    }
  }

  private boolean checkCount(
      Token name, Token closing, Macro macro, int wanted, Arguments arguments) {
    boolean none = arguments.count == 1 && arguments.tokens.size == 0;
    if (arguments.count > wanted && !none) {
      Token at =
          arguments.start(wanted) < arguments.end(wanted)
              ? arguments.tokens.tokens[arguments.start(wanted)]
              : wanted == 0 || arguments.surplus == null ? name : arguments.surplus;
      Diagnostic error =
          reportWithDefinition(at, macro, PreprocessorMessage.MACRO_ARGUMENT_COUNT, "many");
      PreprocessorMessage advice = arguments.adviceOnBraces(wanted);
      if (advice != null) {
        error.note(name, advice);
      }
      return false;
    }
    for (int i = 0; !pp.dialect.c99() && !none && i < arguments.count; i++) {
      if (arguments.start(i) == arguments.end(i)) {
        pp.report(closing, PreprocessorMessage.EMPTY_ARGUMENT_IN_C89);
      }
    }
    arguments.omitted = none || arguments.count < wanted;
    if (macro.variadic && arguments.count == wanted - 1) {
      if (!pp.dialect.c23() && !macro.pastesCommaToArguments()) {
        reportWithDefinition(closing, macro, PreprocessorMessage.OMITTED_VARIADIC_ARGUMENT);
      }
      arguments.close();
    }
    if (arguments.count < wanted) {
      reportWithDefinition(closing, macro, PreprocessorMessage.MACRO_ARGUMENT_COUNT, "few");
    }
    return arguments.count >= wanted;
  }

  private Diagnostic reportWithDefinition(
      Location at, Macro macro, PreprocessorMessage message, Object... arguments) {
    return pp.report(at, message, arguments)
        .note(macro.location(), PreprocessorMessage.MACRO_DEFINED_HERE, macro.name);
  }

  /** Appends to a list the expansion of a range of tokens, as if nothing came after them. */
  public void expand(Token[] tokens, int from, int to, Token wall, TokenList out) {
    int spacing = pendingSpacing;
    pendingSpacing = 0;
    push(tokens, from, to).wall = wall;
    walls++;
    for (Token token = next(); token.kind() != TokenKind.END; token = next()) {
      out.add(token);
    }
    while (top.wall == null) {
      pop();
    }
    pop();
    walls--;
    pendingSpacing = spacing;
  }

  /** Inserts tokens, to be read before any others. */
  public void insert(TokenList list) {
    push(list.tokens, 0, input.halted() ? 0 : list.size);
  }

  private void pushExpansion(Macro macro, Substitution substitution) {
    TokenList result = substitution.result;
    if (input.halted()) {
      return;
    }
    Frame frame = push(result.tokens, 0, result.size);
    // Trading arrays with the frame saves a copy.
    result.tokens = frame.buffer.tokens;
    frame.buffer.tokens = frame.tokens;
    frame.macro = macro;
    frame.spacingAfter = substitution.spacingLeft();
    active.put(macro.name, macro);
  }

  private Frame push(Token[] tokens, int from, int to) {
    if (++depth == frames.size()) {
      frames.add(new Frame());
    }
    Frame frame = frames.get(depth);
    frame.tokens = tokens;
    frame.position = from;
    frame.end = to;
    top = frame;
    return frame;
  }

  private void pop() {
    Frame frame = top;
    if (frame.macro != null) {
      active.put(frame.macro.name, null);
    }
    pendingSpacing |= frame.spacingAfter;
    frame.macro = null;
    frame.wall = null;
    frame.spacingAfter = 0;
    top = frames.get(--depth);
  }

  /** Forgets what is left of the macros used in a directive. */
  public void dropFrames() {
    while (depth > 0) {
      pop();
    }
  }

  /** Empties every frame, but keeps the walls that callers are waiting to meet. */
  public void halt() {
    for (Frame frame : frames) {
      frame.position = frame.end;
    }
  }

  /** Counts a level of recursion, to be ended by {@link #ascend}. Returns false past the limit. */
  boolean descend(Location at) {
    if (Math.max(depth, invocations) >= InputLimits.NESTING) {
      return pp.exceeded(at, "macros are nested too deeply", InputLimits.NESTING);
    }
    invocations++;
    return true;
  }

  void ascend() {
    invocations--;
  }

  /** Counts tokens or bytes made against the limits on expansion. Returns false past one. */
  public boolean charge(Location at, int amount) {
    work += amount;
    if (work - workAtOutermost > InputLimits.EXPANSION) {
      return pp.exceeded(
          outermost == null ? at : outermost,
          "macro expands to too many tokens",
          InputLimits.EXPANSION);
    }
    return work <= InputLimits.ALL_EXPANSIONS
        || pp.exceeded(at, "macros expand to too many tokens in all", InputLimits.ALL_EXPANSIONS);
  }

  /** Counts the tokens that a directive makes against the limit for one use of a macro. */
  public boolean chargeAfresh(Token at, int amount) {
    outermost = at;
    workAtOutermost = work;
    return charge(at, amount);
  }

  public long work() {
    return work;
  }

  public void setWork(long total) {
    work = total;
  }

  /** Whether the next token will come straight from a file. */
  public boolean isIdle() {
    while (depth > 0 && top.position == top.end) {
      pop();
    }
    return depth == 0;
  }

  public boolean isCollecting() {
    return collecting != null;
  }

  boolean inArgument() {
    return walls > 0;
  }

  /** The macro whose body holds a token, while that is being scanned. */
  public @Nullable Macro macroAround(Token token) {
    return token.origin() instanceof Origin.Expansion expansion
        ? active.get(expansion.macro())
        : null;
  }

  /** Where in a file the token just handed out stands, even if it was a macro's argument. */
  public Location placeOf(Token token) {
    return depth > 0 && outermost != null ? outermost : token;
  }

  /** The place whose line __LINE__ gives: in a macro's body, the end of the macro's use. */
  Location lineOf(Token token) {
    return token.inMacro() && token.inFile().equals(outermost) && outermostEnd != null
        ? outermostEnd
        : token;
  }

  /** A place after a token and after all that its macros have handed out, arguments included. */
  @SuppressWarnings("ReferenceEquality") // Each use of a macro is an origin of its own.
  public Location after(Token token) {
    Location latest = token;
    for (Frame frame : frames.subList(1, depth + 1)) {
      for (int i = Math.max(0, frame.position - InputLimits.NESTING); i < frame.position; i++) {
        if (frame.tokens[i].origin() != token.origin()
            && Location.compare(frame.tokens[i], latest) >= 0) {
          latest = frame.tokens[i].plus(1);
        }
      }
    }
    return latest;
  }
}
