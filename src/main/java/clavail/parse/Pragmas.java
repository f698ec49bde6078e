package clavail.parse;

import static clavail.parse.CGrammar.ATTRIBUTE;
import static clavail.parse.CGrammar.COLON;
import static clavail.parse.CGrammar.COMMA;
import static clavail.parse.CGrammar.DOT;
import static clavail.parse.CGrammar.DOUBLE_BRACKET;
import static clavail.parse.CGrammar.EQUAL;
import static clavail.parse.CGrammar.IDENTIFIER;
import static clavail.parse.CGrammar.L_PAREN;
import static clavail.parse.CGrammar.NUMBER;
import static clavail.parse.CGrammar.PRAGMA;
import static clavail.parse.CGrammar.PRAGMA_END;
import static clavail.parse.CGrammar.R_PAREN;
import static org.antlr.v4.runtime.IntStream.EOF;

import clavail.ast.Attribute;
import clavail.ast.Declaration;
import clavail.ast.Expression;
import clavail.ast.Statement;
import clavail.diag.ParseMessage;
import clavail.preprocess.Token;
import clavail.source.Name;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads the pragmas that the preprocessor leaves to the parser. Those that Sema acts on are queued
 * as declarations; loop hints are checked and dropped.
 */
final class Pragmas {
  private static final Set<String> LOOP_WORDS =
      Set.of("unroll", "nounroll", "unroll_and_jam", "nounroll_and_jam");
  private static final Set<String> BEHAVIOURS = Set.of("enable", "disable", "begin", "end");
  private static final Set<String> LOOP_OPTIONS =
      Set.of(
          "vectorize",
          "vectorize_width",
          "vectorize_predicate",
          "interleave",
          "interleave_count",
          "unroll",
          "unroll_count",
          "pipeline",
          "pipeline_initiation_interval",
          "distribute");

  /** The first words of pragmas that Clang acts on, and that cannot change a verdict. */
  private static final Set<String> IGNORED =
      Set.of(
          "GCC",
          "OPENCL",
          "STDC",
          "align",
          "clang",
          "float_control",
          "ms_struct",
          "omp",
          "options",
          "redefine_extname",
          "unused",
          "weak");

  private final CGrammar grammar;
  private final Tokens tokens;
  private final SyntaxErrors errors;
  private final Deque<Declaration> queue;

  Pragmas(CGrammar grammar, Deque<Declaration> queue) {
    this.grammar = grammar;
    this.tokens = grammar.tokens;
    this.errors = grammar.errors;
    this.queue = queue;
  }

  /** Whether the pragma that opens at this offset is one that this class reads. */
  static boolean isKnown(Tokens tokens, int offset) {
    String first = word(tokens, offset + 1);
    return switch (first) {
      case "pack" -> true;
      case "OPENCL" -> word(tokens, offset + 2).equals("EXTENSION");
      case "clang" ->
          word(tokens, offset + 2).equals("attribute") || word(tokens, offset + 2).equals("loop");
      case "GCC" ->
          word(tokens, offset + 2).equals("unroll") || word(tokens, offset + 2).equals("nounroll");
      default -> LOOP_WORDS.contains(first);
    };
  }

  static boolean isUnknownToClang(Tokens tokens, int offset) {
    return !IGNORED.contains(word(tokens, offset + 1));
  }

  /** Whether the known pragma that is next belongs to a loop. */
  static boolean isLoopHint(Tokens tokens) {
    return LOOP_WORDS.contains(word(tokens, 1))
        || word(tokens, 1).equals("GCC")
        || (word(tokens, 1).equals("clang") && word(tokens, 2).equals("loop"));
  }

  private static String word(Tokens tokens, int offset) {
    return tokens.kind(offset) == IDENTIFIER ? tokens.peek(offset).spelling().toString() : "";
  }

  void readAll() {
    while (tokens.type() == PRAGMA) {
      read();
    }
  }

  void read() {
    int depth = tokens.brackets.depth();
    tokens.consume();
    try {
      if (accept("OPENCL")) {
        extension();
      } else if (accept("clang")) {
        attribute();
      } else {
        pack();
      }
    } catch (Abandon reported) {
      // The rest of the line is skipped below.
    }
    skipLine(depth);
  }

  private void skipLine(int depth) {
    tokens.reclassify();
    while (tokens.type() != EOF && !tokens.accept(PRAGMA_END)) {
      tokens.skip();
    }
    tokens.brackets.unwind(depth);
  }

  private boolean accept(String word) {
    boolean found = word(tokens, 0).equals(word);
    if (found) {
      tokens.consume();
    }
    return found;
  }

  private Token take() {
    tokens.consume();
    return tokens.last();
  }

  /** Warns at the next token and gives up on the pragma, unless all is well. */
  private void require(boolean well, ParseMessage warning, String argument) {
    if (!well) {
      errors.report(tokens.next(), warning, argument);
      throw new Abandon();
    }
  }

  private void expect(boolean found, String what) {
    if (!found) {
      throw errors.expected(what);
    }
  }

  private void extension() {
    take();
    require(tokens.kind(0) == IDENTIFIER, ParseMessage.PRAGMA_NEEDS_NAME, "OPENCL");
    Token name = take();
    require(
        tokens.accept(COLON), ParseMessage.PRAGMA_MISSING, "':' after '" + name.spelling() + "'");
    boolean all = name.spelling().toString().equals("all");
    require(
        BEHAVIOURS.contains(word(tokens, 0)),
        ParseMessage.PRAGMA_EXPECTED,
        all ? "'disable'" : "'enable', 'disable', 'begin' or 'end'");
    Name behaviour = take().spelling();
    require(tokens.type() == PRAGMA_END, ParseMessage.PRAGMA_EXTRA_TOKENS, "OPENCL EXTENSION");
    queue.add(new Declaration.ExtensionPragma(name, name.spelling(), behaviour));
  }

  private void pack() {
    Token at = take();
    require(tokens.accept(L_PAREN), ParseMessage.PRAGMA_MISSING, "'(' after '#pragma pack'");
    if (accept("show")) {
      return;
    }
    boolean push = accept("push");
    boolean pop = !push && accept("pop");
    require(push || pop || tokens.kind(0) != IDENTIFIER, ParseMessage.PACK_ACTION, "");
    Expression alignment = push || pop ? null : number();
    while ((push || pop) && alignment == null && tokens.accept(COMMA)) {
      alignment = number();
      if (alignment == null) {
        require(tokens.kind(0) == IDENTIFIER, ParseMessage.PACK_MALFORMED, "");
        take();
      }
    }
    require(tokens.accept(R_PAREN), ParseMessage.PRAGMA_MISSING, "')' after '#pragma pack'");
    require(tokens.type() == PRAGMA_END, ParseMessage.PRAGMA_EXTRA_TOKENS, "pack");
    queue.add(new Declaration.PackPragma(at, push, pop, alignment));
  }

  private @Nullable Expression number() {
    return tokens.accept(NUMBER)
        ? new Expression.NumberLiteral(tokens.last(), tokens.last().spelling())
        : null;
  }

  private void attribute() {
    Token at = take();
    Name namespace = null;
    if (tokens.kind(0) == IDENTIFIER && tokens.kind(1) == DOT) {
      namespace = take().spelling();
      take();
    }
    boolean push = accept("push");
    boolean pop = !push && accept("pop");
    expect(
        push || pop || tokens.type() == L_PAREN,
        "'push', 'pop', or '(' after '#pragma clang attribute'");
    List<Attribute> attributes = new ArrayList<>();
    List<String> subjects = new ArrayList<>();
    if (!pop && tokens.type() != PRAGMA_END) {
      expect(tokens.accept(L_PAREN), "'('");
      expect(
          tokens.type() == ATTRIBUTE || tokens.type() == DOUBLE_BRACKET, "an attribute after '('");
      grammar.attributes(attributes);
      expect(tokens.accept(COMMA), "','");
      expect(accept("apply_to"), "attribute subject set specifier 'apply_to'");
      expect(tokens.accept(EQUAL), "'='");
      subjects(subjects);
      expect(tokens.accept(R_PAREN), "')'");
    }
    if (tokens.type() != PRAGMA_END) {
      errors.report(tokens.next(), ParseMessage.PRAGMA_EXTRA_TOKENS, "clang attribute");
    }
    queue.add(new Declaration.AttributePragma(at, namespace, push, pop, attributes, subjects));
  }

  private void subjects(List<String> subjects) {
    boolean any = accept("any");
    expect(!any || tokens.accept(L_PAREN), "'('");
    do {
      expect(
          tokens.kind(0) == IDENTIFIER,
          "an identifier that corresponds to an attribute subject rule");
      subjects.add(take().spelling().toString());
      if (tokens.type() == L_PAREN) {
        skipParentheses();
      }
    } while (any && tokens.accept(COMMA));
    expect(!any || tokens.accept(R_PAREN), "')'");
  }

  private void skipParentheses() {
    int depth = 0;
    do {
      expect(tokens.type() != PRAGMA_END && tokens.type() != EOF, "')'");
      depth += tokens.type() == L_PAREN ? 1 : tokens.type() == R_PAREN ? -1 : 0;
      tokens.skip();
    } while (depth > 0);
  }

  /** Reads the rest of a loop pragma, and returns its name. */
  String loopHint() {
    int depth = tokens.brackets.depth();
    accept("GCC");
    boolean options = accept("clang");
    String name = options ? "clang " + take().spelling() : take().spelling().toString();
    try {
      if (options) {
        loopOptions();
      } else if (tokens.type() != PRAGMA_END && !name.startsWith("no")) {
        if (tokens.type() == L_PAREN && tokens.kind(1) == R_PAREN) {
          throw errors.abandon(tokens.peek(1), ParseMessage.LOOP_PRAGMA_NEEDS_VALUE);
        }
        grammar.assignment();
      }
      require(tokens.type() == PRAGMA_END, ParseMessage.PRAGMA_EXTRA_TOKENS, name);
    } catch (Abandon reported) {
      // The rest of the line is skipped below.
    }
    skipLine(depth);
    return name;
  }

  private void loopOptions() {
    do {
      String option = word(tokens, 0);
      if (!LOOP_OPTIONS.contains(option)) {
        throw errors.abandon(
            tokens.next(),
            ParseMessage.LOOP_PRAGMA_OPTION,
            option.isEmpty() ? "missing option" : "invalid option '" + option + "'");
      }
      take();
      expect(tokens.type() == L_PAREN, "'('");
      skipParentheses();
    } while (tokens.kind(0) == IDENTIFIER);
  }

  Statement checkedLoop(String pragma, Statement statement) {
    Statement loop = statement;
    while (loop instanceof Statement.Attributed attributed) {
      loop = attributed.body();
    }
    if (!(loop instanceof Statement.For
        || loop instanceof Statement.While
        || loop instanceof Statement.DoWhile
        || loop instanceof Statement.Invalid)) {
      errors.errorBehind(loop.at(), ParseMessage.LOOP_PRAGMA_NEEDS_LOOP, pragma);
    }
    return statement;
  }
}
