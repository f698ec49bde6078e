package clavail.frontend.sema.declarations;

import clavail.base.diag.DeclarationMessage;
import clavail.base.diag.Diagnostic;
import clavail.base.source.Location;
import clavail.base.source.Name;
import clavail.frontend.sema.Context;
import clavail.frontend.sema.Scopes;
import clavail.frontend.sema.Sema;
import clavail.frontend.syntax.Declaration;
import clavail.frontend.syntax.Specifier;
import clavail.frontend.tree.Attributes;
import clavail.target.types.Enumeration;
import clavail.target.types.KnownAttributes;
import clavail.target.types.Shape;
import clavail.target.types.Struct;
import clavail.target.types.Type;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** C99 6.7.2.1 to 6.7.2.3: structs, unions and enums. */
public final class Tags {
  private final Context cx;

  /** The types declared in this pass. Others are shared with other files, and must not change. */
  private final Set<Shape> own = new HashSet<>();

  /** The structs whose bodies are being read. */
  private final Map<Shape, Fields> open = new HashMap<>();

  public Tags(Context cx) {
    this.cx = cx;
  }

  public static void noteForward(Diagnostic error, Type incomplete) {
    if (incomplete.baseElement().shape() instanceof Struct struct && struct.body() == null) {
      error.note(struct.at(), DeclarationMessage.FORWARD_DECLARATION, Type.of(struct));
    }
  }

  Type struct(Specifier.StructSpecifier written, boolean alone) {
    List<Declaration> members = written.members();
    Shape found =
        find(
            written.tag(),
            written.at(),
            SpecifierResolver.spelling(written),
            members != null,
            alone);
    Struct struct =
        found instanceof Struct old
            ? old
            : declare(
                new Struct(written.tag(), written.union(), written.at()),
                found == null ? written.tag() : null,
                written.at());
    if (members != null) {
      Attributes attributes =
          cx.attributes.check(written.attributes(), KnownAttributes.Place.STRUCT, Type.INVALID);
      if (attributes.has("transparent_union")) {
        struct.makeTransparent();
      }
      Fields checker = new Fields(cx, struct);
      open.put(struct, checker);
      List<Struct.Field> fields = checker.check(members);
      open.remove(struct);
      struct.complete(
          new Struct.Body(
              fields, attributes.has("packed"), attributes.alignment(), cx.pragmaStacks.pack()));
      cx.unavailable.mark(struct, attributes);
    } else if (!written.attributes().isEmpty()) {
      cx.mayWarn(written.at(), "an attribute on a tag without its body");
    }
    return Type.of(struct);
  }

  /** Whether a struct that is being read already has a field of this name that can hold a count. */
  boolean hasCounter(Name name) {
    return open.values().stream().anyMatch(fields -> fields.hasCounter(name));
  }

  /** Whether this pass declared the type, and so may change it. */
  boolean isOwn(Shape shape) {
    return own.contains(shape);
  }

  /** To be called before a type changes that an earlier declaration has made. */
  void willChange(Shape shape) {
    if (!own.contains(shape)) {
      throw new Sema.Unshareable();
    }
    cx.effects.reachesFar = true;
  }

  private <T extends Shape> T declare(T shape, @Nullable Name tag, Location at) {
    own.add(shape);
    cx.effects.types.add(shape);
    if (tag != null) {
      cx.scopes.declareTag(tag, shape, at);
      if (cx.provenance.inParameters) {
        cx.warnings.declarations.tagInParameters(Type.of(shape), at);
      }
    }
    return shape;
  }

  /** The type that a tag refers to: null if it declares a new one, invalid after an error. */
  private @Nullable Shape find(
      @Nullable Name tag, Location at, String keyword, boolean defining, boolean alone) {
    Scopes.Binding<Shape> binding = tag == null ? null : cx.scopes.tag(tag);
    if (tag != null && binding == null && !defining && keyword.equals("enum")) {
      return cx.library.enumeration(tag);
    }
    if (tag == null
        || binding == null
        || ((defining || alone) && binding.depth != cx.scopes.depth())) {
      return null;
    }
    Shape shape = binding.value;
    Location earlier = Objects.requireNonNull(cx.scopes.tagPlace(tag));
    if (!keyword.equals(
        shape instanceof Struct struct ? struct.isUnion() ? "union" : "struct" : "enum")) {
      cx.report(at, DeclarationMessage.WRONG_TAG, tag)
          .note(earlier, DeclarationMessage.PREVIOUS_USE);
      return Shape.Invalid.INSTANCE;
    }
    if (defining && (isDefined(shape) || open.containsKey(shape))) {
      cx.report(
              at,
              open.containsKey(shape)
                  ? DeclarationMessage.NESTED_REDEFINITION
                  : DeclarationMessage.REDEFINITION,
              tag)
          .note(earlier, DeclarationMessage.PREVIOUS_DEFINITION);
      return Shape.Invalid.INSTANCE;
    }
    if (defining) {
      willChange(shape);
      cx.scopes.placeTag(tag, at);
    } else if (!alone) {
      cx.unavailable.use(at, shape, tag);
    }
    return shape;
  }

  /** An enum with a fixed type is complete before it has a body. */
  private static boolean isDefined(Shape shape) {
    return shape instanceof Enumeration enumeration
        ? !enumeration.members().isEmpty()
        : Type.of(shape).isComplete();
  }

  Type enumeration(Specifier.EnumSpecifier written, boolean alone) {
    List<Specifier.EnumConstant> constants = written.constants();
    Shape found = find(written.tag(), written.at(), "enum", constants != null, alone);
    Enumeration type =
        found instanceof Enumeration old
            ? old
            : declare(
                new Enumeration(written.tag()), found == null ? written.tag() : null, written.at());
    if (constants != null || written.fixedType() != null) {
      cx.effects.reachesFar |= found != null;
      new Enumerators(cx, type).check(written, found instanceof Enumeration);
    } else if (!written.attributes().isEmpty()) {
      cx.mayWarn(written.at(), "an attribute on a tag without its body");
    }
    return Type.of(type);
  }
}
