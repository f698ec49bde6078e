package clavail.frontend.sema.declarations;

import clavail.base.diag.DeclarationMessage;
import clavail.base.diag.Message;
import clavail.frontend.sema.Context;
import clavail.frontend.sema.FileState;
import clavail.frontend.syntax.Specifier;
import clavail.frontend.syntax.TypeName;
import clavail.frontend.tree.Attributes;
import clavail.frontend.tree.Symbol;
import clavail.target.types.Enumeration;
import clavail.target.types.KnownAttributes;
import clavail.target.types.Scalar;
import clavail.target.types.Type;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** C23 6.7.2.2: the constants of one enum, and the integer type that holds them. */
final class Enumerators {
  private final Context cx;
  private final Enumeration type;
  private final List<Symbol.Enumerator> declared = new ArrayList<>();
  private int bits;
  private boolean negative;

  Enumerators(Context cx, Enumeration type) {
    this.cx = cx;
    this.type = type;
  }

  void check(Specifier.EnumSpecifier written, boolean again) {
    Type fixed = written.fixedType() == null ? null : fixedType(written.fixedType());
    Scalar earlier = type.underlying();
    if (again && (fixed == null) != (earlier == null)) {
      cx.report(written.at(), DeclarationMessage.ENUM_FIXED_DIFFERS, earlier == null ? "non" : "");
    } else if (fixed != null && earlier != null && fixed.shape() != earlier) {
      cx.report(written.at(), DeclarationMessage.ENUM_TYPE_DIFFERS, fixed, earlier.type());
    } else if (fixed != null && cx.tags.isOwn(type)) {
      type.complete((Scalar) fixed.shape());
    }
    Attributes attributes =
        cx.attributes.check(written.attributes(), KnownAttributes.Place.ENUM, Type.INVALID);
    if (written.constants() != null) {
      define(written.constants(), fixed, attributes.has("packed"));
      Attributes.Entry extensibility = attributes.get("enum_extensibility");
      type.extend(
          attributes.has("flag_enum"),
          extensibility != null && extensibility.texts().contains("open"));
    }
    cx.unavailable.mark(type, attributes);
  }

  private Type fixedType(TypeName written) {
    Type fixed = cx.declarators.typeName(written);

    if (fixed.isInteger() && fixed.shape() instanceof Scalar) {
      return fixed;
    }
    if (!fixed.isInvalid()) {
      cx.report(written.specifiers().at(), DeclarationMessage.BAD_UNDERLYING_TYPE, fixed);
    }
    return Scalar.INT.type();
  }

  private void define(
      List<Specifier.EnumConstant> constants, @Nullable Type fixed, boolean packed) {
    List<Enumeration.Member> members = new ArrayList<>();
    BigInteger next = BigInteger.ZERO;
    for (Specifier.EnumConstant constant : constants) {
      BigInteger given =
          constant.value() == null ? null : cx.expressions.integerConstant(constant.value());
      BigInteger value = given != null ? given : next;
      bits = Math.max(bits, value.bitLength());
      negative |= value.signum() < 0;
      Scalar own =
          fixed != null
              ? (Scalar) fixed.shape()
              : value.bitLength() < 32 ? Scalar.INT : smallest(Scalar.INT);
      if (fixed != null && !holds(own, value)) {
        cx.report(
            constant.at(),
            DeclarationMessage.ENUMERATOR_NOT_REPRESENTABLE,
            given == null ? value + " " : "",
            fixed);
      }
      declare(constant, own, value);
      members.add(new Enumeration.Member(constant.name(), value.longValue()));
      next =
          (value.signum() < 0 && own.isUnsigned()
                  ? value.mod(
                      BigInteger.ONE.shiftLeft(own == Scalar.BOOL ? 1 : cx.layout.width(own)))
                  : value)
              .add(BigInteger.ONE);
    }
    type.list(members);
    if (fixed == null) {
      Scalar underlying = smallest(packed ? Scalar.SCHAR : Scalar.INT);
      type.complete(underlying);
      // If one constant does not fit an int, all take the enum's type.
      for (int i = 0; bits >= 32 && i < declared.size(); i++) {
        Symbol.Enumerator old = declared.get(i);
        cx.scopes.declare(
            new Symbol.Enumerator(
                old.name(), old.declaredAt(), underlying.type(), old.value(), type));
      }
    }
  }

  private boolean holds(Scalar integer, BigInteger value) {
    int width = integer == Scalar.BOOL ? 1 : cx.layout.width(integer);
    // Clang lets a negative value wrap into an unsigned type.
    return value.bitLength() + (cx.layout.isSigned(integer) || value.signum() < 0 ? 1 : 0) <= width;
  }

  private void declare(Specifier.EnumConstant constant, Scalar own, BigInteger value) {
    cx.unavailable.mark(
        constant.at(),
        cx.attributes.check(constant.attributes(), KnownAttributes.Place.ENUMERATOR, Type.INVALID));
    Symbol earlier = cx.identifiers.inCurrentScope(constant.name());
    if (earlier != null) {
      Message problem =
          earlier instanceof Symbol.Enumerator
              ? DeclarationMessage.ENUMERATOR_REDEFINED
              : DeclarationMessage.REDEFINITION;
      FileState.noteAt(
          cx.report(constant.at(), problem, constant.name()),
          earlier,
          DeclarationMessage.PREVIOUS_DEFINITION);
      return;
    }

    declared.add(
        new Symbol.Enumerator(
            constant.name(),
            constant.at(),
            own.type(),
            cx.folder.numbers().wrap(value.longValue(), own),
            type));
    cx.scopes.declare(declared.getLast());
  }

  /**
   * The narrowest type, {@code least} or wider, that holds the constants; unsigned if it can be.
   */
  private Scalar smallest(Scalar least) {
    Scalar found = cx.layout.int64Type();
    for (Scalar signed : List.of(Scalar.INT, Scalar.SHORT, Scalar.SCHAR)) {
      if (signed.compareTo(least) >= 0 && bits + (negative ? 1 : 0) <= cx.layout.width(signed)) {
        found = signed;
      }
    }
    return negative ? found : found.toUnsigned();
  }
}
