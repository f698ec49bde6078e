package clavail.frontend.sema.expressions;

import clavail.base.diag.Diagnostic;
import clavail.base.diag.InitializerMessage;
import clavail.base.diag.Message;
import clavail.base.diag.OpenClMessage;
import clavail.base.source.Location;
import clavail.frontend.sema.FileState;
import clavail.frontend.sema.declarations.Compatibility;
import clavail.frontend.sema.opencl.OpenClVariables;
import clavail.frontend.sema.warnings.ConversionWarnings;
import clavail.frontend.tree.Expr;
import clavail.frontend.tree.Variable;
import clavail.target.types.Scalar;
import clavail.target.types.Shape;
import clavail.target.types.Struct;
import clavail.target.types.Type;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * C99 6.5.16.1: conversion as if by assignment, which arguments, returns and initializers share.
 */
public final class Assignments {
  /** Why a value is converted, which decides how diagnostics are worded. */
  public enum Action {
    ASSIGN,
    INITIALIZE,
    PASS,
    RETURN;

    String describe(Type to, Type from, String adjective) {
      return switch (this) {
        case ASSIGN ->
            "assigning to "
                + to
                + " from "
                + (adjective.isEmpty() ? "" : adjective + "type ")
                + from;
        case INITIALIZE ->
            "initializing " + to + " with an expression of " + adjective + "type " + from;
        case PASS -> "passing " + from + " to parameter of " + adjective + "type " + to;
        case RETURN ->
            "returning " + from + " from a function with " + adjective + "result type " + to;
      };
    }
  }

  /** How well a value fits a type. From INCOMPATIBLE on, no conversion is made. */
  enum Fit {
    FITS,
    DISCARDS_QUALIFIERS,
    NESTED_QUALIFIERS,
    POINTER_SIGN,
    OTHER_POINTER,
    OTHER_FUNCTION_POINTER,
    INTEGER_TO_POINTER,
    POINTER_TO_INTEGER,
    INCOMPATIBLE,
    ADDRESS_SPACE,
    NESTED_ADDRESS_SPACE
  }

  private final FileState file;
  private final Conversions conversions;
  private final Constants constants;
  private final ConversionWarnings conversionWarnings;

  public Assignments(
      FileState file,
      Conversions conversions,
      Constants constants,
      ConversionWarnings conversionWarnings) {
    this.file = file;
    this.conversions = conversions;
    this.constants = constants;
    this.conversionWarnings = conversionWarnings;
  }

  /** Converts an operand, which need not be loaded yet, and reports what is wrong with that. */
  public Expr convert(Type to, Expr operand, Action action, Location at) {
    return convert(to, operand, action, at, null);
  }

  /** Converts an argument. Any diagnostic gets a note that points at the parameter. */
  Expr convert(Type to, Expr operand, Action action, Location at, @Nullable Variable parameter) {
    Expr value = conversions.value(OverloadSets.choose(operand, to));
    Type from = value.type();
    conversionWarnings.pointer(value, to);
    if (from.sameShape(to)) {
      return value;
    }
    if (from.isInvalid() || to.isInvalid()) {
      return new Expr.Invalid(at, List.of(value));
    }
    if (action != Action.ASSIGN && isZeroHandle(to, value)) {
      return Conversions.implicit(to.unqualified(), Expr.Conversion.ZERO_HANDLE, value);
    }
    if (action == Action.PASS && to.shape() instanceof Struct union && union.isTransparent()) {
      for (Struct.Field field : union.fields()) {
        if (fit(field.type(), value) == Fit.FITS) {
          return new Expr.Other(at, to.unqualified(), "transparent union argument", List.of(value));
        }
      }
    }
    Fit fit = fit(to, value);
    if (fit != Fit.FITS) {
      Diagnostic complaint =
          complain(
              fit,
              action,
              at,
              to,
              operand.type().isPointer()
                      || !from.isPointer()
                      || fit.compareTo(Fit.ADDRESS_SPACE) < 0
                  ? operand.type()
                  : from);
      if (parameter != null) {
        boolean named = parameter.name().bytes().length > 0;
        complaint.note(
            parameter.declaredAt(),
            InitializerMessage.PASSING_TO_PARAMETER,
            named ? "'" + parameter.name() + "' " : "");
      }
      if (fit.compareTo(Fit.INCOMPATIBLE) >= 0) {
        return new Expr.Invalid(at, List.of(value));
      }
    }
    conversionWarnings.assigned(value, to);
    if (OpenClVariables.isSampler(to) && file.body() != null && file.folder.fold(value) == null) {
      file.reportIfRun(value.at(), OpenClMessage.SAMPLER_NOT_CONSTANT)
          .note(value.at(), OpenClMessage.SAMPLER_FROM_VARIABLE);
    }
    return apply(to.unqualified(), value);
  }

  boolean isZeroHandle(Type to, Expr value) {
    return to.shape() instanceof Shape.Opaque handle
        && (handle.equals(Shape.Opaque.EVENT)
            || handle.equals(Shape.Opaque.QUEUE)
            || (handle.name().startsWith("intel_sub_group_avc")
                && !handle.name().contains("_mce_")))
        && BigInteger.ZERO.equals(constants.strictInteger(value));
  }

  Fit fit(Type to, Expr value) {
    Type from = value.type();
    if (from.sameShape(to) || (to.isArithmetic() && from.isArithmetic())) {
      return Fit.FITS;
    }
    return switch (to.shape()) {
      case Shape.Pointer pointer -> toPointer(pointer.pointee(), value);
      case Shape.Vector vector -> fitsIf(toVector(vector, to, from));
      case Shape.Atomic atomic -> fit(atomic.value(), value);
      case Shape.Block _ ->
          fitsIf(constants.isNullPointer(value) || Compatibility.compatibleShapes(to, from));
      case Shape.Opaque opaque ->
          fitsIf(
              opaque.equals(Shape.Opaque.SAMPLER)
                  ? from.isInteger()
                  : opaque.equals(Shape.Opaque.QUEUE) && isZeroHandle(to, value));
      default -> {
        if (from.isPointer() && to.isInteger()) {
          yield to.shape() == Scalar.BOOL ? Fit.FITS : Fit.POINTER_TO_INTEGER;
        }
        yield fitsIf(
            from.isVector() && Conversions.lanes(from) == 1 && conversions.isLax(from, to));
      }
    };
  }

  private static Fit fitsIf(boolean fits) {
    return fits ? Fit.FITS : Fit.INCOMPATIBLE;
  }

  private boolean toVector(Shape.Vector vector, Type to, Type from) {
    if (!(from.shape() instanceof Shape.Vector other)) {
      return vector.extended() && from.isArithmetic();
    }
    return Compatibility.sameLanes(vector, other)
        || (!(vector.extended() && other.extended()) && conversions.isLax(from, to));
  }

  private Fit toPointer(Type wanted, Expr value) {
    if (constants.isNullPointer(value)) {
      return Fit.FITS;
    }
    Type given = value.type().pointee();
    if (given == null) {
      return value.type().isInteger()
          ? Fit.INTEGER_TO_POINTER
          : fitsIf(wanted.isVoid() && value.type().shape() instanceof Shape.Block);
    }
    if (!conversions.spaceContains(wanted.space(), given.space())) {
      return Fit.ADDRESS_SPACE;
    }
    boolean discards = (given.qualifiers() & ~wanted.qualifiers()) != 0;
    if (wanted.isVoid() || given.isVoid() || Compatibility.compatibleShapes(wanted, given)) {
      return discards ? Fit.DISCARDS_QUALIFIERS : Fit.FITS;
    }
    Scalar a = wanted.scalar();
    Scalar b = given.scalar();
    // An enum has a counterpart of the other sign only if it is signed itself.
    boolean unsignedEnum =
        (wanted.shape() != a && a != null && a.isUnsigned())
            || (given.shape() != b && b != null && b.isUnsigned());
    if (a != null && b != null && a.toUnsigned() == b.toUnsigned() && !unsignedEnum) {
      return discards ? Fit.DISCARDS_QUALIFIERS : Fit.POINTER_SIGN;
    }
    if (wanted.shape() instanceof Shape.Vector left
        && given.shape() instanceof Shape.Vector right
        && unsigned(left).equals(unsigned(right))) {
      return discards ? Fit.DISCARDS_QUALIFIERS : Fit.POINTER_SIGN;
    }
    return wanted.isFunction() && given.isFunction()
        ? Fit.OTHER_FUNCTION_POINTER
        : nested(wanted, given);
  }

  /**
   * Clang makes a GNU vector of a signed one, so pointers to int4 and uint4 differ in more than
   * sign.
   */
  private static Shape.Vector unsigned(Shape.Vector vector) {
    Scalar element = vector.element().toUnsigned();
    return element == vector.element() ? vector : new Shape.Vector(element, vector.length(), false);
  }

  private static Fit nested(Type wanted, Type given) {
    Type left = wanted.pointee();
    Type right = given.pointee();
    if (left == null || right == null) {
      return Fit.OTHER_POINTER;
    }
    if (left.space() != right.space()) {
      return Fit.NESTED_ADDRESS_SPACE;
    }
    return left.sameShape(right) ? Fit.NESTED_QUALIFIERS : nested(left, right);
  }

  private Diagnostic complain(Fit fit, Action action, Location at, Type to, Type from) {
    String what = action.describe(to, from, fit == Fit.INCOMPATIBLE ? "incompatible " : "");
    if (action == Action.ASSIGN && fit.compareTo(Fit.ADDRESS_SPACE) >= 0) {
      what = "assigning " + from + " to " + to;
    }
    Message message =
        switch (fit) {
          case DISCARDS_QUALIFIERS -> InitializerMessage.DISCARDS_QUALIFIERS;
          case NESTED_QUALIFIERS -> InitializerMessage.DISCARDS_NESTED_QUALIFIERS;
          case POINTER_SIGN ->
              to.pointee() != null
                      && from.pointee() != null
                      && (to.pointee().shape() == Scalar.CHAR
                          || from.pointee().shape() == Scalar.CHAR)
                  ? InitializerMessage.POINTER_CHAR_SIGN
                  : InitializerMessage.POINTER_SIGN;
          case OTHER_POINTER -> InitializerMessage.INCOMPATIBLE_POINTER;
          case OTHER_FUNCTION_POINTER -> InitializerMessage.INCOMPATIBLE_FUNCTION_POINTER;
          case INTEGER_TO_POINTER -> InitializerMessage.INTEGER_TO_POINTER;
          case POINTER_TO_INTEGER -> InitializerMessage.POINTER_TO_INTEGER;
          case ADDRESS_SPACE -> InitializerMessage.CHANGES_ADDRESS_SPACE;
          case NESTED_ADDRESS_SPACE -> InitializerMessage.CHANGES_NESTED_ADDRESS_SPACE;
          case FITS, INCOMPATIBLE -> InitializerMessage.INCOMPATIBLE_TYPE;
        };
    return file.report(at, message, what);
  }

  /** Makes a conversion that has been found possible, by assignment or by a cast. */
  Expr apply(Type to, Expr value) {
    Type from = value.type();
    if (from.sameShape(to)) {
      return value;
    }
    if (to.shape() instanceof Shape.Atomic atomic) {
      return Conversions.implicit(to, Expr.Conversion.TO_ATOMIC, apply(atomic.value(), value));
    }
    if (to.isArithmetic() && from.isArithmetic()) {
      return conversions.arithmetic(value, to);
    }
    if (Conversions.isExtended(to) && !from.isVector()) {
      return from.scalar() == Scalar.BOOL
          ? Conversions.splatTruth(value, to)
          : conversions.splat(value, to);
    }
    return Conversions.implicit(to, kind(to, value), value);
  }

  private Expr.Conversion kind(Type to, Expr value) {
    Type from = value.type();
    if (to.shape() instanceof Shape.Vector left
        && from.shape() instanceof Shape.Vector right
        && Compatibility.sameLanes(left, right)) {
      return Expr.Conversion.NONE;
    }
    if (to.isVector() || from.isVector()) {
      return Expr.Conversion.BITS;
    }
    if (to.shape() instanceof Shape.Opaque opaque) {
      return opaque.equals(Shape.Opaque.SAMPLER)
          ? Expr.Conversion.TO_SAMPLER
          : Expr.Conversion.ZERO_HANDLE;
    }
    if (to.isArithmetic()) {
      return Expr.Conversion.FROM_POINTER;
    }
    if (constants.isNullPointer(value)) {
      return Expr.Conversion.NULL_POINTER;
    }
    return from.isInteger() ? Expr.Conversion.TO_POINTER : Expr.Conversion.POINTER;
  }
}
