package clavail.frontend.parse;

import static clavail.frontend.parse.CGrammar.ALIGNAS;
import static clavail.frontend.parse.CGrammar.ARROW;
import static clavail.frontend.parse.CGrammar.ASM;
import static clavail.frontend.parse.CGrammar.ATOMIC_OF;
import static clavail.frontend.parse.CGrammar.ATTRIBUTE;
import static clavail.frontend.parse.CGrammar.ATTRIBUTED;
import static clavail.frontend.parse.CGrammar.ATTRIBUTE_WORD;
import static clavail.frontend.parse.CGrammar.CARET;
import static clavail.frontend.parse.CGrammar.COLON;
import static clavail.frontend.parse.CGrammar.COMMA;
import static clavail.frontend.parse.CGrammar.DECLARATION;
import static clavail.frontend.parse.CGrammar.DEFAULT;
import static clavail.frontend.parse.CGrammar.DEFINITION;
import static clavail.frontend.parse.CGrammar.DOT;
import static clavail.frontend.parse.CGrammar.DOUBLE_BRACKET;
import static clavail.frontend.parse.CGrammar.ELLIPSIS;
import static clavail.frontend.parse.CGrammar.ELSE;
import static clavail.frontend.parse.CGrammar.END;
import static clavail.frontend.parse.CGrammar.ENUM;
import static clavail.frontend.parse.CGrammar.EQUAL;
import static clavail.frontend.parse.CGrammar.EXTENSION;
import static clavail.frontend.parse.CGrammar.FOR;
import static clavail.frontend.parse.CGrammar.GOTO;
import static clavail.frontend.parse.CGrammar.HEADING;
import static clavail.frontend.parse.CGrammar.IDENTIFIER;
import static clavail.frontend.parse.CGrammar.IF;
import static clavail.frontend.parse.CGrammar.IMAGE_TYPE;
import static clavail.frontend.parse.CGrammar.INDEX;
import static clavail.frontend.parse.CGrammar.LABEL;
import static clavail.frontend.parse.CGrammar.LEAF;
import static clavail.frontend.parse.CGrammar.LOCAL_LABEL;
import static clavail.frontend.parse.CGrammar.LONE_STAR;
import static clavail.frontend.parse.CGrammar.L_BRACE;
import static clavail.frontend.parse.CGrammar.L_BRACKET;
import static clavail.frontend.parse.CGrammar.L_PAREN;
import static clavail.frontend.parse.CGrammar.MINUS_MINUS;
import static clavail.frontend.parse.CGrammar.NO_ELSE;
import static clavail.frontend.parse.CGrammar.NO_NAME;
import static clavail.frontend.parse.CGrammar.NUMBER;
import static clavail.frontend.parse.CGrammar.PLUS_PLUS;
import static clavail.frontend.parse.CGrammar.PRAGMA;
import static clavail.frontend.parse.CGrammar.QUALIFIER;
import static clavail.frontend.parse.CGrammar.R_BRACE;
import static clavail.frontend.parse.CGrammar.R_BRACKET;
import static clavail.frontend.parse.CGrammar.R_PAREN;
import static clavail.frontend.parse.CGrammar.SEMICOLON;
import static clavail.frontend.parse.CGrammar.STAR;
import static clavail.frontend.parse.CGrammar.STATEMENT;
import static clavail.frontend.parse.CGrammar.STATIC;
import static clavail.frontend.parse.CGrammar.STATIC_ASSERT;
import static clavail.frontend.parse.CGrammar.STORAGE;
import static clavail.frontend.parse.CGrammar.STRAY;
import static clavail.frontend.parse.CGrammar.STRUCT;
import static clavail.frontend.parse.CGrammar.TRAILING_COMMA;
import static clavail.frontend.parse.CGrammar.TYPE;
import static clavail.frontend.parse.CGrammar.TYPEOF;
import static clavail.frontend.parse.CGrammar.TYPEOF_UNQUAL;
import static clavail.frontend.parse.CGrammar.TYPE_NAME;
import static clavail.frontend.parse.CGrammar.TYPE_WORD;
import static clavail.frontend.parse.CGrammar.UNION;
import static clavail.frontend.parse.CGrammar.UNKNOWN_TYPE;
import static clavail.frontend.parse.CGrammar.UNSUPPORTED_TYPE;
import static clavail.frontend.parse.CGrammar.WHILE;
import static org.antlr.v4.runtime.IntStream.EOF;

import clavail.base.diag.ParseMessage;
import clavail.base.source.Name;
import clavail.frontend.preprocess.lex.Token;
import clavail.frontend.preprocess.lex.TokenKind;
import clavail.frontend.syntax.Attribute;
import clavail.frontend.syntax.Declarator;
import clavail.frontend.syntax.Specifier;
import clavail.target.types.Language;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * Settles the choices that one token cannot, so that the grammar stays LL(1). Each method is named
 * for the place in the grammar that calls it, looks ahead, and renames the next token or puts a
 * marker before it.
 */
final class Markers {
  private static final Name PIPE_WORD = Name.of("pipe");

  private final Tokens tokens;
  private final WordScopes scopes;
  private final SyntaxErrors errors;
  private final PragmaDeclarations pragmas;
  private final Language language;

  /** See {@link Parser#offerBodies}. */
  BooleanSupplier skipsBody = () -> false;

  Markers(GrammarBase grammar, Language language) {
    this.tokens = grammar.tokens;
    this.scopes = grammar.scopes;
    this.errors = grammar.errors;
    this.pragmas = grammar.pragmas;
    this.language = language;
  }

  static boolean isTypeSpecifier(int type) {
    return switch (type) {
      case TYPE_WORD,
          TYPE_NAME,
          IMAGE_TYPE,
          UNSUPPORTED_TYPE,
          STRUCT,
          UNION,
          ENUM,
          TYPEOF,
          TYPEOF_UNQUAL ->
          true;
      default -> false;
    };
  }

  static boolean startsType(int type) {
    return isTypeSpecifier(type)
        || type == QUALIFIER
        || type == ATTRIBUTE
        || type == ATTRIBUTE_WORD;
  }

  static boolean startsSpecifiers(int type) {
    return startsType(type) || type == STORAGE || type == STATIC || type == ALIGNAS;
  }

  void topLevel() {
    skipExtensions();
    int type = tokens.type();
    if (type != SEMICOLON && type != ASM) {
      declaration();
    }
  }

  void member() {
    pragmas.queueAll();
    skipExtensions();
    int type = tokens.type();
    if (type == SEMICOLON) {
      errors.report(tokens.next(), ParseMessage.EXTRA_SEMICOLON, "inside a struct");
    } else if (type != R_BRACE && type != EOF) {
      declaration();
    }
  }

  void blockItem() {
    // An if may have read this word while looking for else, in a scope that has since ended.
    tokens.reclassify();
    pragmas.beforeBlockItem();
    int type = tokens.type();
    if (type == R_BRACE || type == EOF) {
      tokens.insert(END);
    } else if (type != LOCAL_LABEL && type != PRAGMA) {
      forClause();
    }
  }

  void forClause() {
    if (startsDeclaration()) {
      skipExtensions();
      declaration();
    } else {
      tokens.insert(STATEMENT);
    }
  }

  private boolean startsDeclaration() {
    int type = tokens.type();
    if (type == IDENTIFIER) {
      return isUnknownTypeInBlock();
    }
    if (type == TYPE_NAME) {
      return tokens.kind(1) != COLON;
    }
    int offset = 0;
    while (tokens.type(offset) == EXTENSION) {
      offset++;
    }
    type = tokens.type(pastAttributes(offset));
    return startsSpecifiers(type) || type == STATIC_ASSERT;
  }

  /** Taking {@code flaot x} as a declaration keeps each use of x from being an error too. */
  private boolean isUnknownTypeInBlock() {
    int next = tokens.kind(1);
    if ((next != IDENTIFIER && next != STAR) || scopes.isDeclared(tokens.next().spelling())) {
      return false;
    }
    if (next == IDENTIFIER) {
      return tokens.type(1) == IDENTIFIER
          || tokens.type(1) == QUALIFIER
          || tokens.type(1) == TYPE_WORD;
    }
    return scopes.tag(tokens.next().spelling()) != null
        || (tokens.type(2) == IDENTIFIER && tokens.kind(3) == EQUAL);
  }

  private void declaration() {
    if (tokens.type() != STATIC_ASSERT) {
      tokens.insert(DECLARATION);
    }
  }

  private void skipExtensions() {
    while (tokens.type() == EXTENSION) {
      tokens.consume();
    }
  }

  /** The offset of the first token at or after this one that is not part of an attribute. */
  private int pastAttributes(int offset) {
    while (true) {
      int type = tokens.type(offset);
      if (type == ATTRIBUTE && tokens.kind(offset + 1) == L_PAREN) {
        offset = pastGroup(offset + 1);
      } else if (type == L_BRACKET && tokens.kind(offset + 1) == L_BRACKET) {
        offset = pastGroup(offset);
      } else if (type == ATTRIBUTE_WORD) {
        offset++;
      } else {
        return offset;
      }
    }
  }

  private int pastGroup(int offset) {
    int depth = 0;
    do {
      switch (tokens.kind(offset)) {
        case L_PAREN, L_BRACKET -> depth++;
        case R_PAREN, R_BRACKET -> depth--;
        case SEMICOLON, EOF -> {
          return offset;
        }
        default -> {}
      }
      offset++;
    } while (depth > 0);
    return offset;
  }

  void statement() {
    pragmas.queueAll();
    int type = tokens.type();
    if (type == ATTRIBUTE || type == DOUBLE_BRACKET) {
      tokens.insert(ATTRIBUTED);
    } else {
      label();
    }
  }

  void afterName() {
    if (tokens.type() == DOUBLE_BRACKET) {
      tokens.insert(ATTRIBUTED);
    }
  }

  void label() {
    int type = tokens.type();
    if ((type == IDENTIFIER || type == TYPE_NAME) && tokens.kind(1) == COLON) {
      tokens.rename(LABEL);
    }
  }

  /** Marks an if that has no else, so that any else goes to the nearest if. */
  void otherwise() {
    if (tokens.type() != ELSE) {
      tokens.insert(NO_ELSE);
    }
  }

  void end() {
    tokens.insert(END);
  }

  /** Makes the next word an identifier even if it names a type, as a member's name may. */
  void name() {
    Token next = tokens.next();
    if (next.kind() == TokenKind.IDENTIFIER && !scopes.isKeyword(next.spelling())) {
      tokens.rename(IDENTIFIER);
    }
  }

  /** Makes the next word an identifier even if it is a keyword, as an attribute's name may be. */
  void word() {
    if (tokens.kind(0) == IDENTIFIER) {
      tokens.rename(IDENTIFIER);
    }
  }

  /** Once a type has been given, a typedef's name is the declared name: {@code int T;}. */
  void specifier(DeclarationPlace place, List<Specifier> before) {
    Token next = tokens.next();
    if (next.kind() != TokenKind.IDENTIFIER || tokens.isMarker()) {
      return;
    }
    if (scopes.isKeyword(next.spelling())) {
      if (scopes.keyword(next.spelling()) == Specifier.Keyword.ATOMIC
          && tokens.kind(1) == L_PAREN) {
        tokens.rename(ATOMIC_OF);
      }
    } else if (hasType(before)) {
      tokens.rename(IDENTIFIER);
    } else if (tokens.type() == IDENTIFIER
        && (place == DeclarationPlace.TYPE || !endsName(place))) {
      tokens.rename(UNKNOWN_TYPE);
    }
  }

  /** Whether the next word reads as a declared name, whose type has been left out. */
  private boolean endsName(DeclarationPlace place) {
    if (language.isOpenCl() && tokens.next().spelling() == PIPE_WORD) {
      return true;
    }
    return switch (tokens.type(1)) {
      case L_BRACKET, L_PAREN, R_PAREN, SEMICOLON, COMMA, EQUAL, ASM, L_BRACE -> true;
      case COLON -> place == DeclarationPlace.MEMBER;
      default -> false;
    };
  }

  private boolean hasType(List<Specifier> specifiers) {
    for (int i = specifiers.size() - 1; i >= 0; i--) {
      Specifier specifier = specifiers.get(i);
      if (specifier instanceof Specifier.Word word
          ? scopes.type(((Token) word.at()).spelling()) == TYPE_WORD
          : !(specifier instanceof Attribute || specifier instanceof Specifier.AlignAs)) {
        return true;
      }
    }
    return false;
  }

  void tag(String keyword) {
    name();
    int type = tokens.type();
    if (type != IDENTIFIER) {
      if (type != L_BRACE && !(type == COLON && keyword.equals("enum"))) {
        throw errors.anonymousTag(keyword);
      }
      tokens.insert(NO_NAME);
    }
  }

  /** The colon of {@code enum e : int} is not that of a bit-field. */
  void enumBase() {
    if (tokens.type() == COLON && startsType(tokens.type(1))) {
      tokens.insert(TYPE);
    }
  }

  void afterEnumerator() {
    name();
    if (tokens.type() == IDENTIFIER) {
      errors.error(errors.afterLast(), ParseMessage.MISSING_ENUMERATOR_COMMA);
      tokens.insert(COMMA);
    } else {
      trailingComma(R_BRACE);
    }
  }

  /** A comma before what cannot be an operand is most likely a slip for a semicolon. */
  void comma() {
    if (tokens.type() == COMMA) {
      boolean operator =
          switch (tokens.type(1)) {
            case L_BRACE, R_BRACE, R_PAREN, FOR, WHILE, IF, ELSE, GOTO -> false;
            default -> tokens.type(1) == TYPE_NAME || !startsSpecifiers(tokens.type(1));
          };
      if (!operator) {
        tokens.rename(STRAY);
      }
    }
  }

  void trailingComma(int before) {
    if (tokens.type() == COMMA && tokens.kind(1) == before) {
      tokens.rename(TRAILING_COMMA);
    }
  }

  /** vec_type_hint takes a type. For other attributes, a lone word is never a type. */
  void attributeArgument(String attribute) {
    if (attribute.equals("vec_type_hint")) {
      tokens.insert(TYPE);
    } else if (tokens.kind(1) == COMMA || tokens.kind(1) == R_PAREN) {
      name();
    }
  }

  void declarators(DeclarationPlace place) {
    if (tokens.type() != SEMICOLON) {
      declarator(place);
    }
  }

  /** Finds the place of the name, which in {@code int (int)} comes before the parenthesis. */
  void declarator(DeclarationPlace place) {
    if (tokens.isMarker()) {
      return;
    }
    name();
    boolean named = place.isDeclaration();
    boolean nameless =
        switch (tokens.type()) {
          case STAR, CARET -> false;
          case IDENTIFIER -> place == DeclarationPlace.TYPE;
          case L_PAREN -> !named && startsParameters();
          default -> true;
        };
    if (nameless) {
      if (named && !(place == DeclarationPlace.MEMBER && tokens.type() == COLON)) {
        throw errors.namelessDeclarator(place);
      }
      tokens.insert(NO_NAME);
    }
  }

  private boolean startsParameters() {
    int type = tokens.type(pastAttributes(1));
    return type == R_PAREN || type == ELLIPSIS || startsSpecifiers(type);
  }

  void leaf() {
    int type = tokens.type();
    if (type == IDENTIFIER || type == NUMBER) {
      switch (tokens.kind(1)) {
        case L_BRACKET, L_PAREN, DOT, ARROW, PLUS_PLUS, MINUS_MINUS -> {}
        default -> tokens.rename(LEAF);
      }
    }
  }

  void index() {
    int type = tokens.type();
    if ((type == IDENTIFIER || type == NUMBER) && tokens.kind(1) == R_BRACKET) {
      tokens.rename(INDEX);
    }
  }

  void loneStar() {
    if (tokens.type() == STAR && tokens.kind(1) == R_BRACKET) {
      tokens.rename(LONE_STAR);
    }
  }

  /** Tells a prototype from an empty list and from a K&amp;R list of bare names. */
  void parameters() {
    int type = tokens.type();
    boolean oldStyle = type == IDENTIFIER && (tokens.kind(1) == COMMA || tokens.kind(1) == R_PAREN);
    if (!oldStyle && type != R_PAREN && type != ELLIPSIS) {
      parameter();
    }
  }

  void parameter() {
    tokens.insert(DECLARATION);
  }

  /** After the first declarator: does a function's body follow? */
  void definition(DeclarationPlace place, Declarator declarator) {
    Declarator.Parameters parameters = Nodes.parameters(declarator);
    int type = tokens.type();
    boolean defined = false;
    if (parameters != null && place == DeclarationPlace.FILE) {
      defined =
          type == L_BRACE || (!parameters.oldStyleNames().isEmpty() && startsSpecifiers(type));
      if (!defined
          && type != SEMICOLON
          && type != COMMA
          && type != EQUAL
          && type != ASM
          && !startsSpecifiers(type)) {
        throw errors.expected("function body after function declarator");
      }
    } else if (parameters != null && type == L_BRACE && place != DeclarationPlace.MEMBER) {
      throw errors.abandon(tokens.next(), ParseMessage.NESTED_FUNCTION);
    }
    if (defined && type == L_BRACE && tokens.isOneAhead() && skipsBody.getAsBoolean()) {
      tokens.skip();
      tokens.insert(HEADING);
    } else {
      tokens.insert(defined ? DEFINITION : END);
    }
  }

  void oldStyleParameter() {
    if (startsSpecifiers(tokens.type())) {
      tokens.insert(DECLARATION);
    }
  }

  /** Where an expression may stand too, Clang knows a type by its first word, and forgets pipe. */
  private boolean isTypeOperand(int offset) {
    int type = tokens.type(offset);
    return startsType(type) && !(type == QUALIFIER && tokens.peek(offset).spelling() == PIPE_WORD);
  }

  void type() {
    if (isTypeOperand(0)) {
      tokens.insert(TYPE);
    }
  }

  void cast() {
    int type = tokens.type();
    if (type == IDENTIFIER ? isUnknownTypeInCast() : startsType(type)) {
      tokens.insert(TYPE);
    }
  }

  /** {@code (flaot *)} can be nothing but a cast. */
  private boolean isUnknownTypeInCast() {
    return tokens.kind(1) == STAR
        && tokens.kind(2) == R_PAREN
        && !scopes.isDeclared(tokens.next().spelling());
  }

  void parenthesizedType() {
    if (tokens.type() == L_PAREN && isTypeOperand(1)) {
      tokens.insert(TYPE);
    } else if (startsType(tokens.type())) {
      throw errors.abandon(
          errors.afterLast(), ParseMessage.TYPE_NEEDS_PARENTHESES, tokens.last().spelling());
    }
  }

  void association() {
    if (tokens.type() != DEFAULT) {
      tokens.insert(TYPE);
    }
  }
}
