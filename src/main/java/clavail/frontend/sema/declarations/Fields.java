package clavail.frontend.sema.declarations;

import clavail.base.diag.AttributeMessage;
import clavail.base.diag.DeclarationMessage;
import clavail.base.diag.OpenClMessage;
import clavail.base.diag.TypeMessage;
import clavail.base.source.Location;
import clavail.base.source.Name;
import clavail.frontend.sema.Context;
import clavail.frontend.sema.warnings.ExtensionWarnings;
import clavail.frontend.syntax.Attribute;
import clavail.frontend.syntax.Declaration;
import clavail.frontend.syntax.Declarator;
import clavail.frontend.syntax.Expression;
import clavail.frontend.tree.Attributes;
import clavail.target.types.AddressSpace;
import clavail.target.types.KnownAttributes;
import clavail.target.types.Scalar;
import clavail.target.types.Shape;
import clavail.target.types.Struct;
import clavail.target.types.Type;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** C99 6.7.2.1: the members of one struct or union. */
final class Fields {
  private final Context cx;
  private final Struct owner;
  private final List<Struct.Field> fields = new ArrayList<>();
  private final Map<Name, Location> names = new HashMap<>();

  Fields(Context cx, Struct owner) {
    this.cx = cx;
    this.owner = owner;
  }

  List<Struct.Field> check(List<Declaration> members) {
    for (Declaration member : members) {
      if (member instanceof Declaration.Group group) {
        group(group);
      } else {
        cx.declarations.check(member);
      }
    }
    for (Struct.Field field : fields) {
      if (!owner.isUnion() && field.index() < fields.size() - 1) {
        ExtensionWarnings.innerField(cx, field);
      }
      if (field.type().isArray()
          && !field.type().isComplete()
          && !owner.isUnion()
          && field.index() < fields.size() - 1) {
        cx.report(
                field.at(),
                DeclarationMessage.FLEXIBLE_ARRAY_NOT_LAST,
                Objects.toString(field.name(), ""),
                field.type())
            .note(fields.get(field.index() + 1).at(), DeclarationMessage.NEXT_FIELD);
      }
    }
    return List.copyOf(fields);
  }

  private void group(Declaration.Group group) {
    Specified specified = cx.specifiers.resolve(group.specifiers(), false, group.items().isEmpty());

    Type base = specified.type();
    if (group.items().isEmpty()) {
      if (base.shape() instanceof Struct inner && inner.tag() == null && base.alias() == null) {
        claimAll(inner);
        fields.add(new Struct.Field(null, base, fields.size(), -1, 0, false, specified.at()));
      } else {
        cx.declarations.checkEmpty(specified, group.specifiers(), true);
      }
    }
    for (Declaration.Item item : group.items()) {
      Declarator declarator = item.declarator();
      Name name = declarator.name();
      Type type = checkType(cx.declarators.resolve(base, declarator, false).type(), declarator);
      Attributes attributes =
          cx.attributes.check(specified, declarator, KnownAttributes.Place.FIELD, type);
      cx.declarations.refuseDeduced(specified, "struct member");
      cx.declarations.refuseFunctionSpecifiers(specified);
      int width = item.bitWidth() == null ? -1 : bitWidth(item.bitWidth(), type, declarator);
      for (Attribute attribute : specified.attributes()) {
        if (width >= 0 && attribute.name().equals("_Alignas")) {
          cx.report(
              attribute.at(), AttributeMessage.ATTRIBUTE_MISPLACED, "_Alignas", "a bit-field");
        }
      }
      checkCounted(attributes);
      cx.unavailable.mark(declarator.at(), attributes);
      if (name == null || claim(name, declarator.at())) {
        fields.add(
            new Struct.Field(
                name,
                type,
                fields.size(),
                width,
                attributes.alignment(),
                attributes.has("packed"),
                declarator.at()));
      }
    }
  }

  private void checkCounted(Attributes attributes) {
    for (Attributes.Entry entry : attributes.entries()) {
      if ((entry.name().equals("counted_by") || entry.name().equals("sized_by"))
          && (owner.isUnion() || !cx.tags.hasCounter(Name.of(entry.texts().getFirst())))) {
        cx.report(
            Objects.requireNonNull(entry.at()),
            TypeMessage.ATTRIBUTE_NEEDS,
            entry.name(),
            "an earlier integer field of the same struct");
      }
    }
  }

  boolean hasCounter(Name name) {
    return hasCounter(fields, name);
  }

  private static boolean hasCounter(List<Struct.Field> fields, Name name) {
    return fields.stream()
        .anyMatch(
            field ->
                field.name() == null
                    ? field.type().shape() instanceof Struct inner
                        && hasCounter(inner.fields(), name)
                    : field.name() == name
                        && field.type().isInteger()
                        && field.type().shape() != Scalar.BOOL);
  }

  private boolean claim(Name name, Location at) {
    Location earlier = names.putIfAbsent(name, at);
    if (earlier != null) {
      cx.report(at, DeclarationMessage.DUPLICATE_MEMBER, name)
          .note(earlier, DeclarationMessage.PREVIOUS_DECLARATION);
    }
    return earlier == null;
  }

  private void claimAll(Struct anonymous) {
    for (Struct.Field field : anonymous.fields()) {
      if (field.name() != null) {
        claim(field.name(), field.at());
      } else if (field.type().shape() instanceof Struct inner) {
        claimAll(inner);
      }
    }
  }

  private Type checkType(Type type, Declarator declarator) {
    Location at = declarator.at();
    if (type.isFunction()) {
      return cx.failType(
          at, DeclarationMessage.FIELD_IS_FUNCTION, Objects.toString(declarator.name(), ""));
    }
    if (!type.baseElement().isComplete()) {
      Tags.noteForward(cx.report(at, DeclarationMessage.INCOMPLETE_FIELD, type), type);
      return Type.INVALID;
    }
    if (type.space() != AddressSpace.NONE) {
      return cx.failType(at, DeclarationMessage.FIELD_WITH_ADDRESS_SPACE);
    }
    if ((cx.dialect.isHandle(type) && !(type.shape() instanceof Shape.Pipe))
        || Shape.Opaque.EVENT.equals(type.shape())) {
      cx.report(at, OpenClMessage.BAD_FIELD_TYPE, type);
      return type.shape() instanceof Shape.Image ? type : Type.INVALID;
    }
    return DeclaratorResolver.isVariableLength(type)
        ? cx.failType(at, DeclarationMessage.VARIABLE_LENGTH_FIELD)
        : type;
  }

  /** The width of a bit-field; -1 once an error has been reported. */
  private int bitWidth(Expression written, Type type, Declarator declarator) {
    Location at = declarator.at();
    if (cx.dialect.lacks("__cl_clang_bitfields")) {
      cx.report(at, OpenClMessage.BIT_FIELD);
      return -1;
    }
    BigInteger width = cx.expressions.integerConstant(written);
    Scalar scalar = type.scalar();
    String what =
        declarator.name() == null ? "anonymous bit-field" : "bit-field '" + declarator.name() + "'";
    if (width == null || type.isInvalid()) {
      return -1;
    }
    if (scalar == null || !scalar.isInteger()) {
      cx.report(at, DeclarationMessage.BIT_FIELD_NOT_INTEGER, what, type);
      return -1;
    }
    int most = scalar == Scalar.BOOL ? 1 : cx.layout.width(scalar);
    if (width.signum() < 0) {
      cx.report(at, DeclarationMessage.NEGATIVE_WIDTH, what, width);
    } else if (width.signum() == 0 && declarator.name() != null) {
      cx.report(at, DeclarationMessage.ZERO_WIDTH, what);
    } else if (width.compareTo(BigInteger.valueOf(most)) > 0) {
      cx.report(
          at,
          DeclarationMessage.WIDTH_TOO_LARGE,
          what,
          width,
          most + (most == 1 ? " bit" : " bits"));
    } else {
      return width.intValue();
    }
    return -1;
  }
}
