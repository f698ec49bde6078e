package clavail.frontend.parse;

import static clavail.frontend.parse.CGrammar.IDENTIFIER;
import static clavail.frontend.parse.CGrammar.LOOP_PRAGMA;
import static clavail.frontend.parse.CGrammar.L_PAREN;
import static clavail.frontend.parse.CGrammar.PRAGMA_END;
import static clavail.frontend.parse.CGrammar.R_PAREN;

import clavail.base.diag.ParseMessage;
import clavail.base.source.Location;
import clavail.frontend.preprocess.lex.Token;
import clavail.frontend.syntax.Attribute;
import clavail.frontend.syntax.Expression;
import clavail.frontend.syntax.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Reads {@code #pragma unroll}, {@code #pragma clang loop} and their kin. */
final class LoopPragmas extends PragmaReader {
  /** One loop pragma. Its name is what follows {@code #pragma}, such as "clang loop". */
  record Hint(Location at, String name, List<Expression> counts, List<Option> options) {}

  /** What one option of a hint says about a transformation: a count, or a word such as "enable". */
  record Option(String transformation, boolean numeric, String spelling) {
    /** Whether the optimiser warns if it fails. Turning something off cannot fail. */
    boolean isRequest() {
      return !(spelling.startsWith("#pragma no")
          || spelling.startsWith("pipeline")
          || spelling.endsWith("(disable)")
          || spelling.endsWith("(0)")
          || spelling.endsWith("(1)"));
    }
  }

  private static final Set<String> NAMES =
      Set.of("unroll", "nounroll", "unroll_and_jam", "nounroll_and_jam");

  /** The options of the hints so far on one loop, which may conflict. */
  private final List<Option> options = new ArrayList<>();

  LoopPragmas(CGrammar grammar) {
    super(grammar);
  }

  /** Whether the pragma that opens at this offset belongs to a loop. */
  static boolean isAt(Tokens tokens, int offset) {
    String first = word(tokens, offset + 1);
    return switch (first) {
      case "clang" -> word(tokens, offset + 2).equals("loop");
      case "GCC" -> NAMES.contains(word(tokens, offset + 2));
      default -> NAMES.contains(first);
    };
  }

  /** Reads the rest of the pragma that has just opened. */
  Hint rest() {
    int depth = tokens.brackets.depth();
    accept("GCC");
    boolean listed = accept("clang");
    Token word = take();
    Hint hint =
        new Hint(
            word,
            (listed ? "clang " : "") + word.spelling(),
            new ArrayList<>(1),
            new ArrayList<>(1));
    try {
      if (listed) {
        do {
          option(hint);
        } while (tokens.kind(0) == IDENTIFIER);
      } else if (tokens.type() != PRAGMA_END && !hint.name().startsWith("no")) {
        count(hint);
      }
      requireEnd(hint);
      if (!listed) {
        String count =
            !hint.counts().isEmpty()
                    && hint.counts().getFirst() instanceof Expression.NumberLiteral number
                ? "(" + number.spelling() + ")"
                : "";
        add(
            hint,
            new Option(
                hint.name().replace("no", ""),
                !hint.counts().isEmpty(),
                "#pragma " + hint.name() + count));
      }
    } catch (Abandon reported) {
      hint.counts().clear();
    }
    skipLine(depth);
    if (tokens.type() != LOOP_PRAGMA) {
      options.clear();
    }
    return hint;
  }

  /**
   * Clang drops the rest of the line, but within a macro of several tokens it takes that for code.
   */
  private void requireEnd(Hint hint) {
    if (tokens.type() != PRAGMA_END) {
      Token extra = tokens.next();
      expect(
          !inOneMacro(extra, tokens.last(), hint)
              && !(tokens.type(1) != PRAGMA_END && inOneMacro(extra, tokens.peek(1), hint)),
          "end of pragma");
      require(false, ParseMessage.PRAGMA_EXTRA_TOKENS, hint.name());
    }
  }

  /** A macro around a whole _Pragma does not count. */
  private static boolean inOneMacro(Token a, Token b, Hint hint) {
    int outer = hint.at().expansions().size();
    return a.expansions().size() > outer
        && b.expansions().size() > outer
        && a.inFile().equals(b.inFile());
  }

  private void count(Hint hint) {
    boolean parenthesized = tokens.accept(L_PAREN);
    if (parenthesized && tokens.type() == R_PAREN) {
      throw errors.abandon(tokens.next(), ParseMessage.LOOP_PRAGMA_NEEDS_VALUE);
    }
    // In "(int)x", Clang takes the cast for the count, and then ignores the whole pragma.
    if (parenthesized && Markers.isTypeSpecifier(tokens.type())) {
      while (tokens.type() != PRAGMA_END && tokens.type() != R_PAREN) {
        take();
      }
      expect(tokens.accept(R_PAREN) && tokens.type() != PRAGMA_END, "expression");
      requireEnd(hint);
    }
    hint.counts().add(grammar.assignment().e);
    expect(!parenthesized || tokens.accept(R_PAREN), "')'");
  }

  private void option(Hint hint) {
    String option = word(tokens, 0);
    String transformation = option.replaceAll("_(count|width|initiation_interval)$", "");
    String spelling = option + "(" + tokens.peek(2).spelling() + ")";
    switch (option) {
      case "unroll_count", "interleave_count", "pipeline_initiation_interval" -> {
        open();
        count(hint);
      }
      case "vectorize_width" -> {
        open();
        width(hint);
      }
      case "unroll" -> state("'enable', 'full' or 'disable'");
      case "vectorize", "vectorize_predicate", "interleave" ->
          state("'enable', 'assume_safety' or 'disable'");
      case "distribute" -> state("'enable' or 'disable'");
      case "pipeline" -> state("'disable'");
      default ->
          throw errors.abandon(
              tokens.next(),
              ParseMessage.LOOP_PRAGMA_OPTION,
              option.isEmpty() ? "missing option" : "invalid option '" + option + "'");
    }
    add(hint, new Option(transformation, !transformation.equals(option), spelling));
  }

  /** Passes an option's name, up to its parenthesis. */
  private void open() {
    take();
    expect(tokens.type() == L_PAREN, "'('");
  }

  private void state(String allowed) {
    open();
    take();
    if (!allowed.contains("'" + word(tokens, 0) + "'")) {
      throw errors.abandon(tokens.next(), ParseMessage.LOOP_PRAGMA_ARGUMENT, allowed);
    }
    take();
    expect(tokens.accept(R_PAREN), "')'");
  }

  /** A count, the word "fixed" or "scalable", or both. */
  private void width(Hint hint) {
    take();
    if (!accept("fixed") && !accept("scalable")) {
      hint.counts().add(grammar.assignment().e);
      expect(
          !tokens.accept(CGrammar.COMMA) || accept("fixed") || accept("scalable"),
          "'fixed' or 'scalable'");
    }
    expect(tokens.accept(R_PAREN), "')'");
  }

  private void add(Hint hint, Option option) {
    for (Option earlier : options) {
      boolean alike = earlier.numeric() == option.numeric();
      Option first = alike || option.numeric() ? earlier : option;
      Option second = alike || option.numeric() ? option : earlier;
      if (earlier.transformation().equals(option.transformation())
          && (alike
              || option.transformation().startsWith("unroll")
              || first.spelling().endsWith("(disable)"))) {
        errors.errorBehind(
            hint.at(),
            ParseMessage.LOOP_PRAGMAS_CLASH,
            alike ? "duplicate" : "incompatible",
            first.spelling(),
            second.spelling());
        return;
      }
    }
    options.add(option);
    hint.options().add(option);
  }

  /** The statement that follows a hint, with the counts as attributes for Sema to check. */
  Statement apply(Hint hint, Statement statement) {
    Statement loop = statement;
    while (loop instanceof Statement.Attributed attributed) {
      loop = attributed.body();
    }
    if (!(loop instanceof Statement.For
        || loop instanceof Statement.While
        || loop instanceof Statement.DoWhile
        || loop instanceof Statement.Invalid)) {
      errors.errorBehind(loop.at(), ParseMessage.LOOP_PRAGMA_NEEDS_LOOP, hint.name());
    }
    List<Attribute> counts = new ArrayList<>();
    if (hint.name().equals("unroll")) {
      counts.add(new Attribute(hint.at(), "#pragma unroll", hint.counts(), null));
    } else {
      String name = hint.name().startsWith("unroll") ? "#pragma unroll_and_jam" : "#pragma";
      for (Expression count : hint.counts()) {
        counts.add(new Attribute(hint.at(), name, List.of(count), null));
      }
      for (Option option : hint.options()) {
        if (option.isRequest()) {
          String asked = option.transformation().equals("unroll") ? "unroll" : "transform";
          counts.add(new Attribute(hint.at(), "#pragma " + asked, List.of(), null));
        }
      }
    }
    return counts.isEmpty()
        ? statement
        : new Statement.Attributed(statement.at(), counts, statement);
  }
}
