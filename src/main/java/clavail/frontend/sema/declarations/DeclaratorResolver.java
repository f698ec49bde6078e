package clavail.frontend.sema.declarations;

import clavail.base.diag.DeclarationMessage;
import clavail.base.diag.Message;
import clavail.base.diag.OpenClMessage;
import clavail.base.diag.TypeMessage;
import clavail.base.source.Location;
import clavail.base.source.Name;
import clavail.frontend.sema.Context;
import clavail.frontend.sema.attributes.SymbolAttributes;
import clavail.frontend.syntax.Attribute;
import clavail.frontend.syntax.Declarator;
import clavail.frontend.syntax.Specifier;
import clavail.frontend.syntax.Specifiers;
import clavail.frontend.syntax.TypeName;
import clavail.frontend.tree.Attributes;
import clavail.frontend.tree.Expr;
import clavail.frontend.tree.Variable;
import clavail.target.types.AddressSpace;
import clavail.target.types.KnownAttributes;
import clavail.target.types.Shape;
import clavail.target.types.Type;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** C99 6.7.5: applies a declarator's pointers, arrays and parameter lists to a base type. */
public final class DeclaratorResolver {
  /**
   * A declared type.
   *
   * @param parameters those of the function that is declared, if one is
   * @param lengths the run-time bounds of variable-length arrays, outermost first
   */
  record Declared(Type type, List<Variable> parameters, List<Expr> lengths) {}

  private static final Name UNNAMED = Name.of("");

  private final Context cx;

  public DeclaratorResolver(Context cx) {
    this.cx = cx;
  }

  public Type typeName(TypeName written) {
    Specified specified = cx.specifiers.resolve(withoutMode(written.specifiers()), false);
    cx.declarations.refuseDeduced(specified, "a type name");
    cx.attributes.checkUnattached(specified, written.declarator(), true);
    return resolve(specified.type(), written.declarator(), false).type();
  }

  /** The attribute mode changes a declaration, so in a type name it is ignored. */
  private static Specifiers withoutMode(Specifiers written) {
    for (int i = 0; i < written.list().size(); i++) {
      if (written.list().get(i) instanceof Attribute attribute && attribute.name().equals("mode")) {
        List<Specifier> rest = new ArrayList<>(written.list());
        rest.remove(i);
        return withoutMode(new Specifiers(written.at(), rest));
      }
    }
    return written;
  }

  Declared resolve(Type base, Declarator written, boolean parameter) {
    List<Declarator.Derivation> derivations = written.derivations();
    if (derivations.isEmpty()) {
      Type type = cx.typeAttributes.apply(base, written.attributes());
      // A vector that is made after the name leaves the address space with its elements.
      return new Declared(
          type.isVector() && !base.isVector()
              ? type.with(type.qualifiers(), AddressSpace.NONE)
              : type,
          List.of(),
          List.of());
    }
    // "pipe int *p" is a pipe of pointers.
    Type type =
        base.shape() instanceof Shape.Pipe pipe && base.alias() == null ? pipe.element() : base;
    List<Variable> parameters = List.of();
    List<Expr> lengths = new ArrayList<>(0);
    for (int i = derivations.size() - 1; i >= 0; i--) {
      parameters = List.of();
      switch (derivations.get(i)) {
        case Declarator.Indirection indirection -> type = indirection(type, indirection);
        case Declarator.Brackets brackets ->
            type = array(type, brackets, written, parameter && i == 0, lengths);
        case Declarator.Parameters list -> {
          cx.warnings.declarations.result(type, written.at());
          parameters = parameters(list);
          type = function(type, list, parameters, written);
        }
      }
    }
    if (base.shape() instanceof Shape.Pipe pipe && base.alias() == null && !type.isInvalid()) {
      type = Type.of(new Shape.Pipe(type, pipe.access())).with(0, base.space());
    }
    return new Declared(cx.typeAttributes.apply(type, written.attributes()), parameters, lengths);
  }

  private Type indirection(Type target, Declarator.Indirection written) {
    Location at = written.at();
    Type type;
    if (target.isInvalid()) {
      return target;
    } else if (written.block()) {
      cx.blocks.requireBlocks(at);
      if (!target.isFunction()) {
        return cx.failType(at, TypeMessage.BLOCK_OF_NON_FUNCTION);
      }
      type =
          Type.of(new Shape.Block(target.in(cx.dialect.defaultPointee())))
              .plus(cx.openCl() ? Type.CONST : 0);
    } else if (target.isFunction() && cx.dialect.lacks("__cl_clang_function_pointers")) {
      return cx.failType(at, OpenClMessage.FUNCTION_POINTER);
    } else if (cx.dialect.isHandle(target)) {
      return cx.failType(at, OpenClMessage.POINTER_TO_HANDLE, target);
    } else {
      type =
          (target.space() == AddressSpace.NONE && !target.isFunction()
                  ? target.in(cx.dialect.defaultPointee())
                  : target)
              .pointer();
    }
    for (Specifier qualifier : written.qualifiers()) {
      if (qualifier instanceof Attribute attribute && !attribute.name().equals("mode")) {
        type = cx.typeAttributes.apply(type, List.of(attribute));
      }
    }
    return cx.specifiers.qualify(type, written.qualifiers());
  }

  private Type array(
      Type element,
      Declarator.Brackets written,
      Declarator declarator,
      boolean decays,
      List<Expr> lengths) {
    Location at = written.at();
    Expr size = written.length() == null ? null : cx.expressions.value(written.length());
    if (element.isInvalid() || (size != null && size.type().isInvalid())) {
      return Type.INVALID;
    }
    if (element.isFunction()) {
      return cx.failType(at, TypeMessage.ARRAY_OF_FUNCTIONS, quoted(declarator.name()), element);
    }
    if (!element.isComplete()) {
      Tags.noteForward(cx.report(at, TypeMessage.INCOMPLETE_ELEMENT, element), element);
      return Type.INVALID;
    }
    if (cx.dialect.isHandle(element)) {
      return cx.failType(at, OpenClMessage.ARRAY_OF_HANDLES, element);
    }
    int alignment = element.alias() == null ? 0 : element.alias().alignment();
    if (alignment != 0 && !isVariableLength(element) && cx.layout.size(element) % alignment != 0) {
      return cx.failType(
          at, DeclarationMessage.OVERALIGNED_ELEMENT, element, cx.layout.size(element), alignment);
    }
    for (Specifier qualifier : written.qualifiers()) {
      boolean isStatic =
          qualifier instanceof Specifier.Word word && word.keyword() == Specifier.Keyword.STATIC;
      if (!decays) {
        return cx.failType(
            at, TypeMessage.QUALIFIER_IN_BRACKETS, isStatic ? "'static'" : "type qualifier");
      } else if (isStatic) {
        cx.mayWarn(at, "what is passed for this array");
      }
    }
    if (size == null) {
      return written.star()
          ? variableLength(at, element)
          : Type.of(new Shape.Array(element, Shape.Array.UNKNOWN));
    }
    if (!size.type().isInteger()) {
      return cx.failType(size.at(), TypeMessage.SIZE_NOT_INTEGER, size.type());
    }
    // C folds what it can, where OpenCL wants a true constant expression.
    BigInteger length = cx.openCl() ? cx.constants.strictInteger(size) : cx.folder.exact(size);
    if (length == null) {
      lengths.addFirst(cx.conversions.arithmetic(size, cx.layout.sizeType().type()));
      return variableLength(size.at(), element);
    }
    if (length.signum() < 0) {
      return declarator.name() == null
          ? cx.failType(size.at(), TypeMessage.NEGATIVE_SIZE)
          : cx.failType(size.at(), TypeMessage.NAMED_NEGATIVE_SIZE, declarator.name());
    }
    long unit = isVariableLength(element) ? 1 : Math.max(cx.layout.size(element), 1);
    if (length.multiply(BigInteger.valueOf(unit)).bitLength()
        > Math.min(cx.layout.width(cx.layout.sizeType()), 60)) {
      return cx.failType(size.at(), TypeMessage.ARRAY_TOO_LARGE, Message.grouped(length));
    }
    return Type.of(new Shape.Array(element, length.longValue()));
  }

  private Type variableLength(Location at, Type element) {
    return cx.openCl()
        ? cx.failType(at, OpenClMessage.VARIABLE_LENGTH_ARRAY)
        : Type.of(new Shape.Array(element, Shape.Array.VARIABLE));
  }

  public static boolean isVariableLength(Type type) {
    return type.shape() instanceof Shape.Array array
        && (array.length() == Shape.Array.VARIABLE || isVariableLength(array.element()));
  }

  private static String quoted(@Nullable Name name) {
    return name == null ? "type name" : "'" + name + "'";
  }

  Type function(
      Type declaredResult,
      Declarator.Parameters written,
      List<Variable> parameters,
      Declarator declarator) {
    Type result = declaredResult;
    if (result.isArray() || result.isFunction()) {
      result =
          cx.failType(
              written.at(),
              TypeMessage.BAD_RESULT,
              result.isArray() ? "array" : "function",
              result);
    } else if (cx.dialect.forbidsValue(result) || cx.dialect.isHandle(result)) {
      result =
          cx.failType(
              declarator.at(),
              OpenClMessage.BAD_RESULT_TYPE,
              result,
              result.isReal() ? "; did you forget * ?" : "");
    }
    String name = written.variadic() ? Objects.toString(declarator.name(), "") : "";
    if (written.variadic()
        && cx.dialect.lacks("__cl_clang_variadic_functions")
        && !name.startsWith("__")
        && !(name.equals("printf") && !cx.dialect.before(120))) {
      cx.report(declarator.at(), OpenClMessage.VARIADIC_FUNCTION);
    }
    List<Type> types = new ArrayList<>(parameters.size());
    for (Variable parameter : parameters) {
      types.add(parameter.type().unqualified());
    }
    boolean prototyped =
        !written.list().isEmpty() || written.variadic() || cx.openCl() || cx.language.c() >= 2023;
    return Type.of(new Shape.Signature(result, types, written.variadic(), prototyped));
  }

  List<Variable> parameters(Declarator.Parameters written) {
    List<Variable> parameters = new ArrayList<>(written.list().size());
    cx.scopes.enter();
    boolean nested = cx.provenance.inParameters;
    cx.provenance.inParameters = true;
    for (TypeName each : written.list()) {
      Variable parameter =
          parameter(
              cx.specifiers.resolve(each.specifiers(), false),
              each.declarator(),
              written.list().size() == 1 && !written.variadic());
      if (parameter != null) {
        parameters.add(parameter);
      }
    }
    cx.provenance.inParameters = nested;
    cx.scopes.leavePrototype();
    return parameters;
  }

  /** Declares one parameter in the current scope; null for the void of an empty list. */
  @Nullable Variable parameter(Specified specified, Declarator declarator, boolean only) {
    Name name = declarator.name();
    Location at = declarator.at();
    Type type = resolve(specified.type(), declarator, true).type();
    if (specified.storage() != null && !specified.is(Specifier.Keyword.REGISTER)) {
      cx.report(specified.storage().at(), TypeMessage.STORAGE_ON_PARAMETER);
    }
    cx.declarations.refuseFunctionSpecifiers(specified);
    cx.declarations.refuseDeduced(specified, "function prototype");
    if (type.isVoid()) {
      if (only && name == null && type.qualifiers() == 0 && type.space() == AddressSpace.NONE) {
        cx.attributes.check(specified, declarator, KnownAttributes.Place.PARAMETER, Type.INVALID);
        if (!specified.attributes().isEmpty() || !declarator.attributes().isEmpty()) {
          cx.mayWarn(at, "an attribute on a void parameter");
        }
        return null;
      }
      type =
          cx.failType(
              at,
              !only
                  ? TypeMessage.VOID_NOT_ALONE
                  : name != null ? TypeMessage.VOID_PARAMETER : TypeMessage.QUALIFIED_VOID);
    }
    Type written = type;
    type = adjusted(type, declarator);
    if (name != null && cx.scopes.local(name) instanceof Variable earlier) {
      cx.report(at, TypeMessage.PARAMETER_REDEFINED, name)
          .note(earlier.declaredAt(), DeclarationMessage.PREVIOUS_DECLARATION);
      name = null;
    }
    Attributes attributes =
        cx.attributes.check(specified, declarator, KnownAttributes.Place.PARAMETER, type);
    SymbolAttributes.check(
        cx,
        new SymbolAttributes.Declared(name == null ? UNNAMED : name, at, true, true),
        attributes);
    if (attributes.has("blocks")) {
      cx.report(at, TypeMessage.WRONG_SUBJECT, "blocks", "local variables");
    }
    Variable parameter =
        new Variable(
            name == null ? UNNAMED : name, at, type, Variable.Storage.PARAMETER, attributes, null);
    if (written.isArray()) {
      parameter.markWrittenAs(written);
    }
    if (name != null) {
      cx.scopes.declare(parameter);
    }
    return parameter;
  }

  /** C99 6.7.5.3p7, and OpenCL C 6.5: parameters themselves are private. */
  private Type adjusted(Type declared, Declarator declarator) {
    Location at = declarator.at();
    Type type = declared;

    if (type.isArray()) {
      type =
          decayed(
              cx.openCl() && type.space() == AddressSpace.NONE
                  ? type.in(AddressSpace.PRIVATE)
                  : type);
      if (!declarator.derivations().isEmpty()
          && declarator.derivations().getFirst() instanceof Declarator.Brackets brackets) {
        type = cx.specifiers.qualify(type, brackets.qualifiers());
      }
    }
    if (type.space() != AddressSpace.NONE
        && !(cx.openCl() && type.space() == AddressSpace.PRIVATE)) {
      return cx.failType(at, TypeMessage.PARAMETER_WITH_ADDRESS_SPACE);
    }
    if (type.shape() instanceof Shape.Pipe pipe && pipe.element().isPointer()) {
      return cx.failType(at, OpenClMessage.PIPE_OF_POINTERS);
    }
    type = cx.variables.inDefaultSpace(decayed(type), false);
    return cx.dialect.forbidsValue(type) || (cx.openCl() && type.shape() instanceof Shape.Block)
        ? cx.failType(
            at, OpenClMessage.BAD_PARAMETER_TYPE, type, type.isReal() ? "; did you forget * ?" : "")
        : type;
  }

  public static Type decayed(Type type) {
    return type.shape() instanceof Shape.Array array
        ? array.element().pointer()
        : type.isFunction() ? type.pointer() : type;
  }
}
