package clavail.frontend.parse;

import static clavail.frontend.parse.CGrammar.ATTRIBUTE;
import static clavail.frontend.parse.CGrammar.COLON;
import static clavail.frontend.parse.CGrammar.COMMA;
import static clavail.frontend.parse.CGrammar.DOT;
import static clavail.frontend.parse.CGrammar.DOUBLE_BRACKET;
import static clavail.frontend.parse.CGrammar.EQUAL;
import static clavail.frontend.parse.CGrammar.IDENTIFIER;
import static clavail.frontend.parse.CGrammar.L_PAREN;
import static clavail.frontend.parse.CGrammar.NUMBER;
import static clavail.frontend.parse.CGrammar.PRAGMA;
import static clavail.frontend.parse.CGrammar.PRAGMA_END;
import static clavail.frontend.parse.CGrammar.R_PAREN;

import clavail.base.diag.AttributeMessage;
import clavail.base.diag.ParseMessage;
import clavail.base.source.Location;
import clavail.base.source.Name;
import clavail.frontend.preprocess.lex.Token;
import clavail.frontend.preprocess.lex.TokenKind;
import clavail.frontend.syntax.Attribute;
import clavail.frontend.syntax.Declaration;
import clavail.frontend.syntax.Expression;
import clavail.frontend.syntax.Statement;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the pragmas that Sema acts on, as declarations. */
final class PragmaDeclarations extends PragmaReader {
  private static final Set<String> BEHAVIOURS = Set.of("enable", "disable", "begin", "end");

  /** The first words of the other pragmas that Clang acts on. */
  private static final Set<String> IGNORED =
      Set.of(
          "STDC",
          "align",
          "clang",
          "comment",
          "float_control",
          "ms_struct",
          "omp",
          "options",
          "redefine_extname",
          "weak");

  private final Deque<Declaration> queue;

  /** Pragmas that take effect only after the top-level declaration in which they stand. */
  final List<Declaration> deferred = new ArrayList<>();

  /** The end of the latest floating-point pragma. */
  private @Nullable Token floatingPointEnd;

  PragmaDeclarations(CGrammar grammar, Deque<Declaration> queue) {
    super(grammar);
    this.queue = queue;
  }

  /** Whether the pragma that opens at this offset is one that this class reads. */
  static boolean isKnown(Tokens tokens, int offset) {
    String first = word(tokens, offset + 1);
    return first.equals("pack")
        || first.equals("unused")
        || (first.equals("GCC") && word(tokens, offset + 2).equals("visibility"))
        || !floatingPointName(tokens, offset).isEmpty()
        || (first.equals("OPENCL") && word(tokens, offset + 2).equals("EXTENSION"))
        || (first.equals("clang") && word(tokens, offset + 2).equals("attribute"));
  }

  /** The name that Clang's messages give a floating-point pragma; empty for any other. */
  private static String floatingPointName(Tokens tokens, int offset) {
    String first = word(tokens, offset + 1);
    if (!first.equals("OPENCL") && !first.equals("STDC") && !first.equals("clang")) {
      return "";
    }
    return switch (first + " " + word(tokens, offset + 2)) {
      case "OPENCL FP_CONTRACT", "STDC FP_CONTRACT" -> "fp_contract";
      case "clang fp" -> "clang fp";
      default -> "";
    };
  }

  /** Skips a floating-point pragma, if one is next. Only its place can make it an error. */
  private boolean skipFloatingPoint(boolean inFile) {
    String name = floatingPointName(tokens, 0);
    if (name.isEmpty()) {
      return false;
    }
    Token last = tokens.last();
    if (name.equals("clang fp")) {
      checkOptions();
    } else if (!Set.of("ON", "OFF", "DEFAULT").contains(word(tokens, 3))) {
      errors.report(
          tokens.peek(3), ParseMessage.PRAGMA_EXPECTED, "'ON' or 'OFF' or 'DEFAULT' in pragma");
      skipLine(tokens.brackets.depth());
      return true;
    }
    if (!inFile && grammar.frame() instanceof CGrammar.StructSpecifierContext struct) {
      errors.errorBehind(
          tokens.peek(2), ParseMessage.PRAGMA_IN_STRUCT, struct.union ? "union" : "struct");
    } else if (!inFile && last.kind() != TokenKind.L_BRACE && !last.equals(floatingPointEnd)) {
      errors.errorBehind(tokens.peek(2), ParseMessage.PRAGMA_AFTER_STATEMENT, name);
    }
    skipLine(tokens.brackets.depth());
    floatingPointEnd = tokens.last();
    return true;
  }

  /** Looks over the options of {@code #pragma clang fp}, each of which is a word and a value. */
  private void checkOptions() {
    for (int i = 3; tokens.kind(i) == IDENTIFIER && tokens.type(i + 1) == L_PAREN; i += 4) {
      List<String> values =
          switch (word(tokens, i)) {
            case "contract" -> List.of("fast", "on", "off");
            case "reassociate", "reciprocal" -> List.of("on", "off");
            case "exceptions" -> List.of("ignore", "maytrap", "strict");
            case "eval_method" -> List.of("source", "double", "extended");
            default -> List.of();
          };
      Token value = tokens.peek(i + 2);
      if (!values.contains(value.spelling().toString())) {
        errors.errorBehind(
            value,
            AttributeMessage.BAD_FP_PRAGMA,
            value.spelling(),
            word(tokens, i),
            "'" + String.join("' or '", values) + "'");
        return;
      }
    }
  }

  /** Leaves next any pragma that is an item of the block. */
  void beforeBlockItem() {
    while (tokens.type() == PRAGMA) {
      if (!skipFloatingPoint(false)) {
        return;
      }
    }
  }

  /** Defers a pack pragma between a struct's brace and its semicolon, so the struct is packed. */
  void afterStruct() {
    while (tokens.type() == PRAGMA && word(tokens, 1).equals("pack")) {
      tokens.consume();
      Nodes.add(deferred, rest());
    }
  }

  static boolean isUnknownToClang(Tokens tokens, int offset) {
    return !IGNORED.contains(word(tokens, offset + 1));
  }

  /** Whether Clang takes it without a warning. */
  static boolean isQuiet(Tokens tokens, int offset) {
    return word(tokens, offset + 1).equals("omp") || word(tokens, offset + 2).equals("optimize");
  }

  /** Whether it changes symbols or layouts, or has rules of its own, in a way not modelled here. */
  static boolean isUnchecked(Tokens tokens, int offset) {
    String second = word(tokens, offset + 2);
    return switch (word(tokens, offset + 1)) {
      case "align", "ms_struct", "options", "redefine_extname" -> true;
      case "weak" -> tokens.kind(offset + 2) == IDENTIFIER && tokens.kind(offset + 3) == EQUAL;
      case "clang" ->
          Set.of("assume_nonnull", "max_tokens_here", "max_tokens_total", "module", "section")
                  .contains(second)
              || (second.equals("optimize")
                  && !Set.of("on", "off").contains(word(tokens, offset + 3)));
      default -> false;
    };
  }

  /** Queues the pragmas that stand where no statement can, such as among a struct's members. */
  void queueAll() {
    while (tokens.type() == PRAGMA) {
      queueOne(false);
    }
  }

  void queueOne(boolean inFile) {
    if (skipFloatingPoint(inFile)) {
      return;
    }
    tokens.consume();
    Declaration pragma = rest();
    if (pragma != null) {
      queue.add(pragma);
    }
  }

  /** The rest of a pragma among the statements of a block, where it takes effect in turn. */
  Statement statement() {
    Location at = tokens.last();
    Declaration pragma = rest();
    return pragma == null ? new Statement.Empty(at) : new Statement.Declare(at, pragma);
  }

  private @Nullable Declaration rest() {
    int depth = tokens.brackets.depth();
    Declaration pragma;
    try {
      pragma =
          switch (take().spelling().toString()) {
            case "OPENCL" -> extension();
            case "GCC" -> visibility();
            case "clang" -> attribute();
            case "unused" -> unused();
            default -> pack();
          };
    } catch (Abandon reported) {
      pragma = null;
    }
    skipLine(depth);
    return pragma;
  }

  private Declaration visibility() {
    Token at = take();
    boolean push = accept("push");
    require(push || accept("pop"), ParseMessage.PRAGMA_NEEDS_NAME, "visibility");
    if (push) {
      require(
          tokens.accept(L_PAREN), ParseMessage.PRAGMA_MISSING, "'(' after '#pragma visibility'");
      require(
          Set.of("default", "hidden", "internal", "protected")
              .contains(tokens.next().spelling().toString()),
          ParseMessage.PRAGMA_NEEDS_NAME,
          "visibility");
    }
    return new Declaration.VisibilityPragma(at, push);
  }

  private Declaration extension() {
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
    return new Declaration.ExtensionPragma(name, name.spelling(), behaviour);
  }

  private Declaration unused() {
    require(tokens.accept(L_PAREN), ParseMessage.PRAGMA_MISSING, "'(' after '#pragma unused'");
    List<Expression.Identifier> names = new ArrayList<>();
    do {
      require(tokens.kind(0) == IDENTIFIER, ParseMessage.PRAGMA_NEEDS_NAME, "unused");
      Token name = take();
      names.add(new Expression.Identifier(name, name.spelling()));
    } while (tokens.accept(COMMA));
    require(tokens.accept(R_PAREN), ParseMessage.PRAGMA_MISSING, "')' after '#pragma unused'");
    return new Declaration.UnusedPragma(names);
  }

  private @Nullable Declaration pack() {
    Token at = tokens.last();
    require(tokens.accept(L_PAREN), ParseMessage.PRAGMA_MISSING, "'(' after '#pragma pack'");
    if (accept("show")) {
      tokens.diagnostics.mayWarn(at, "this pragma");
      return null;
    }
    boolean push = accept("push");
    boolean pop = !push && accept("pop");
    require(push || pop || tokens.kind(0) != IDENTIFIER, ParseMessage.PACK_ACTION, "");
    Expression alignment = push || pop ? null : number();
    Name label = null;
    while ((push || pop) && alignment == null && tokens.accept(COMMA)) {
      alignment = number();
      if (alignment == null) {
        require(tokens.kind(0) == IDENTIFIER, ParseMessage.PACK_MALFORMED, "");
        label = take().spelling();
      }
    }
    require(tokens.accept(R_PAREN), ParseMessage.PRAGMA_MISSING, "')' after '#pragma pack'");
    require(tokens.type() == PRAGMA_END, ParseMessage.PRAGMA_EXTRA_TOKENS, "pack");
    return new Declaration.PackPragma(at, push, pop, label, alignment);
  }

  private @Nullable Expression number() {
    return tokens.accept(NUMBER)
        ? new Expression.NumberLiteral(tokens.last(), tokens.last().spelling())
        : null;
  }

  private Declaration attribute() {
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
    return new Declaration.AttributePragma(at, namespace, push, pop, attributes, subjects);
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
}
