package clavail.frontend.sema.attributes;

import clavail.base.diag.TypeMessage;
import clavail.frontend.sema.Context;
import clavail.frontend.sema.expressions.Conversions;
import clavail.frontend.sema.expressions.WrittenForm;
import clavail.frontend.syntax.Attribute;
import clavail.frontend.syntax.Expression;
import clavail.frontend.tree.Attributes;
import clavail.frontend.tree.Expr;
import clavail.target.types.KnownAttributes;
import clavail.target.types.Scalar;
import clavail.target.types.Type;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Evaluates an attribute's arguments as its {@link KnownAttributes.Form} says. */
public final class AttributeArguments {
  private final Context cx;

  public AttributeArguments(Context cx) {
    this.cx = cx;
  }

  /** Checks what Clang does as it reads an attribute, which counts even if it is then ignored. */
  public boolean isWellFormed(Attribute attribute, KnownAttributes.Form form) {
    int errors = cx.diagnostics.errors();
    for (int i = 0; i < attribute.arguments().size(); i++) {
      Expression argument = attribute.arguments().get(i);
      char kind = form.kind(i);
      if (kind == 's' && !(argument instanceof Expression.StringLiteral)) {
        cx.report(
            WrittenForm.begin(argument), TypeMessage.ATTRIBUTE_NEEDS_STRING, attribute.name());
      } else if (kind != 's'
          && kind != 'w'
          && !form.arguments().equals(KnownAttributes.Form.FREE)) {
        cx.conversions.value(cx.expressions.unevaluated(argument));
      }
    }
    if (attribute.type() != null) {
      cx.declarators.typeName(attribute.type());
    }
    return errors == cx.diagnostics.errors();
  }

  /** Clang reads an unknown attribute's arguments as expressions, but the first may be any word. */
  public void checkUnknown(Attribute attribute) {
    UncheckedAttributes.reportUnknown(cx.diagnostics, attribute.at(), attribute.name());
    if (attribute.name().contains("::") || UncheckedAttributes.has(attribute.name())) {
      return; // These may have a syntax of their own.
    }
    for (int i = 0; i < attribute.arguments().size(); i++) {
      Expression argument = attribute.arguments().get(i);
      if (i > 0 || !(argument instanceof Expression.Identifier)) {
        cx.expressions.unevaluated(argument);
      }
    }
  }

  /** The attribute with its arguments' values; null once an error has been reported. */
  public Attributes.@Nullable Entry evaluate(Attribute attribute) {
    String name = attribute.name();
    KnownAttributes.Form form = Objects.requireNonNull(KnownAttributes.form(name));
    boolean free = form.arguments().equals(KnownAttributes.Form.FREE);
    List<Expression> arguments = free ? List.of() : attribute.arguments();
    List<String> texts = new ArrayList<>(0);
    List<Long> numbers = new ArrayList<>(0);
    if (name.equals("vec_type_hint")
        ? !hasValidHint(attribute, texts)
        : !free && !hasRightCount(attribute, form.arguments())) {
      return null;
    }
    for (int i = 0; i < arguments.size(); i++) {
      Expression argument = WrittenForm.bare(arguments.get(i));
      char kind = form.kind(i);
      if (kind == 's' && argument instanceof Expression.StringLiteral string) {
        texts.add(cx.literalTypes.text(string));
      } else if (kind == 'w' && argument instanceof Expression.Identifier word) {
        texts.add(word.name().toString());
      } else if (kind == 'i') {
        Long number = integer(attribute, i, form.arguments().length() > 1);
        if (number == null) {
          return null;
        }
        numbers.add(number);
      } else if (kind == 'e') {
        if (cx.conversions.value(cx.expressions.unevaluated(argument)).type().isInvalid()) {
          return null;
        }
        if (argument instanceof Expression.Identifier word) {
          texts.add(word.name().toString());
        }
      } else {
        cx.report(
            kind == 's' ? WrittenForm.begin(argument) : attribute.at(),
            kind == 's' ? TypeMessage.ATTRIBUTE_NEEDS_STRING : TypeMessage.ATTRIBUTE_NEEDS,
            name,
            "an identifier");
        return null;
      }
    }
    if (name.equals("aligned") && numbers.isEmpty()) {
      numbers.add(16L);
    }
    return new Attributes.Entry(name, attribute.at(), List.copyOf(texts), List.copyOf(numbers));
  }

  private boolean hasValidHint(Attribute attribute, List<String> texts) {
    if (attribute.type() == null) {
      cx.report(
          attribute.at(), TypeMessage.ATTRIBUTE_ARITY, attribute.name(), "takes one argument");
      return false;
    }
    Type type = cx.declarators.typeName(attribute.type());
    if (!type.isInvalid()
        && !Conversions.isExtended(type)
        && (!type.isArithmetic() || type.shape() == Scalar.BOOL)) {
      cx.report(attribute.at(), TypeMessage.BAD_TYPE_HINT);
      return false;
    }
    texts.add(type.spelling());
    return true;
  }

  public boolean hasRightCount(Attribute attribute, String form) {
    int least = 0;
    while (least < form.length() && Character.isUpperCase(form.charAt(least))) {
      least++;
    }
    int most = form.endsWith("*") ? Integer.MAX_VALUE : form.length();
    int given = attribute.arguments().size();
    if (given >= least && given <= most) {
      return true;
    }
    String rule =
        least == most
            ? most == 0
                ? "takes no arguments"
                : most == 1 ? "takes one argument" : "requires exactly " + most + " arguments"
            : given < least
                ? "takes at least " + plural(least)
                : "takes no more than " + plural(most);
    cx.report(attribute.at(), TypeMessage.ATTRIBUTE_ARITY, attribute.name(), rule);
    return false;
  }

  private static String plural(int count) {
    return count + (count == 1 ? " argument" : " arguments");
  }

  private @Nullable Long integer(Attribute attribute, int index, boolean numbered) {
    Expr value = cx.expressions.value(attribute.arguments().get(index));
    BigInteger number = cx.constants.strictInteger(value);
    if (number == null) {
      if (!value.type().isInvalid()) {
        cx.report(
            attribute.at(),
            TypeMessage.ATTRIBUTE_NEEDS,
            attribute.name(),
            numbered ? "parameter " + index + " to be an integer constant" : "an integer constant");
      }
      return null;
    }
    int width = cx.layout.width(Objects.requireNonNull(value.type().scalar()));
    if (attribute.name().equals("opencl_unroll_hint")) {
      // Clang reads it as signed, whatever its type.
      int spare = 32 - (value.type().shape() == Scalar.BOOL ? 1 : Math.min(width, 32));
      return (long) (number.intValue() << spare >> spare);
    }
    if (number.signum() < 0 ? width > 32 : number.bitLength() > 32) {
      cx.report(value.at(), TypeMessage.ATTRIBUTE_VALUE_TOO_LARGE, number);
      return null;
    }
    return number.longValue();
  }
}
