package clavail.frontend.sema.declarations;

import clavail.base.diag.AttributeMessage;
import clavail.base.diag.OpenClMessage;
import clavail.base.diag.SuspicionMessage;
import clavail.base.diag.TypeMessage;
import clavail.base.source.Location;
import clavail.frontend.sema.Context;
import clavail.frontend.sema.attributes.AttributeValues;
import clavail.frontend.sema.attributes.SymbolAttributes;
import clavail.frontend.sema.expressions.WrittenForm;
import clavail.frontend.sema.warnings.AttributeWarnings;
import clavail.frontend.syntax.Attribute;
import clavail.frontend.syntax.Declaration;
import clavail.frontend.syntax.Declarator;
import clavail.frontend.syntax.Expression;
import clavail.frontend.syntax.Specifier;
import clavail.frontend.tree.Attributes;
import clavail.target.Problem;
import clavail.target.types.KnownAttributes;
import clavail.target.types.KnownAttributes.Place;
import clavail.target.types.Scalar;
import clavail.target.types.Shape;
import clavail.target.types.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks that the attributes of a declaration belong on it, and gathers their values. */
public final class AttributeChecker {
  /** These count a function's parameters, and so suit a block or a function pointer too. */
  private static final Set<String> ABOUT_PARAMETERS =
      Set.of("alloc_align", "alloc_size", "format", "format_arg", "nonnull");

  private final Context cx;

  public AttributeChecker(Context cx) {
    this.cx = cx;
  }

  /** Checks a function's or variable's attributes, and adds its {@code asm("name")} as one more. */
  Attributes check(Specified specified, Declaration.Item item, Place place, Type type) {
    Attributes attributes = check(specified, item.declarator(), place, type);
    Expression.StringLiteral label = item.asmLabel();
    if (label != null && cx.literalTypes.text(label).isEmpty()) {
      cx.report(label.at(), AttributeMessage.EMPTY_ASM_LABEL);
    }
    if (label != null && place == Place.LOCAL) {
      cx.mayWarn(label.at(), "this asm label");
    }
    return label == null
        ? attributes
        : attributes.plus(
            new Attributes(
                List.of(
                    new Attributes.Entry(
                        "asm", label.at(), List.of(cx.literalTypes.text(label)), List.of()))));
  }

  Attributes check(Specified specified, Declarator declarator, Place place, Type type) {
    List<Attribute> written = written(specified, declarator);
    for (Attribute attribute : written) {
      if (attribute.name().equals("artificial") && specified.inline() == null) {
        misplaced(attribute, Objects.requireNonNull(KnownAttributes.form("artificial")));
        written = written.stream().filter(other -> !other.equals(attribute)).toList();
      }
    }
    for (Attribute attribute : written) {
      // Before the name, a calling convention is read even if it finds no function to go to.
      if (KnownAttributes.isConvention(attribute.name())
          && !isCallable(type)
          && !declarator.attributes().contains(attribute)) {
        cx.attributeArguments.hasRightCount(attribute, "");
      }
    }
    return check(written, place, type);
  }

  private static boolean isCallable(Type type) {
    return type.isFunction() || pointedToFunction(type.baseElement()) != null;
  }

  private static @Nullable Type pointedToFunction(Type type) {
    Type target = type.shape() instanceof Shape.Block block ? block.function() : type.pointee();
    return target != null && target.isFunction() ? target : null;
  }

  /** In "int *__attribute__((x)) f()", x belongs to the function. */
  private static List<Attribute> written(Specified specified, Declarator declarator) {
    List<Attribute> written = specified.attributes();
    if (!declarator.attributes().isEmpty()) {
      written = new ArrayList<>(written);
      written.addAll(declarator.attributes());
    }
    for (int i = 0; i < declarator.derivations().size(); i++) {
      if (declarator.derivations().get(i) instanceof Declarator.Indirection pointer) {
        for (Specifier qualifier : pointer.qualifiers()) {
          if (qualifier instanceof Attribute attribute) {
            written = new ArrayList<>(written);
            written.add(attribute);
          }
        }
      }
    }
    return written;
  }

  /** Where nothing is declared, as in a cast, attributes are only read. */
  void checkUnattached(Specified specified, Declarator declarator, boolean formsType) {
    for (Attribute attribute : written(specified, declarator)) {
      cx.usesMayAlias |= attribute.name().equals("may_alias");
      KnownAttributes.Form form = KnownAttributes.form(attribute.name());
      if (attribute.name().equals("_Alignas") && !declarator.derivations().isEmpty()) {
        cx.report(attribute.at(), TypeMessage.WRONG_SUBJECT, "_Alignas", "variables and fields");
      } else if (attribute.name().equals("_Alignas")) {
        attribute.arguments().forEach(cx.expressions::value);
      } else if (attribute.name().equals("_Noreturn")) {
        cx.report(attribute.at(), AttributeMessage.NORETURN_ON_NON_FUNCTION);
      } else if (formsType && attribute.name().equals("noreturn")) {
        cx.attributeArguments.hasRightCount(attribute, "");
      } else if (formsType && form != null && form.subject() == KnownAttributes.Subject.TYPE) {
        check(List.of(attribute), Place.TYPEDEF, Type.INVALID);
      } else if (form != null && form.subject() == KnownAttributes.Subject.FIELD) {
        misplaced(attribute, form);
      } else if (form != null && !attribute.name().equals("mode") && !isVisibilityWord(attribute)) {
        cx.attributeArguments.isWellFormed(attribute, form);
        if (formsType && !attribute.name().equals("may_alias")) {
          cx.report(attribute.at(), SuspicionMessage.ATTRIBUTE_IN_TYPE_NAME, attribute.name());
        }
      } else if (formsType
          && form == null
          && !attribute.name().matches("_Alignas|(read|write)_(only|write)")) {
        cx.mayWarn(attribute.at(), "this '" + attribute.name() + "' attribute");
      }
    }
  }

  public Attributes check(List<Attribute> own, Place place, Type type) {
    List<Attribute> written = cx.pragmaStacks.extend(own, place);
    if (written.isEmpty()) {
      return Attributes.NONE;
    }
    List<Attributes.Entry> entries = new ArrayList<>(written.size());
    Location alignAs = null;
    for (Attribute attribute : written) {
      cx.usesMayAlias |= attribute.name().equals("may_alias");
      Type called = ABOUT_PARAMETERS.contains(attribute.name()) ? pointedToFunction(type) : null;
      if (called != null) {
        check(List.of(attribute), Place.FUNCTION, called);
        continue;
      }
      Attributes.Entry entry =
          switch (attribute.name()) {
            case "_Alignas" -> alignAs(attribute, place);
            case "_Noreturn" -> noReturn(attribute, place);
            case "read_only", "write_only", "read_write" -> access(attribute, place);
            case "thread_local" -> threadLocal(attribute);
            default -> known(attribute, place, type);
          };
      if (entry != null && AttributeValues.check(cx, entry, type)) {
        entries.add(entry);
        alignAs = attribute.name().equals("_Alignas") ? attribute.at() : alignAs;
      }
    }
    Attributes attributes = new Attributes(entries);
    SymbolAttributes.checkConflicts(cx, attributes);
    AttributeWarnings.declared(cx, attributes, place, type);
    if (alignAs != null
        && !type.isInvalid()
        && type.isComplete()
        && attributes.alignment() < cx.layout.alignment(type)) {
      cx.report(alignAs, AttributeMessage.UNDERALIGNED, cx.layout.alignment(type), type);
    }
    return attributes;
  }

  /** C11 6.7.5: only for objects, and zero has no effect. */
  private Attributes.@Nullable Entry alignAs(Attribute attribute, Place place) {
    if (place == Place.PARAMETER) {
      cx.report(
          attribute.at(), AttributeMessage.ATTRIBUTE_MISPLACED, "_Alignas", "a function parameter");
    } else if (!KnownAttributes.Subject.OBJECT.includes(place)) {
      cx.report(attribute.at(), TypeMessage.WRONG_SUBJECT, "_Alignas", "variables and fields");
    } else {
      Attributes.Entry entry =
          cx.attributeArguments.evaluate(
              new Attribute(attribute.at(), "aligned", attribute.arguments(), null));
      return entry == null || entry.numbers().getFirst() == 0 ? null : entry;
    }
    return null;
  }

  private Attributes.Entry noReturn(Attribute attribute, Place place) {
    if (place != Place.FUNCTION) {
      cx.report(attribute.at(), AttributeMessage.NORETURN_ON_NON_FUNCTION);
    }
    return new Attributes.Entry("noreturn", attribute.at(), List.of(), List.of());
  }

  private Attributes.@Nullable Entry access(Attribute attribute, Place place) {
    if (place != Place.PARAMETER && place != Place.TYPEDEF) {
      cx.report(
          attribute.at(), TypeMessage.WRONG_SUBJECT, attribute.name(), "parameters and typedefs");
    }
    return null;
  }

  private Attributes.Entry threadLocal(Attribute attribute) {
    if (cx.openCl()) {
      cx.report(
          attribute.at(),
          OpenClMessage.UNSUPPORTED_SPECIFIER,
          cx.dialect.versionText(),
          "_Thread_local",
          "storage class specifier");
    }
    return new Attributes.Entry("thread_local", attribute.at(), List.of(), List.of());
  }

  private Attributes.@Nullable Entry known(Attribute attribute, Place place, Type type) {
    String name = attribute.name();
    KnownAttributes.Form form = KnownAttributes.form(name);
    if (form == null) {
      cx.attributeArguments.checkUnknown(attribute);
      return null;
    }
    if (!form.subject().includes(place)) {
      misplaced(attribute, form);
      return null;
    }
    boolean tag =
        place == Place.STRUCT
            || place == Place.ENUM
            || place == Place.ENUMERATOR
            || place == Place.LABEL;
    if (place == Place.ENUM && name.equals("mode")) {
      if (cx.typeAttributes.apply(Scalar.INT.type(), List.of(attribute)).isVector()) {
        cx.report(attribute.at(), TypeMessage.MODE_MISMATCH);
      }
      return null;
    }
    if (name.equals("mode") && (type.isPointer() || type.isArray())) {
      cx.report(attribute.at(), TypeMessage.MODE_MISMATCH);
    }
    if (place == Place.TYPEDEF && isVisibilityWord(attribute)) {
      cx.report(attribute.at(), TypeMessage.IGNORED_ATTRIBUTE, name);
      return null;
    }
    if (name.equals("malloc")
        && !attribute.arguments().isEmpty()
        && !AttributeValues.lacksPointer("alloc_size", type)) {
      cx.report(
          attribute.at(),
          AttributeMessage.UNCHECKED_CODE,
          "the deallocator of a 'malloc' attribute");
    }
    if (TypeAttributes.isTypeAttribute(name)
        || (tag && form.subject() == KnownAttributes.Subject.TYPE)) {
      if (tag && cx.attributeArguments.isWellFormed(attribute, form)) {
        cx.attributeArguments.hasRightCount(attribute, form.arguments());
      }
      return null;
    }
    boolean unread =
        form.subject() == KnownAttributes.Subject.TYPE
            ? form.arguments().isEmpty() && !isCallable(type) && !name.equals("noderef")
            : name.equals("nonnull") && place == Place.PARAMETER;
    if (unread && !attribute.arguments().isEmpty()) {
      cx.attributeArguments.isWellFormed(attribute, form);
      return null;
    }
    if (name.equals("nosvm") ? !cx.openCl() : AttributeValues.lacksPointer(name, type)) {
      if (cx.attributeArguments.isWellFormed(attribute, form)
          && cx.attributeArguments.hasRightCount(attribute, form.arguments())) {
        cx.report(attribute.at(), TypeMessage.IGNORED_ATTRIBUTE, name);
      }
      return null;
    }
    Attributes.Entry entry = cx.attributeArguments.evaluate(attribute);
    Problem problem =
        entry != null && name.equals("target")
            ? cx.target.attribute(entry.texts().getFirst()).ignored()
            : null;
    if (problem != null) {
      problem.report(WrittenForm.begin(attribute.arguments().getFirst()), cx.diagnostics);
      return null;
    }
    return entry;
  }

  /** A bare word in place of the string is refused only where the attribute counts. */
  private static boolean isVisibilityWord(Attribute attribute) {
    return attribute.name().equals("visibility")
        && attribute.arguments().size() == 1
        && attribute.arguments().getFirst() instanceof Expression.Identifier;
  }

  private void misplaced(Attribute attribute, KnownAttributes.Form form) {
    if (form.subject() == KnownAttributes.Subject.STATEMENT) {
      cx.report(
          attribute.at(), AttributeMessage.ATTRIBUTE_MISPLACED, attribute.name(), "a declaration");
    } else if (cx.attributeArguments.isWellFormed(attribute, form)) {
      cx.report(
          attribute.at(),
          form.strict() ? TypeMessage.WRONG_SUBJECT : TypeMessage.IGNORED_SUBJECT,
          attribute.name(),
          attribute.name().equals("artificial") ? "inline functions" : form.subject().plural());
    }
  }
}
