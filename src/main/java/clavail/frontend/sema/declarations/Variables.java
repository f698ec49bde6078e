package clavail.frontend.sema.declarations;

import clavail.base.diag.AttributeMessage;
import clavail.base.diag.DeclarationMessage;
import clavail.base.diag.Message;
import clavail.base.diag.OpenClMessage;
import clavail.base.diag.SuspicionMessage;
import clavail.base.source.Location;
import clavail.base.source.Name;
import clavail.frontend.sema.Context;
import clavail.frontend.sema.attributes.SymbolAttributes;
import clavail.frontend.sema.expressions.Conversions;
import clavail.frontend.sema.expressions.WrittenForm;
import clavail.frontend.sema.opencl.OpenClVariables;
import clavail.frontend.syntax.Attribute;
import clavail.frontend.syntax.Declaration;
import clavail.frontend.syntax.Declarator;
import clavail.frontend.syntax.Expression;
import clavail.frontend.syntax.Specifier;
import clavail.frontend.tree.Attributes;
import clavail.frontend.tree.Expr;
import clavail.frontend.tree.Function;
import clavail.frontend.tree.Stmt;
import clavail.frontend.tree.Symbol;
import clavail.frontend.tree.Variable;
import clavail.target.types.AddressSpace;
import clavail.target.types.KnownAttributes;
import clavail.target.types.Shape;
import clavail.target.types.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Declarations of objects: their storage, their earlier declarations and their initializers. */
public final class Variables {
  private final Context cx;

  /** File-scope definitions whose type was incomplete, which the end of the file must settle. */
  private final List<Variable> tentative;

  public Variables(Context cx, @Nullable Variables snapshot) {
    this.cx = cx;
    this.tentative = new ArrayList<>(snapshot == null ? List.of() : snapshot.tentative);
  }

  Stmt declare(
      Name name, Specified specified, Declaration.Item item, DeclaratorResolver.Declared declared) {
    Location at = item.declarator().at();
    Expression initializer = item.initializer();
    cx.declarations.refuseFunctionSpecifiers(specified);

    Variable.Storage storage =
        storage(
            specified,
            initializer != null && !(cx.openCl() && declared.type().shape() instanceof Shape.Block),
            at);
    // GNU's __auto_type takes its type from the initializer, so that is checked first.
    Expr early = specified.deduced() ? deducing(item, specified.type()) : null;
    Type type =
        early == null
            ? declared.type()
            : early.type().isInvalid()
                ? Type.INVALID
                : deduced(early.type(), specified.type(), declared.type());
    boolean lasting = storage.compareTo(Variable.Storage.STATIC_LOCAL) >= 0;
    // Clang settles the address space first, and a mode attribute then drops it.
    type =
        lasting && (hasMode(specified.attributes()) || hasMode(item.declarator().attributes()))
            ? type
            : inDefaultSpace(type, lasting);
    Attributes attributes =
        cx.attributes.check(
            specified,
            item,
            lasting || type.space() == AddressSpace.CONSTANT
                ? KnownAttributes.Place.GLOBAL
                : KnownAttributes.Place.LOCAL,
            type);
    SymbolAttributes.check(
        cx,
        new SymbolAttributes.Declared(
            name, at, storage.compareTo(Variable.Storage.EXTERNAL) >= 0, initializer != null),
        attributes);
    if (attributes.has("loader_uninitialized")
        && (initializer != null || storage == Variable.Storage.DECLARED)) {
      cx.report(
          at,
          AttributeMessage.ATTRIBUTE_MISPLACED,
          "loader_uninitialized",
          initializer != null ? "a variable with an initializer" : "an external declaration");
    }
    if (!type.isInvalid() && !isAllowed(at, type, storage, attributes, initializer != null)) {
      if (type.shape() instanceof Shape.Block && initializer == null && !lasting) {
        cx.report(at, SuspicionMessage.UNINITIALIZED_CONST, type);
      }
      type = Type.INVALID;
    }
    Symbol earlier = earlier(name, storage);
    if (earlier == null
        && storage.compareTo(Variable.Storage.EXTERNAL) >= 0
        && !cx.library.overloads(name).isEmpty()) {
      earlier = cx.library.overloads(name).getFirst();
    }
    Variable previous =
        earlier instanceof Variable old && agrees(at, old, type, storage, initializer != null)
            ? old
            : null;
    if (earlier != null && !(earlier instanceof Variable)) {
      cx.declarations.clash(at, earlier);
    } else if (earlier == null && storage.compareTo(Variable.Storage.EXTERNAL) >= 0) {
      BuiltinNames.refuseOtherKind(cx, name, at);
    }
    if (previous != null) {
      type = Compatibility.composite(previous.type(), type);
      attributes =
          SymbolAttributes.merge(
              cx, previous, previous.attributes(), attributes, previous.initializer() != null);
      storage =
          storage == Variable.Storage.DECLARED || previous.storage() == Variable.Storage.INTERNAL
              ? previous.storage()
              : storage;
    }
    Variable variable = new Variable(name, at, type, storage, attributes, previous);
    if (earlier == null || previous != null) {
      if (storage.compareTo(Variable.Storage.INTERNAL) >= 0) {
        cx.scopes.declareLinked(variable);
      } else {
        cx.scopes.declare(variable);
      }
    }
    cx.internals.declared(variable);
    if (initializer != null) {
      initialize(
          variable, early != null ? early : new Initializers(cx).check(type, initializer, at));
    } else if (type.space() == AddressSpace.CONSTANT
        && (isPrivateExtern(specified) || !specified.is(Specifier.Keyword.EXTERN))) {
      cx.report(at, OpenClMessage.CONSTANT_NOT_INITIALIZED);
    } else {
      checkUninitialized(variable);
    }
    if (storage != Variable.Storage.DECLARED) {
      cx.sections.place(variable, attributes);
    }
    if (storage.compareTo(Variable.Storage.INTERNAL) < 0) {
      if (cx.body() != null && (attributes.has("cleanup") || !declared.lengths().isEmpty())) {
        cx.body()
            .protect(
                at,
                attributes.has("cleanup")
                    ? "variable with __attribute__((cleanup))"
                    : "variable length array");
      }
      return new Stmt.Declare(variable, declared.lengths());
    }
    if (!type.isInvalid()) {
      cx.out.accept(variable);
      cx.aliases.note(variable, attributes, initializer != null);
    }
    return Stmt.EMPTY;
  }

  private Variable.Storage storage(Specified specified, boolean initialized, Location at) {
    boolean file = cx.scopes.depth() == 0;
    if (specified.is(Specifier.Keyword.STATIC)) {
      return file ? Variable.Storage.INTERNAL : Variable.Storage.STATIC_LOCAL;
    }
    if (specified.is(Specifier.Keyword.EXTERN)) {
      if (initialized) {
        cx.report(
            at,
            file
                ? DeclarationMessage.EXTERN_WITH_INITIALIZER
                : DeclarationMessage.BLOCK_EXTERN_WITH_INITIALIZER);
      }
      return initialized && file ? Variable.Storage.EXTERNAL : Variable.Storage.DECLARED;
    }
    if (file && specified.storage() != null) {
      cx.report(at, DeclarationMessage.BAD_GLOBAL_STORAGE);
    }
    return file
        ? Variable.Storage.EXTERNAL
        : specified.is(Specifier.Keyword.REGISTER)
            ? Variable.Storage.REGISTER
            : Variable.Storage.AUTOMATIC;
  }

  private static boolean hasMode(List<Attribute> written) {
    return !written.isEmpty()
        && written.stream().anyMatch(attribute -> attribute.name().equals("mode"));
  }

  private static boolean isPrivateExtern(Specified specified) {
    Specifier.Word word = specified.storage();
    return word != null
        && word.keyword() == Specifier.Keyword.EXTERN
        && WrittenForm.firstByte(word.at()) == '_';
  }

  private static Type deduced(Type given, Type specified, Type declared) {
    Type type =
        declared.isPointer()
            ? Objects.requireNonNull(given.pointee()).plus(specified.qualifiers()).pointer()
            : given;
    return type.with(declared.qualifiers(), declared.space());
  }

  /** Under one star, __auto_type stands for what the initializer points to. */
  private Expr deducing(Declaration.Item item, Type specified) {
    List<Declarator.Derivation> derivations = item.declarator().derivations();
    boolean star =
        derivations.size() == 1 && derivations.getFirst() instanceof Declarator.Indirection;
    Expression initializer = item.initializer();
    if (initializer == null
        || initializer instanceof Expression.Braces
        || !(star || derivations.isEmpty())) {
      return cx.fail(List.of(), item.declarator().at(), DeclarationMessage.CANNOT_DEDUCE);
    }
    Expr operand = cx.expressions.check(initializer);
    if (Conversions.bitField(operand) != null) {
      return cx.fail(operand, operand.at(), DeclarationMessage.DEDUCED_FROM_BIT_FIELD);
    }
    if (cx.openCl() && operand.type().shape() instanceof Shape.Atomic) {
      return cx.fail(operand, item.declarator().at(), OpenClMessage.ATOMIC_INIT, "initialized");
    }
    Expr value = cx.conversions.value(operand);
    Type pointee = value.type().pointee();
    // A pointer must name a space, and only the generic one takes an object that has none.
    boolean fits =
        pointee != null
            && (pointee.space() != AddressSpace.NONE
                || cx.dialect.defaultPointee() != AddressSpace.PRIVATE)
            && (specified.space() == AddressSpace.NONE || specified.space() == pointee.space());
    return star && !fits && !value.type().isInvalid()
        ? cx.fail(value, item.declarator().at(), DeclarationMessage.CANNOT_DEDUCE)
        : value;
  }

  /** OpenCL C 6.5: where an object lives if its declaration does not say. */
  Type inDefaultSpace(Type type, boolean lasting) {
    if (!cx.openCl()
        || type.space() != AddressSpace.NONE
        || type.isInvalid()
        || type.isVoid()
        || OpenClVariables.isSampler(type)) {
      return type;
    }
    return type.in(
        lasting && cx.dialect.hasGlobalVariables() ? AddressSpace.GLOBAL : AddressSpace.PRIVATE);
  }

  private boolean isAllowed(
      Location at,
      Type type,
      Variable.Storage storage,
      Attributes attributes,
      boolean initialized) {
    boolean automatic = storage.compareTo(Variable.Storage.STATIC_LOCAL) < 0;
    int errors = cx.diagnostics.errors();
    if (cx.openCl()) {
      OpenClVariables.check(cx, at, type, storage, attributes, initialized);
    } else if (automatic && type.space() != AddressSpace.NONE) {
      cx.report(at, DeclarationMessage.AUTOMATIC_WITH_ADDRESS_SPACE, "an");
    } else if (DeclaratorResolver.isVariableLength(type) && (!automatic || initialized)) {
      cx.report(
          at,
          automatic
              ? DeclarationMessage.INITIALIZED_VARIABLE_LENGTH
              : DeclarationMessage.VARIABLE_LENGTH_GLOBAL);
    }
    boolean mayWait =
        !initialized
            && storage.compareTo(Variable.Storage.INTERNAL) >= 0
            && (!type.isVoid() || storage == Variable.Storage.DECLARED);
    if (errors == cx.diagnostics.errors() && !type.isComplete() && !mayWait) {
      if (!type.isArray()) {
        Tags.noteForward(cx.report(at, DeclarationMessage.INCOMPLETE_VARIABLE, type), type);
      } else if (!initialized) {
        cx.report(at, DeclarationMessage.ARRAY_NEEDS_SIZE);
      }
    }
    return errors == cx.diagnostics.errors();
  }

  private @Nullable Symbol earlier(Name name, Variable.Storage storage) {
    Symbol symbol = cx.identifiers.inCurrentScope(name);
    if (symbol == null && storage.compareTo(Variable.Storage.INTERNAL) >= 0) {
      symbol = cx.scopes.linked(name);
      return symbol instanceof Variable || symbol instanceof Function ? symbol : null;
    }
    return symbol;
  }

  /** C99 6.7p3 and 6.2.2: whether this declares the same object again. */
  private boolean agrees(
      Location at, Variable old, Type type, Variable.Storage storage, boolean initialized) {
    boolean linked =
        old.storage().compareTo(Variable.Storage.INTERNAL) >= 0
            && storage.compareTo(Variable.Storage.INTERNAL) >= 0;
    Message problem;
    if (type.isInvalid() || old.type().isInvalid()) {
      return false;
    } else if (!Compatibility.compatible(old.type(), type)) {
      problem = DeclarationMessage.DIFFERENT_TYPE;
    } else if (!linked || (initialized && old.initializer() != null)) {
      problem = DeclarationMessage.REDEFINITION;
    } else if (storage == Variable.Storage.INTERNAL && old.storage() != Variable.Storage.INTERNAL) {
      problem = DeclarationMessage.STATIC_AFTER_EXTERNAL;
    } else if (storage == Variable.Storage.EXTERNAL && old.storage() == Variable.Storage.INTERNAL) {
      problem = DeclarationMessage.EXTERNAL_AFTER_STATIC;
    } else {
      return true;
    }
    cx.report(at, problem, old.name(), type, old.type())
        .note(
            old.declaredAt(),
            old.storage() == Variable.Storage.DECLARED
                ? DeclarationMessage.PREVIOUS_DECLARATION
                : DeclarationMessage.PREVIOUS_DEFINITION);
    return false;
  }

  private void initialize(Variable variable, Expr value) {
    Type type = variable.type();
    if (value.type().isInvalid()) {
      variable.initialize(type.isComplete() ? type : Type.INVALID, value);
      return;
    }
    variable.initialize(Initializers.completed(type, value), value);
    cx.warnings.bodies.initializer(value);
    if (!variable.hasStaticAddress() && value instanceof Expr.Aggregate whole) {
      new Initializers(cx).refuseFlexible(whole);
    }
    if (OpenClVariables.isSampler(type)) {
      OpenClVariables.checkSampler(cx, cx.constants, value);
    }
    boolean readOnly =
        (type.isConst() || type.space() == AddressSpace.CONSTANT) && !type.isVolatile();
    boolean constant =
        variable.hasStaticAddress()
            ? cx.constants.requireConstant(value)
            : readOnly && cx.constants.firstVariablePart(value) == null;
    if (constant
        && readOnly
        && !OpenClVariables.isSampler(type)
        && !variable.attributes().has("weak")) {
      variable.fix(cx.folder.fold(value), cx.openCl() && cx.constants.strictInteger(value) != null);
    }
  }

  private void checkUninitialized(Variable variable) {
    Type type = variable.type();
    if (variable.storage() == Variable.Storage.DECLARED || variable.initializer() != null) {
      return;
    }
    if (!type.isComplete()) {
      tentative.add(variable);
    } else if (!variable.hasStaticAddress()) {
      cx.warnings.declarations.uninitialized(variable);
    }
  }

  /** Settles the definitions whose type is still incomplete as the file ends (C99 6.9.2p2). */
  public void finish() {
    Set<Variable> done = new HashSet<>();
    for (Variable each : tentative) {
      if (!(cx.scopes.linked(each.name()) instanceof Variable last)
          || last.type().isComplete()
          || !done.add(last)) {
        continue;
      }
      if (last.type().shape() instanceof Shape.Array array) {
        cx.report(last.declaredAt(), DeclarationMessage.TENTATIVE_ARRAY);
        cx.out.accept(
            new Variable(
                last.name(),
                last.declaredAt(),
                Type.of(new Shape.Array(array.element(), 1)),
                last.storage(),
                last.attributes(),
                last));
      } else {
        Tags.noteForward(
            cx.report(last.declaredAt(), DeclarationMessage.NEVER_COMPLETED, last.type()),
            last.type());
      }
    }
  }
}
