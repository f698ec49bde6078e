package clavail.frontend.parse;

import clavail.base.diag.ParseMessage;
import clavail.base.source.Name;
import clavail.frontend.preprocess.lex.Token;
import clavail.frontend.preprocess.lex.TokenKind;
import clavail.frontend.syntax.Declarator;
import clavail.frontend.syntax.Expression;
import clavail.frontend.syntax.Specifier;
import java.util.Objects;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.TokenStream;
import org.jspecify.annotations.Nullable;

/**
 * What the grammar's actions can call. It also replaces the parts of ANTLR's parser that serve
 * parse trees and listeners, which would run for every rule and token.
 */
@SuppressWarnings("NullAway.Init") // The generated constructor takes a stream and nothing else.
abstract class GrammarBase extends org.antlr.v4.runtime.Parser {
  /** Later stages recurse over the tree, so its depth is bounded here. */
  private static final int MAX_RULE_DEPTH = 60_000;

  private static final int MAX_DERIVATIONS = 2048;
  private static final int MAX_OPERATORS = 250_000;

  // The generated rules use these two for every token. They hide ANTLR's fields of the same names,
  // whose types are interfaces: the JVM's first compiler inlines only calls on a known class.
  @SuppressWarnings("HidingField")
  final Tokens _input;

  @SuppressWarnings("HidingField")
  SyntaxErrors _errHandler;

  final Tokens tokens;
  WordScopes scopes;
  SyntaxErrors errors;
  Recovery skip;
  SyntaxChecks check;
  Markers mark;
  PragmaDeclarations pragmas;
  LoopPragmas loopPragmas;

  GrammarBase(TokenStream input) {
    super(null);
    super._input = input;
    tokens = (Tokens) input;
    _input = tokens;
  }

  @Override
  public final void enterRule(ParserRuleContext context, int state, int rule) {
    RuleStart frame = (RuleStart) context;
    frame.first = tokens.next();
    frame.brackets = tokens.brackets.depth();
    frame.depth = _ctx == null ? 0 : frame().depth + 1;
    if (frame.depth > MAX_RULE_DEPTH) {
      throw errors.halt(ParseMessage.NESTED_TOO_DEEPLY);
    }
    _ctx = frame;
  }

  @Override
  public final void enterOuterAlt(ParserRuleContext context, int alternative) {}

  @Override
  public final void exitRule() {
    _ctx = frame().outer();
  }

  @Override
  public final org.antlr.v4.runtime.@Nullable Token match(int type) {
    if (!tokens.accept(type)) {
      errors.missing(type);
    }
    return null;
  }

  @Override
  public final org.antlr.v4.runtime.@Nullable Token consume() {
    tokens.consume();
    return null;
  }

  final RuleStart frame() {
    return (RuleStart) _ctx;
  }

  /** The first token of the current rule. */
  final Token first() {
    return frame().first;
  }

  final Token last() {
    return tokens.last();
  }

  final Token next() {
    return tokens.next();
  }

  /** The spelling of the token just read. */
  final Name name() {
    return last().spelling();
  }

  final Expression.Identifier identifier() {
    return new Expression.Identifier(last(), name());
  }

  /** The name or number just read. */
  final Expression leaf() {
    Token token = last();
    return token.kind() == TokenKind.NUMBER
        ? new Expression.NumberLiteral(token, token.spelling())
        : new Expression.Identifier(token, token.spelling());
  }

  final Specifier.Word word() {
    return new Specifier.Word(last(), Objects.requireNonNull(scopes.keyword(name())));
  }

  /** Adds the operator just read. */
  final Infix infix(@Nullable Infix pending, Expression operand) {
    Infix pushed = Infix.push(pending, operand, last());
    limitLength(pushed.count);
    return pushed;
  }

  final void derive(DeclaratorParts parts, Declarator.Derivation step) {
    parts.derivations.add(step);
    if (parts.derivations.size() > MAX_DERIVATIONS) {
      throw errors.halt(ParseMessage.NESTED_TOO_DEEPLY);
    }
  }

  final void countSuffix() {
    limitLength(++frame().outer().suffixes);
  }

  private void limitLength(int operators) {
    if (operators > MAX_OPERATORS) {
      throw errors.halt(ParseMessage.EXPRESSION_TOO_LONG, MAX_OPERATORS);
    }
  }
}
