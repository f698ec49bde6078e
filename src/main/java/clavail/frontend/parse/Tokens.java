package clavail.frontend.parse;

import static clavail.frontend.parse.CGrammar.DOUBLE_BRACKET;
import static clavail.frontend.parse.CGrammar.IDENTIFIER;
import static clavail.frontend.parse.CGrammar.LOOP_PRAGMA;
import static clavail.frontend.parse.CGrammar.L_BRACE;
import static clavail.frontend.parse.CGrammar.L_BRACKET;
import static clavail.frontend.parse.CGrammar.L_PAREN;
import static clavail.frontend.parse.CGrammar.PRAGMA;
import static clavail.frontend.parse.CGrammar.PRAGMA_END;
import static clavail.frontend.parse.CGrammar.R_BRACE;
import static clavail.frontend.parse.CGrammar.R_BRACKET;
import static clavail.frontend.parse.CGrammar.R_PAREN;
import static clavail.frontend.parse.CGrammar.STRAY;

import clavail.base.diag.AttributeMessage;
import clavail.base.diag.Diagnostics;
import clavail.base.diag.ParseMessage;
import clavail.frontend.preprocess.Preprocessor;
import clavail.frontend.preprocess.lex.Token;
import clavail.frontend.preprocess.lex.TokenKind;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The preprocessor's tokens as the grammar sees them. A token is read and classified only when it
 * is asked for, so a declaration affects the very next word and nothing is read past its end.
 */
final class Tokens extends ForwardStream {
  private static final int[] TYPES = typesOfKinds();
  private static final int UNCLASSIFIED = 0;

  private final Preprocessor source;
  private final WordScopes scopes;
  final Diagnostics diagnostics;
  final OpenBrackets brackets;

  private Token[] ahead = new Token[16];
  private int head;
  private int tail;
  private int type = UNCLASSIFIED;
  private boolean marker;
  private @Nullable Token last;

  Tokens(Preprocessor source, WordScopes scopes, OpenBrackets brackets, Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
    this.source = source;
    this.scopes = scopes;
    this.brackets = brackets;
  }

  @Override
  public int LA(int offset) {
    return type();
  }

  /** The type of the next token or marker. */
  int type() {
    int known = type;
    return known != UNCLASSIFIED ? known : classify();
  }

  /** The type of a token ahead, without the renaming that its neighbours may cause. */
  int type(int offset) {
    Token token = peek(offset);
    int found = TYPES[token.kind().ordinal()];
    return found == IDENTIFIER ? scopes.type(token.spelling()) : found;
  }

  /** Like {@link #type(int)}, but any word is an identifier, which spares a look-up. */
  int kind(int offset) {
    return TYPES[peek(offset).kind().ordinal()];
  }

  private int classify() {
    int found = type(0);
    if (found == L_BRACKET && kind(1) == L_BRACKET) {
      found = DOUBLE_BRACKET;
    } else if (found == PRAGMA && LoopPragmas.isAt(this, 0)) {
      found = LOOP_PRAGMA;
    }
    type = found;
    return found;
  }

  Token next() {
    return head < tail ? ahead[head] : peek(0);
  }

  Token peek(int offset) {
    while (head + offset >= tail) {
      read();
    }
    return ahead[head + offset];
  }

  /** The token most recently consumed; the first one until there is such. */
  Token last() {
    return last != null ? last : next();
  }

  /** Gives the next token another type. */
  void rename(int newType) {
    type = newType;
  }

  /** Puts a token of no width before the next one. */
  void insert(int markerType) {
    type = markerType;
    marker = true;
  }

  boolean isMarker() {
    return marker;
  }

  /** Whether no token has been read and not consumed, other than the end of the input. */
  boolean isDrained() {
    return head == tail || ahead[head].kind() == TokenKind.END;
  }

  /** Whether the next token has been read, and none after it. */
  boolean isOneAhead() {
    return tail == head + 1;
  }

  /** Forgets the next token's type, and any marker before it. */
  void reclassify() {
    type = UNCLASSIFIED;
    marker = false;
  }

  @Override
  public void consume() {
    type = UNCLASSIFIED;
    if (marker) {
      marker = false;
      return;
    }
    Token token = next();
    switch (TYPES[token.kind().ordinal()]) {
      case L_PAREN, L_BRACKET, L_BRACE -> brackets.open(token);
      case R_PAREN -> brackets.close(TokenKind.L_PAREN);
      case R_BRACKET -> brackets.close(TokenKind.L_BRACKET);
      case R_BRACE -> brackets.close(TokenKind.L_BRACE);
      default -> {}
    }
    skip();
  }

  /** Passes over the next token, without regard to brackets. */
  void skip() {
    type = UNCLASSIFIED;
    last = next();
    if (++head == tail) {
      head = 0;
      tail = 0;
    }
  }

  /** Consumes the next token if it has the type. */
  boolean accept(int wanted) {
    boolean found = type() == wanted;
    if (found) {
      consume();
    }
    return found;
  }

  private void read() {
    if (tail == ahead.length) {
      ahead = Arrays.copyOfRange(ahead, head, head + Math.max(16, 2 * (tail - head)));
      tail -= head;
      head = 0;
    }
    Token token = source.next();
    ahead[tail++] = token;
    if (token.kind() == TokenKind.PRAGMA) {
      readPragma();
    }
  }

  /** A pragma that means nothing to us may stand anywhere, so it never reaches the grammar. */
  private void readPragma() {
    int offset = tail - head - 1;
    int end = offset + 1;
    while (kind(end) != PRAGMA_END && kind(end) != EOF) {
      end++;
    }
    if (!PragmaDeclarations.isKnown(this, offset) && !LoopPragmas.isAt(this, offset)) {
      if (PragmaDeclarations.isUnknownToClang(this, offset)) {
        diagnostics.report(peek(offset + 1), ParseMessage.UNKNOWN_PRAGMA);
      } else if (PragmaDeclarations.isUnchecked(this, offset)) {
        diagnostics.report(peek(offset + 1), AttributeMessage.UNCHECKED_CODE, "this pragma");
      } else if (!PragmaDeclarations.isQuiet(this, offset)) {
        diagnostics.mayWarn(peek(offset + 1), "this pragma");
      }
      tail = head + offset;
    }
  }

  private static int[] typesOfKinds() {
    Map<String, Integer> named = new HashMap<>();
    for (int type = 1; type <= CGrammar.VOCABULARY.getMaxTokenType(); type++) {
      named.put(CGrammar.VOCABULARY.getSymbolicName(type), type);
    }
    int[] types = new int[TokenKind.values().length];
    for (TokenKind kind : TokenKind.values()) {
      types[kind.ordinal()] = named.getOrDefault(kind.name(), STRAY);
    }
    types[TokenKind.END.ordinal()] = EOF;
    return types;
  }
}
