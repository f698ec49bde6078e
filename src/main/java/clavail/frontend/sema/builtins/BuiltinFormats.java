package clavail.frontend.sema.builtins;

import clavail.base.diag.BuiltinMessage;
import clavail.base.diag.Diagnostics;
import clavail.base.source.Location;
import clavail.frontend.sema.warnings.Operands;
import clavail.frontend.tree.Expr;
import clavail.frontend.tree.Variable;
import clavail.target.Target;
import clavail.target.types.AddressSpace;
import clavail.target.types.Enumeration;
import clavail.target.types.Scalar;
import clavail.target.types.Shape;
import clavail.target.types.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Checks a call's arguments against its printf format: C99 7.19.6.1, with the vector specifier and
 * the "hl" length of OpenCL C 6.15.14.2. Everything here is a warning.
 */
final class BuiltinFormats {
  private static final String INTEGERS = "diouxXbB";
  private static final String REALS = "fFeEgGaA";
  private static final List<String> LENGTHS =
      List.of("hh", "hl", "ll", "h", "l", "j", "z", "t", "L", "q");

  /** One conversion specification; lanes is 0 for a scalar. */
  private record Specifier(
      String flags, boolean width, boolean precision, int lanes, String length, char conversion) {
    boolean isInteger() {
      return INTEGERS.indexOf(conversion) >= 0;
    }

    boolean isReal() {
      return REALS.indexOf(conversion) >= 0;
    }
  }

  private final Target target;
  private final Diagnostics diagnostics;
  private final Location literalAt;
  private final String format;
  private final List<Expr> data;
  private int position;
  private int used;

  private BuiltinFormats(
      Target target, Diagnostics diagnostics, Expr.StringConstant literal, List<Expr> data) {
    this.target = target;
    this.diagnostics = diagnostics;
    this.literalAt = literal.at();
    this.format = literal.units();
    this.data = data;
  }

  /** The data are the promoted arguments from the ellipsis on. */
  static void check(Target target, Diagnostics diagnostics, Expr format, List<Expr> data) {
    Expr text = format;
    while (text instanceof Expr.Convert convert) {
      text = convert.operand();
    }
    if (text instanceof Expr.StringConstant literal) {
      if (literal.type().baseElement().shape() != Scalar.CHAR) {
        diagnostics.report(literal.at(), BuiltinMessage.FORMAT_WIDE);
      } else if (literal.units().isEmpty() && !data.isEmpty()) {
        diagnostics.report(literal.at(), BuiltinMessage.FORMAT_EMPTY);
      } else {
        new BuiltinFormats(target, diagnostics, literal, data).run();
      }
    } else if (data.isEmpty()
        && text instanceof Expr.VariableRef named
        && !isFixedText(named.variable())) {
      diagnostics
          .report(text.at(), BuiltinMessage.FORMAT_NOT_LITERAL)
          .note(text.at(), BuiltinMessage.FORMAT_SECURITY_FIX);
    } else if (target.language().isOpenCl()) {
      diagnostics.mayWarn(text.at(), "a format that is not a literal");
    }
  }

  private static boolean isFixedText(Variable variable) {
    Type type = variable.type();
    return variable.initializer() != null
        && (type.isConst() || type.space() == AddressSpace.CONSTANT);
  }

  private void run() {
    while (position < format.length()) {
      char c = format.charAt(position++);
      if (c == 0) {
        warn(position - 1, BuiltinMessage.FORMAT_NUL);
        return;
      }
      if (c == '%' && !specification(position - 1)) {
        return;
      }
    }
    if (used < data.size()) {
      diagnostics.report(data.get(used).at(), BuiltinMessage.FORMAT_UNUSED);
    }
  }

  /** False if the rest of the format cannot be matched with the arguments. */
  private boolean specification(int start) {
    String flags = take("-+ #0'");
    int widthAt = position;
    boolean starWidth = skip("*");
    boolean width = starWidth || !take("0123456789").isEmpty();
    if (skip("$") || (starWidth && !take("0123456789").isEmpty())) {
      unchecked("numbered arguments");
      return false;
    }
    int precisionAt = position;
    boolean precision = skip(".");
    boolean starPrecision = precision && skip("*");
    take(precision ? "0123456789" : "");
    int lanes = 0;
    boolean broken = false;
    if (isOpenCl() && skip("v")) {
      String digits = take("0123456789");
      broken = digits.isEmpty() || digits.length() > 9;
      lanes = broken ? 0 : Integer.parseInt(digits);
    }
    int lengthAt = position;
    String length = length();
    if (broken || position == format.length()) {
      warn(start, BuiltinMessage.FORMAT_INCOMPLETE);
      return false;
    }
    char conversion = format.charAt(position++);
    if (conversion == '%' || (conversion == 'm' && !isOpenCl())) {
      return true;
    }
    if ((INTEGERS + REALS + (isOpenCl() ? "cspCS" : "cspnCS")).indexOf(conversion) < 0) {
      String shown =
          conversion < ' ' || conversion > '~'
              ? "\\x" + Integer.toHexString(0x100 | conversion).substring(1)
              : String.valueOf(conversion);
      warn(position - 1, BuiltinMessage.FORMAT_CONVERSION, shown);
      return used++ < data.size();
    }
    if ((starWidth && !star(widthAt, "*", "width"))
        || (starPrecision && !star(precisionAt + 1, ".*", "precision"))) {
      return false;
    }
    Specifier specifier = new Specifier(flags, width, precision, lanes, length, conversion);
    checkOptions(specifier, start + 1, widthAt, precisionAt);
    if (!lengthFits(specifier)) {
      warn(lengthAt, BuiltinMessage.FORMAT_LENGTH, length, conversion);
    }
    if (used >= data.size()) {
      warn(position - 1, BuiltinMessage.FORMAT_TOO_FEW);
      return false;
    }
    checkType(specifier, data.get(used++));
    return true;
  }

  private boolean star(int at, String written, String role) {
    if (used >= data.size()) {
      warn(at, BuiltinMessage.FORMAT_STAR_MISSING, written, role);
      return false;
    }
    Type type = data.get(used++).type();
    Scalar scalar = type.scalar();
    if (!type.isInvalid() && (scalar == null || scalar.toUnsigned() != Scalar.UINT)) {
      warn(at, BuiltinMessage.FORMAT_STAR_TYPE, role, type);
      return false;
    }
    return true;
  }

  private void checkOptions(Specifier specifier, int flagsAt, int widthAt, int precisionAt) {
    char conversion = specifier.conversion();
    boolean number = specifier.isInteger() || specifier.isReal();
    if (specifier.width() && conversion == 'n') {
      warn(widthAt, BuiltinMessage.FORMAT_AMOUNT, "field width", conversion);
    }
    if (specifier.precision() && !number && conversion != 's') {
      warn(precisionAt, BuiltinMessage.FORMAT_AMOUNT, "precision", conversion);
    }
    String flags = specifier.flags();
    for (int i = 0; i < flags.length(); i++) {
      char flag = flags.charAt(i);
      String takers =
          switch (flag) {
            case '+', ' ' -> "di" + REALS;
            case '#' -> "oxXbB" + REALS;
            case '0' -> INTEGERS + REALS;
            case '\'' -> "diufFgG";
            default -> INTEGERS + REALS + "cspCS";
          };
      if (takers.indexOf(conversion) < 0) {
        warn(flagsAt + i, BuiltinMessage.FORMAT_FLAG, flag, conversion);
      }
      char stronger = flag == ' ' ? '+' : '-';
      if ((flag == ' ' || flag == '0') && flags.indexOf(stronger) >= 0) {
        warn(flagsAt + i, BuiltinMessage.FORMAT_FLAG_IGNORED, flag, stronger);
      }
    }
  }

  private boolean lengthFits(Specifier specifier) {
    boolean integer = specifier.isInteger() || specifier.conversion() == 'n';
    boolean vector = specifier.lanes() > 0;
    return switch (specifier.length()) {
      case "" -> true;
      case "hl" -> vector;
      case "h" -> integer || (vector && specifier.isReal());
      case "l" ->
          specifier.isReal()
              ? !isOpenCl() || vector
              : integer || "cs".indexOf(specifier.conversion()) >= 0;
      case "L" -> specifier.isReal() || specifier.isInteger();
      default -> integer;
    };
  }

  private void checkType(Specifier specifier, Expr argument) {
    Type passed = argument.type();
    Expr before = argument;
    if (before instanceof Expr.Convert convert
        && convert.kind() == Expr.Conversion.ARITHMETIC
        && !convert.explicit()) {
      before = convert.operand();
    }
    Type wanted = wanted(specifier);
    if (wanted == null
        || (specifier.conversion() == 'c' && Operands.isBoolean(before))
        || (specifier.length().equals("hh")
            && before.type().shape() instanceof Scalar own
            && own.rank() == Scalar.SHORT.rank())) {
      unchecked("the argument of '%" + specifier.length() + specifier.conversion() + "'");
    }
    if (wanted == null
        || passed.isInvalid()
        || fits(wanted, passed)
        || fits(wanted, before.type())) {
      return;
    }
    Type shown = before.type();
    boolean enumerated = shown.shape() instanceof Enumeration;
    Scalar underlying = shown.scalar();
    diagnostics.report(
        argument.at(),
        BuiltinMessage.FORMAT_TYPE,
        describe(specifier, wanted),
        enumerated ? "underlying type" : "type",
        enumerated && underlying != null ? underlying.type() : shown);
  }

  private static String describe(Specifier specifier, Type wanted) {
    if (wanted.isVector()) {
      return "'"
          + (wanted.isVector() ? wanted.spelling() : wanted.spelling().replace("half", "__fp16"))
          + "'";
    }
    String name =
        switch (specifier.length() + (specifier.conversion() == 'd' ? "" : "u")) {
          case "zu" -> "size_t";
          case "z" -> "signed size_t";
          case "t" -> "ptrdiff_t";
          case "j" -> "intmax_t";
          case "ju" -> "uintmax_t";
          default -> null;
        };
    return name == null ? wanted.toString() : "'" + name + "' (aka " + wanted + ")";
  }

  /** Null where any argument passes: wide characters and %n. */
  private @Nullable Type wanted(Specifier specifier) {
    String length = specifier.length();
    Scalar scalar;
    if (specifier.isReal()) {
      scalar =
          switch (specifier.lanes() > 0 || length.equals("L") ? length : "") {
            case "L" -> Scalar.LONG_DOUBLE;
            case "h" -> Scalar.HALF;
            case "hl" -> Scalar.FLOAT;
            default -> Scalar.DOUBLE;
          };
    } else if (specifier.isInteger()) {
      scalar =
          switch (length) {
            case "hh" -> Scalar.CHAR;
            case "h" -> Scalar.SHORT;
            case "l" -> Scalar.LONG;
            case "ll", "q", "L" -> Scalar.LONG_LONG;
            case "j" -> target.layout().int64Type();
            case "z", "t" -> target.layout().ptrdiffType();
            default -> Scalar.INT;
          };
      scalar = "di".indexOf(specifier.conversion()) >= 0 ? scalar : scalar.toUnsigned();
    } else {
      return switch (specifier.lanes() > 0 ? ' ' : specifier.conversion()) {
        case 'c' -> length.isEmpty() ? Scalar.INT.type() : null;
        case 's' -> length.equals("l") ? null : Scalar.CHAR.type().pointer();
        case 'p' -> Scalar.VOID.type().pointer();
        default -> null;
      };
    }
    return specifier.lanes() > 0
        ? Type.of(new Shape.Vector(scalar, specifier.lanes(), true))
        : scalar.type();
  }

  private boolean fits(Type wanted, Type given) {
    Type pointee = wanted.pointee();
    if (pointee != null) {
      Type other = given.pointee();
      return other != null
          && (pointee.isVoid()
              || (other.shape() instanceof Scalar scalar && scalar.toUnsigned() == Scalar.UCHAR));
    }
    if (wanted.shape() instanceof Shape.Vector vector) {
      // Clang takes anything for %vNhhd.
      return wanted.sameShape(given) || vector.element() == Scalar.CHAR;
    }
    Scalar asked = (Scalar) wanted.shape();
    Scalar scalar = given.scalar();
    if (scalar == null) {
      return false;
    }
    // What is narrower than int arrives as an int, whatever the format says.
    return asked.toUnsigned() == scalar.toUnsigned()
        || (asked.rank() < Scalar.INT.rank() && scalar.toUnsigned() == Scalar.UINT);
  }

  private String length() {
    for (String length : LENGTHS) {
      if ((isOpenCl() || !length.equals("hl")) && skip(length)) {
        return length;
      }
    }
    return "";
  }

  private boolean skip(String text) {
    boolean present = format.startsWith(text, position);
    position += present ? text.length() : 0;
    return present;
  }

  private String take(String allowed) {
    int from = position;
    while (position < format.length() && allowed.indexOf(format.charAt(position)) >= 0) {
      position++;
    }
    return format.substring(from, position);
  }

  private void unchecked(String what) {
    if (isOpenCl()) {
      diagnostics.mayWarn(literalAt, what);
    }
  }

  private boolean isOpenCl() {
    return target.language().isOpenCl();
  }

  /** Points into the literal, taking each character that needs an escape to have had one. */
  private void warn(int index, BuiltinMessage message, Object... arguments) {
    int bytes = 1 + index;
    for (int i = 0; i < index; i++) {
      char c = format.charAt(i);
      bytes += c == '\n' || c == '"' || c == '\\' || c == '\r' ? 1 : 0;
    }
    diagnostics.report(literalAt.inMacro() ? literalAt : literalAt.plus(bytes), message, arguments);
  }
}
