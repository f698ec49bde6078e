package clavail.frontend.preprocess;

import clavail.frontend.preprocess.lex.Lexer;
import clavail.frontend.preprocess.lex.LexerDialect;
import clavail.frontend.preprocess.lex.Token;
import clavail.frontend.preprocess.lex.TokenKind;

/** Decides where -E must add a space to keep two tokens two. */
final class TokenSpacing {
  private TokenSpacing() {}

  @SuppressWarnings("ReferenceEquality") // Each use of a macro is an origin of its own.
  static boolean wouldJoin(Token left, Token right, LexerDialect dialect) {
    // Tokens that stand side by side in the source were read apart there.
    return mayJoin(left, right, dialect)
        && !(left.offset() + left.spelling().bytes().length == right.offset()
            && left.origin() == right.origin()
            && left.isAsWritten()
            && right.isAsWritten());
  }

  private static boolean mayJoin(Token left, Token right, LexerDialect dialect) {
    int next = right.spelling().bytes()[0];
    TokenKind kind = right.kind();
    boolean assigns = kind == TokenKind.EQUAL || kind == TokenKind.EQUAL_EQUAL;
    return switch (left.kind()) {
      case IDENTIFIER ->
          kind == TokenKind.IDENTIFIER
              || (kind == TokenKind.NUMBER
                  ? next != '.'
                  : isLiteral(kind) && (Lexer.isWordCharacter(next) || isPrefix(left, dialect)));
      case NUMBER -> Lexer.isWordCharacter(next) || next == '.' || next == '+' || next == '-';
      case DOT -> (next == '.' && !left.has(Token.AFTER_SPACE)) || (next >= '0' && next <= '9');
      case AMP, PLUS, PIPE, GREATER -> assigns || next == left.spelling().bytes()[0];
      case MINUS -> assigns || next == '-' || next == '>';
      case SLASH -> assigns || next == '*' || next == '/';
      case LESS -> assigns || next == '<' || next == ':' || next == '%';
      case PERCENT -> assigns || next == '>' || next == ':';
      case CARET -> assigns || (next == '^' && dialect.openCl());
      case STAR, BANG, LESS_LESS, GREATER_GREATER, EQUAL -> assigns;
      case COLON -> next == '>';
      case HASH -> next == '#' || next == '@' || next == '%';
      default -> false;
    };
  }

  private static boolean isLiteral(TokenKind kind) {
    return kind == TokenKind.STRING || kind == TokenKind.CHARACTER;
  }

  private static boolean isPrefix(Token word, LexerDialect dialect) {
    return word.is("L") || (dialect.c11() && (word.is("u") || word.is("U") || word.is("u8")));
  }
}
