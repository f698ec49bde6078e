package clavail.frontend.preprocess;

import clavail.base.diag.DeviceMessage;
import clavail.base.diag.PreprocessorMessage;
import clavail.base.source.Location;
import clavail.base.source.Name;
import clavail.database.rows.TargetRows.Named;
import clavail.frontend.preprocess.lex.Literals;
import clavail.frontend.preprocess.lex.NumberDecoder;
import clavail.frontend.preprocess.lex.Token;
import clavail.frontend.preprocess.lex.TokenKind;
import clavail.frontend.preprocess.macros.Macro;
import clavail.target.layout.Layout;
import clavail.target.types.Scalar;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Evaluates the expression of one #if or #elif (C99 6.10.1). */
final class IfExpression {
  private static final Name TRUE = Name.of("true");
  private static final Name FALSE = Name.of("false");
  private static final int NOT_AN_OPERATOR = -1;
  private static final int COMMA = 2;
  private static final int CONDITIONAL = 1;

  /** An intmax_t or uintmax_t. The number is always within the range of that type. */
  private record Value(BigInteger number, boolean unsigned) {
    static Value of(boolean truth) {
      return new Value(truth ? BigInteger.ONE : BigInteger.ZERO, false);
    }

    boolean isTrue() {
      return number.signum() != 0;
    }
  }

  /** Abandons the expression after its first error. */
  private static final class Invalid extends Exception {
    private static final long serialVersionUID = 1;

    Invalid() {
      super(null, null, false, false);
    }
  }

  private final Preprocessor pp;

  /** The bits in intmax_t, which in OpenCL is the 128-bit long long. */
  private final int width;

  private Token token;
  private int depth;

  /** The last operand, if it was a name that no macro replaced. */
  private @Nullable Token unknownName;

  IfExpression(Preprocessor pp) {
    this.pp = pp;
    width = pp.dialect.openCl() ? 128 : 64;
    token = pp.expander.next();
  }

  /** Whether the condition holds; false after an error. */
  boolean evaluate() {
    BigInteger value = evaluateUntil(TokenKind.END);
    return value != null && value.signum() != 0;
  }

  /** The value of the expression that ends at a token of this kind; null after an error. */
  @Nullable BigInteger evaluateUntil(TokenKind last) {
    try {
      Value value = binary(CONDITIONAL, true, false);
      if (token.kind() != last) {
        throw fail(
            token,
            token.kind() == TokenKind.COLON
                ? PreprocessorMessage.COLON_WITHOUT_QUESTION
                : PreprocessorMessage.EXPECTED_END_OF_LINE);
      }
      return value.number();
    } catch (Invalid reported) {
      return null;
    }
  }

  /**
   * Reads operators of precedence {@code least} or more. An operand that is skipped, as in {@code 0
   * && 1 / 0}, is not {@code live}, and its value causes no diagnostic.
   */
  private Value binary(int least, boolean live, boolean commaAllowed) throws Invalid {
    Value left = unary(live);
    while (true) {
      Token operator = token;
      int precedence = precedence(operator.kind());
      if (precedence == NOT_AN_OPERATOR) {
        throw operator.kind() == TokenKind.L_PAREN && unknownName != null
            ? fail(
                unknownName, PreprocessorMessage.UNDEFINED_FUNCTION_MACRO, unknownName.spelling())
            : fail(operator, PreprocessorMessage.INVALID_OPERATOR);
      }
      if (precedence == COMMA ? !commaAllowed : precedence < least) {
        return left;
      }
      advance();
      boolean truth = left.isTrue();
      left =
          switch (operator.kind()) {
            case QUESTION -> conditional(operator, truth, live);
            case AMP_AMP ->
                Value.of(binary(precedence + 1, live && truth, false).isTrue() && truth);
            case PIPE_PIPE ->
                Value.of(binary(precedence + 1, live && !truth, false).isTrue() || truth);
            case COMMA -> comma(operator, live);
            default -> apply(operator, left, binary(precedence + 1, live, false), live);
          };
    }
  }

  private Value comma(Token operator, boolean live) throws Invalid {
    if (live || !pp.dialect.c99()) {
      pp.report(operator, PreprocessorMessage.COMMA_IN_CONDITION);
    }
    return binary(CONDITIONAL, live, false);
  }

  private Value conditional(Token question, boolean truth, boolean live) throws Invalid {
    descend();
    Value first = binary(CONDITIONAL, live && truth, true);
    if (token.kind() != TokenKind.COLON) {
      pp.report(token, PreprocessorMessage.EXPECTED_TOKEN, "':'")
          .note(question, PreprocessorMessage.TO_MATCH, "?");
      throw new Invalid();
    }
    advance();
    Value second = binary(CONDITIONAL, live && !truth, false);
    depth--;
    return wrap(truth ? first.number() : second.number(), first.unsigned() || second.unsigned());
  }

  private static int precedence(TokenKind kind) {
    return switch (kind) {
      case STAR, SLASH, PERCENT -> 12;
      case PLUS, MINUS -> 11;
      case LESS_LESS, GREATER_GREATER -> 10;
      case LESS, GREATER, LESS_EQUAL, GREATER_EQUAL -> 9;
      case EQUAL_EQUAL, BANG_EQUAL -> 8;
      case AMP -> 7;
      case CARET -> 6;
      case PIPE -> 5;
      case AMP_AMP -> 4;
      case PIPE_PIPE -> 3;
      case COMMA -> COMMA;
      case QUESTION -> CONDITIONAL;
      case COLON, R_PAREN, END -> 0;
      default -> NOT_AN_OPERATOR;
    };
  }

  private Value apply(Token operator, Value left, Value right, boolean live) throws Invalid {
    TokenKind kind = operator.kind();
    if (kind == TokenKind.LESS_LESS || kind == TokenKind.GREATER_GREATER) {
      return shift(operator, left, right.number(), live);
    }
    boolean unsigned = left.unsigned() || right.unsigned();
    BigInteger a = convert(operator, left, unsigned, live, "left");
    BigInteger b = convert(operator, right, unsigned, live, "right");
    int order = a.compareTo(b);
    return switch (kind) {
      case LESS -> Value.of(order < 0);
      case GREATER -> Value.of(order > 0);
      case LESS_EQUAL -> Value.of(order <= 0);
      case GREATER_EQUAL -> Value.of(order >= 0);
      case EQUAL_EQUAL -> Value.of(order == 0);
      case BANG_EQUAL -> Value.of(order != 0);
      case AMP -> new Value(a.and(b), unsigned);
      case CARET -> new Value(a.xor(b), unsigned);
      case PIPE -> new Value(a.or(b), unsigned);
      case PLUS -> checked(operator, a.add(b), unsigned, live);
      case MINUS -> checked(operator, a.subtract(b), unsigned, live);
      case STAR -> checked(operator, a.multiply(b), unsigned, live);
      default -> checked(operator, divide(operator, a, b, live), unsigned, live);
    };
  }

  private BigInteger divide(Token operator, BigInteger a, BigInteger b, boolean live)
      throws Invalid {
    boolean remainder = operator.kind() == TokenKind.PERCENT;
    if (b.signum() != 0) {
      return remainder ? a.remainder(b) : a.divide(b);
    }
    if (live) {
      throw fail(
          operator, PreprocessorMessage.CONDITION_BY_ZERO, remainder ? "remainder" : "division");
    }
    return b;
  }

  private Value shift(Token operator, Value left, BigInteger count, boolean live) {
    boolean tooFar = count.signum() < 0 || count.compareTo(BigInteger.valueOf(width)) >= 0;
    BigInteger exact =
        operator.kind() == TokenKind.GREATER_GREATER
            ? left.number().shiftRight(tooFar ? width - 1 : count.intValue())
            : left.number().shiftLeft(tooFar ? width : count.intValue());
    Value result = wrap(exact, left.unsigned());
    if (live && (tooFar || !result.number().equals(exact))) {
      pp.report(operator, PreprocessorMessage.CONDITION_OVERFLOW);
    }
    return result;
  }

  private Value checked(Token operator, BigInteger exact, boolean unsigned, boolean live) {
    if (live && !unsigned && exact.bitLength() >= width) {
      pp.report(operator, PreprocessorMessage.CONDITION_OVERFLOW);
    }
    return wrap(exact, unsigned);
  }

  private BigInteger convert(
      Token operator, Value value, boolean unsigned, boolean live, String side) {
    BigInteger converted = wrap(value.number(), unsigned).number();
    if (live && unsigned && value.number().signum() < 0) {
      pp.report(
          operator, PreprocessorMessage.CONVERTED_TO_UNSIGNED, side, value.number(), converted);
    }
    return converted;
  }

  private Value wrap(BigInteger exact, boolean unsigned) {
    if (exact.bitLength() < width && (!unsigned || exact.signum() >= 0)) {
      return new Value(exact, unsigned);
    }
    BigInteger modulus = BigInteger.ONE.shiftLeft(width);
    BigInteger low = exact.mod(modulus);
    return new Value(unsigned || !low.testBit(width - 1) ? low : low.subtract(modulus), unsigned);
  }

  private Value unary(boolean live) throws Invalid {
    Token first = token;
    unknownName = null;
    Value value;
    switch (first.kind()) {
      case PLUS, MINUS, TILDE, BANG -> {
        return prefixed(first, live);
      }
      case L_PAREN -> value = parenthesized(first, live);
      case IDENTIFIER ->
          value = first.spelling() == CommonNames.DEFINED ? defined(first) : name(first, live);
      case NUMBER -> value = number(first, live);
      case CHARACTER -> value = character(first);
      case END, R_PAREN -> throw fail(first, PreprocessorMessage.EXPECTED_VALUE);
      default -> throw fail(first, PreprocessorMessage.INVALID_OPERAND);
    }
    advance();
    return value;
  }

  private Value prefixed(Token operator, boolean live) throws Invalid {
    descend();
    advance();
    Value operand = unary(live);
    depth--;
    unknownName = null;

    return switch (operator.kind()) {
      case MINUS -> checked(operator, operand.number().negate(), operand.unsigned(), live);
      case TILDE -> wrap(operand.number().not(), operand.unsigned());
      case BANG -> Value.of(!operand.isTrue());
      default -> operand;
    };
  }

  private Value parenthesized(Token opening, boolean live) throws Invalid {
    descend();
    advance();
    Value value = binary(CONDITIONAL, live, true);
    depth--;
    unknownName = null;
    if (token.kind() == TokenKind.COLON) {
      throw fail(token, PreprocessorMessage.COLON_WITHOUT_QUESTION);
    }
    if (token.kind() != TokenKind.R_PAREN) {
      pp.report(token, PreprocessorMessage.EXPECTED_CLOSING_PAREN)
          .note(opening, PreprocessorMessage.TO_MATCH, "(");
      throw new Invalid();
    }
    return value;
  }

  private Value name(Token name, boolean live) {
    boolean hasBool = pp.dialect.openCl() || pp.dialect.c23();
    if (hasBool && (name.spelling() == TRUE || name.spelling() == FALSE)) {
      return Value.of(name.spelling() == TRUE);
    }
    if (live && name.spelling() == TRUE) {
      pp.report(name, PreprocessorMessage.UNDEFINED_TRUE, name.spelling());
    } else if (live && pp.diagnostics.wants(PreprocessorMessage.UNDEFINED_IN_CONDITION)) {
      pp.report(name, PreprocessorMessage.UNDEFINED_IN_CONDITION, name.spelling());
    }
    if (live && name.spelling().startsWith('_') && pp.query.target().options().driver()) {
      Named retired = pp.query.target().database().last(Named.RETIRED_MACRO, name.spelling());
      if (retired != null) {
        pp.diagnostics.report(name, DeviceMessage.RETIRED_MACRO, name.spelling(), retired.text());
      }
    }
    unknownName = name;
    return Value.of(false);
  }

  private Value defined(Token keyword) throws Invalid {
    Macro around = pp.expander.macroAround(keyword);
    Token opening = pp.expander.nextUnexpanded();
    boolean parenthesized = opening.kind() == TokenKind.L_PAREN;
    Token name = parenthesized ? pp.expander.nextUnexpanded() : opening;
    if (!pp.directives.isMacroName(name, false)) {
      throw new Invalid();
    }
    Token closing = parenthesized ? pp.expander.nextUnexpanded() : name;
    if (parenthesized && closing.kind() != TokenKind.R_PAREN) {
      pp.report(closing, PreprocessorMessage.MISSING_AFTER, ")", "'defined'")
          .note(opening, PreprocessorMessage.TO_MATCH, "(");
      throw new Invalid();
    }
    if (around != null) {
      pp.report(
          keyword,
          around.parameters == null
              ? PreprocessorMessage.DEFINED_FROM_OBJECT_MACRO
              : PreprocessorMessage.DEFINED_FROM_FUNCTION_MACRO);
    }
    return Value.of(pp.macros.isDefined(name.spelling()));
  }

  private Value number(Token literal, boolean live) throws Invalid {
    NumberDecoder decoder = new NumberDecoder(literal, literal.spelling().bytes(), pp.diagnostics);
    Literals.Numeral number = decoder.decode();
    if (number == null) {
      throw new Invalid();
    }
    if (number.real() || number.imaginary()) {
      throw fail(literal, PreprocessorMessage.FLOAT_IN_CONDITION);
    }
    BigInteger exact =
        number.overflowed() || number.bits() < 0
            ? decoder.exactInteger()
            : BigInteger.valueOf(number.bits());
    boolean overflowed = exact.bitLength() > width;
    boolean tooLargeForSigned = exact.bitLength() == width && !number.unsigned();
    if (live && (overflowed || (tooLargeForSigned && number.decimal()))) {
      pp.report(
          literal,
          overflowed
              ? PreprocessorMessage.CONDITION_LITERAL_TOO_LARGE
              : PreprocessorMessage.CONDITION_LITERAL_UNSIGNED);
    }
    return wrap(exact, number.unsigned() || tooLargeForSigned);
  }

  private Value character(Token literal) throws Invalid {
    int errors = pp.diagnostics.errors();
    Literals.Text text = Literals.text(literal, literal.spelling(), pp.diagnostics);
    if (pp.diagnostics.errors() > errors) {
      throw new Invalid();
    }
    Layout layout = pp.query.target().layout();
    boolean signed =
        switch (text.prefix()) {
          case "" -> layout.isSigned(Scalar.CHAR);
          case "L" -> layout.isSigned(layout.wcharType());
          default -> false;
        };
    int value = text.characterValue(signed);
    return new Value(BigInteger.valueOf(signed ? value : Integer.toUnsignedLong(value)), !signed);
  }

  private void advance() {
    token = pp.expander.next();
  }

  private void descend() throws Invalid {
    if (++depth > InputLimits.NESTING) {
      pp.exceeded(token, "preprocessor expression is nested too deeply", InputLimits.NESTING);
      throw new Invalid();
    }
  }

  private Invalid fail(Location at, PreprocessorMessage message, Object... arguments) {
    pp.report(at, message, arguments);
    return new Invalid();
  }
}
