package clavail.frontend.sema.expressions;

import clavail.base.diag.Diagnostic;
import clavail.base.diag.ExpressionMessage;
import clavail.base.diag.OpenClMessage;
import clavail.base.diag.SuspicionMessage;
import clavail.base.source.Location;
import clavail.base.source.Position;
import clavail.frontend.preprocess.lex.Literals;
import clavail.frontend.preprocess.lex.Token;
import clavail.frontend.sema.FileState;
import clavail.frontend.syntax.Expression;
import clavail.frontend.tree.Expr;
import clavail.frontend.tree.Numbers;
import clavail.target.types.AddressSpace;
import clavail.target.types.Scalar;
import clavail.target.types.Shape;
import clavail.target.types.Type;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;

/** The types of numbers, characters and strings. */
public final class LiteralTypes {
  private static final List<Scalar> INTEGERS =
      List.of(
          Scalar.INT, Scalar.UINT, Scalar.LONG, Scalar.ULONG, Scalar.LONG_LONG, Scalar.ULONG_LONG);

  private final FileState file;

  public LiteralTypes(FileState file) {
    this.file = file;
  }

  Expr number(Expression.NumberLiteral literal) {
    Location at = literal.at();
    Literals.Numeral numeral = Literals.number(at, literal.spelling(), file.diagnostics);
    if (numeral == null) {
      return new Expr.Invalid(at, List.of());
    }
    Expr value = numeral.real() ? real(at, numeral) : integer(at, numeral);
    if (numeral.imaginary() && value.type().shape() instanceof Scalar part) {
      return new Expr.Other(at, Type.of(new Shape.Complex(part)), "imaginary constant", List.of());
    }
    return value;
  }

  /** C99 6.4.4.1p5: the first type that holds the value. */
  private Expr integer(Location at, Literals.Numeral numeral) {
    if (numeral.overflowed()) {
      return file.fail(List.of(), at, ExpressionMessage.INTEGER_TOO_LARGE);
    }
    int bits = 64 - Long.numberOfLeadingZeros(numeral.bits());
    for (int i = numeral.longs() * 2; i < INTEGERS.size(); i++) {
      Scalar type = INTEGERS.get(i);
      boolean unsigned = i % 2 == 1;
      boolean allowed = unsigned ? numeral.unsigned() || !numeral.decimal() : !numeral.unsigned();
      // Clang reads literals in 64 bits even where long long is wider.
      if (allowed && bits <= Math.min(file.layout.width(type), 64) - (unsigned ? 0 : 1)) {
        return new Expr.IntegerConstant(at, type.type(), numeral.bits());
      }
    }
    file.report(at, ExpressionMessage.INTEGER_TOO_LARGE_FOR_SIGNED);
    return new Expr.IntegerConstant(at, Scalar.ULONG_LONG.type(), numeral.bits());
  }

  private Expr real(Location at, Literals.Numeral numeral) {
    Scalar type = Objects.requireNonNullElse(numeral.realSuffix(), Scalar.DOUBLE);
    if (type == Scalar.HALF && (!file.openCl() || file.dialect.forbidsValue(type.type()))) {
      return file.fail(List.of(), at, OpenClMessage.HALF_CONSTANT);
    }
    double value = Numbers.round(numeral.value(), type);
    if (Double.isInfinite(value) && type.compareTo(Scalar.DOUBLE) <= 0) {
      file.report(at, SuspicionMessage.REAL_TOO_LARGE, type.type());
    } else if (value == 0 && (numeral.overflowed() || numeral.value() != 0)) {
      file.report(at, SuspicionMessage.REAL_TOO_SMALL, type.type());
    }
    Expr constant = new Expr.RealConstant(at, type.type(), value);
    if (type != Scalar.DOUBLE || !file.openCl()) {
      return constant;
    }
    if (!file.language.has("-cl-single-precision-constant")) {
      if (file.dialect.computesInDouble()) {
        return constant;
      }
      Diagnostic warning =
          file.report(
              at,
              OpenClMessage.DOUBLE_CONSTANT,
              file.dialect.before(300) ? "cl_khr_fp64" : "cl_khr_fp64 and __opencl_c_fp64");
      DoubleLiterals.suggest(warning, constant);
    }
    return new Expr.RealConstant(at, Scalar.FLOAT.type(), (float) value);
  }

  Expr character(Expression.CharacterLiteral literal) {
    Location at = literal.at();
    Literals.Text text = Literals.text(at, literal.spelling(), file.diagnostics);
    Scalar unit = unit(text.prefix());
    if (unit != Scalar.CHAR) {
      return new Expr.IntegerConstant(
          at,
          unit.type(),
          text.units().isEmpty() ? 0 : file.folder.numbers().wrap(text.unit(0), unit));
    }
    return new Expr.IntegerConstant(
        at, Scalar.INT.type(), text.characterValue(file.layout.isSigned(unit)));
  }

  private Scalar unit(String prefix) {
    return switch (prefix) {
      case "L" -> file.layout.wcharType();
      case "u" -> Scalar.USHORT;
      case "U" -> Scalar.UINT;
      default -> Scalar.CHAR;
    };
  }

  Expr string(Expression.StringLiteral literal) {
    String prefix = "";
    StringBuilder units = new StringBuilder();
    for (Token piece : literal.pieces()) {
      Literals.Text text = Literals.text(literal.at(), piece.spelling(), file.diagnostics);
      if (!prefix.isEmpty() && !text.prefix().isEmpty() && !prefix.equals(text.prefix())) {
        return file.fail(List.of(), literal.at(), ExpressionMessage.MIXED_STRINGS);
      }
      prefix = prefix.isEmpty() ? text.prefix() : prefix;
      units.append(text.units());
    }
    return string(literal.at(), unit(prefix).type(), units.toString());
  }

  private Expr string(Location at, Type unit, String units) {
    int length =
        file.layout.size(unit) == 4 ? units.codePointCount(0, units.length()) : units.length();
    Type element = file.openCl() ? unit.in(AddressSpace.CONSTANT) : unit;
    return new Expr.StringConstant(at, Type.of(new Shape.Array(element, length + 1L)), units);
  }

  Expr place(Expression.SourcePlace written) {
    Location at = written.at();
    Position position = at.presumed();
    String path = position.file();
    return switch (written.builtin().toString()) {
      case "__builtin_LINE" ->
          new Expr.IntegerConstant(at, Scalar.UINT.type(), Integer.toUnsignedLong(position.line()));
      case "__builtin_COLUMN" ->
          new Expr.IntegerConstant(at, Scalar.UINT.type(), position.column());
      case "__builtin_FILE" -> pointerTo(at, path);
      case "__builtin_FILE_NAME" -> pointerTo(at, path.substring(path.lastIndexOf('/') + 1));
      default -> pointerTo(at, functionName());
    };
  }

  /** What __func__ holds. */
  Expr function(Location at) {
    return narrow(at, Scalar.CHAR.type().plus(Type.CONST), functionName());
  }

  private String functionName() {
    return file.body() == null ? "" : file.body().function.name().toString();
  }

  private Expr pointerTo(Location at, String text) {
    Expr array = narrow(at, Scalar.CHAR.type(), text);
    return Conversions.implicit(array.type().baseElement().pointer(), Expr.Conversion.DECAY, array);
  }

  private Expr narrow(Location at, Type unit, String text) {
    return string(
        at, unit, new String(text.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1));
  }

  /** The text of a string that the compiler itself reads, as in an attribute or asm. */
  public String text(Expression.StringLiteral literal) {
    return string(literal) instanceof Expr.StringConstant string
        ? new String(string.units().getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8)
        : "";
  }
}
