package clavail.frontend.sema.declarations;

import clavail.base.diag.AttributeMessage;
import clavail.base.diag.DeclarationMessage;
import clavail.base.diag.Message;
import clavail.base.diag.TypeMessage;
import clavail.base.source.Location;
import clavail.base.source.Name;
import clavail.database.Builtin;
import clavail.frontend.sema.Context;
import clavail.frontend.sema.FileState;
import clavail.frontend.sema.attributes.SymbolAttributes;
import clavail.frontend.sema.expressions.Identifiers;
import clavail.frontend.sema.opencl.Kernels;
import clavail.frontend.sema.statements.FunctionBody;
import clavail.frontend.sema.warnings.ExtensionWarnings;
import clavail.frontend.syntax.Declaration;
import clavail.frontend.syntax.Declarator;
import clavail.frontend.syntax.Expression;
import clavail.frontend.syntax.Specifier;
import clavail.frontend.syntax.Statement;
import clavail.frontend.tree.Attributes;
import clavail.frontend.tree.Function;
import clavail.frontend.tree.Global;
import clavail.frontend.tree.Stmt;
import clavail.frontend.tree.Symbol;
import clavail.frontend.tree.Variable;
import clavail.target.types.KnownAttributes;
import clavail.target.types.Scalar;
import clavail.target.types.Shape;
import clavail.target.types.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Declarations and definitions of functions. */
public final class Functions {

  private final Context cx;

  /** Declarations that break a rule of OpenCL. */
  private final Set<Function> refused = new HashSet<>();

  public Functions(Context cx) {
    this.cx = cx;
  }

  Function declare(
      Name name,
      Specified specified,
      Declaration.Item item,
      DeclaratorResolver.Declared declared,
      boolean defining) {
    Location at = item.declarator().at();
    Type type = declared.type();
    Specifier.Word storage = specified.storage();
    boolean isStatic = specified.is(Specifier.Keyword.STATIC);
    if (storage != null
        && !specified.is(Specifier.Keyword.EXTERN)
        && (!isStatic || cx.scopes.depth() > 0)) {
      cx.report(
          storage.at(),
          isStatic
              ? DeclarationMessage.STATIC_IN_BLOCK
              : specified.is(Specifier.Keyword.TYPEDEF)
                  ? DeclarationMessage.TYPEDEF_DEFINITION
                  : DeclarationMessage.BAD_FUNCTION_STORAGE);
    }
    Attributes attributes =
        cx.attributes.check(specified, item, KnownAttributes.Place.FUNCTION, type);
    cx.declarations.refuseDeduced(specified, "function return type");
    if (type.shape() instanceof Shape.Signature signature
        && signature.variadic()
        && signature.parameters().isEmpty()
        && !attributes.has("overloadable")
        && cx.language.c() < 2023) {
      cx.report(at, DeclarationMessage.ELLIPSIS_ALONE);
    }
    Symbol earlier = cx.identifiers.inCurrentScope(name);
    Symbol outer = cx.scopes.linked(name);
    if (earlier == null
        && !(outer instanceof Symbol.Typedef || outer instanceof Symbol.Enumerator)) {
      earlier = outer;
    }
    if (earlier == null && name == Identifiers.PRINTF) {
      earlier = cx.identifiers.printf();
    }
    if (earlier == null && !attributes.has("overloadable") && cx.library.isDeclaredByHeader(name)) {
      earlier = new Symbol.Overloads(name, null, cx.library.overloads(name));
    }
    List<Function> others =
        earlier instanceof Function one
            ? List.of(one)
            : earlier instanceof Symbol.Overloads set ? set.functions() : List.of();
    int errors = cx.diagnostics.errors();
    if (earlier != null && others.isEmpty()) {
      cx.declarations.clash(at, earlier);
    } else if (earlier == null && cx.openCl() && !isStatic) {
      BuiltinNames.checkLibraryResult(cx, name, type, at);
    }
    Function previous = previous(others, type, attributes);
    // A declaration whose type is in error says nothing reliable about another.
    if (previous != null
        && (refused.contains(previous)
            || isDamaged(previous.type())
            || isDamaged(type)
            || !agrees(at, previous, type, attributes, isStatic, defining))) {
      others = new ArrayList<>(others);
      others.remove(previous);
      previous = null;
    }
    boolean valid = errors == cx.diagnostics.errors();
    Attributes all =
        previous == null
            ? attributes
            : SymbolAttributes.merge(
                cx,
                previous,
                previous.attributes(),
                attributes,
                previous.traits().defined() && !defining);
    Function function =
        new Function(
            name,
            at,
            previous == null ? type : Compatibility.composite(previous.type(), type),
            traits(specified, all, previous == null ? null : previous.traits(), defining),
            all,
            declared.parameters(),
            previous);
    SymbolAttributes.check(
        cx,
        new SymbolAttributes.Declared(
            name, at, function.traits().linkage() != Function.Linkage.INTERNAL, defining),
        attributes);
    cx.aliases.note(function, all, defining);
    cx.sections.place(function, attributes);
    Builtin builtin = earlier == null && !isStatic ? BuiltinNames.find(cx, name) : null;
    if (builtin != null && (builtin.has('t') || !all.has("overloadable"))) {
      BuiltinNames.checkFunction(cx, builtin, function, at);
      return function;
    } else if (builtin != null) {
      others = List.of(BuiltinNames.asOverload(cx, builtin));
    }
    if (cx.openCl()) {
      Kernels.check(cx, function, at, specified);
      if (function.traits().kernel()) {
        boolean again = previous != null && previous.traits().kernel();
        Kernels.checkConvention(cx, again ? attributes : all, at, again);
      }
      if (!specified.kernel() && !makesKernel(attributes)) {
        Kernels.refuseKernelAttributes(cx, attributes, at);
      }
      if (errors < cx.diagnostics.errors()) {
        refused.add(function);
      }
    } else if (name.toString().equals("main")
        && !cx.language.has("-ffreestanding")
        && !Compatibility.compatibleShapes(function.signature().result(), Scalar.INT.type())) {
      cx.report(
          specified.at(),
          cx.language.gnu()
              ? DeclarationMessage.MAIN_RESULT_NOT_INT
              : DeclarationMessage.MAIN_MUST_RETURN_INT);
    }
    if (valid) {
      record(function, others, previous);
      cx.internals.declared(function);
      if (previous != null) {
        cx.warnings.declarations.redeclared(previous, function);
      }
      if (defining
          && previous == null
          && function.traits().linkage() == Function.Linkage.EXTERNAL
          && !function.traits().kernel()
          && !function.traits().inline()) {
        cx.warnings.declarations.missingPrototype(function, at, specified);
      }
    }
    return function;
  }

  private static boolean isDamaged(Type function) {
    Shape.Signature signature = (Shape.Signature) function.shape();
    return signature.result().isInvalid() || signature.parameters().contains(Type.INVALID);
  }

  /** Finds the function that is redeclared. Among overloads, the parameters must be the same. */
  private static @Nullable Function previous(
      List<Function> others, Type type, Attributes attributes) {
    Shape.Signature signature = (Shape.Signature) type.shape();
    boolean overloadable = attributes.has("overloadable");
    Function unmarked = null;
    for (int i = 0; i < others.size(); i++) {
      Function other = others.get(i);
      if (other.signature().variadic() == signature.variadic()
          && other.signature().parameters().equals(signature.parameters())) {
        return other;
      }
      unmarked = overloadable || other.attributes().has("overloadable") ? unmarked : other;
    }
    return unmarked;
  }

  private boolean agrees(
      Location at,
      Function old,
      Type type,
      Attributes attributes,
      boolean isStatic,
      boolean defining) {
    boolean overloadable = old.attributes().has("overloadable");
    Message problem;
    if (isStatic && old.traits().linkage() != Function.Linkage.INTERNAL) {
      problem = DeclarationMessage.STATIC_AFTER_EXTERNAL;
    } else if (!Compatibility.compatibleShapes(old.type(), type)) {
      problem = DeclarationMessage.CONFLICTING_TYPES;
    } else if (overloadable != attributes.has("overloadable")) {
      problem = DeclarationMessage.OVERLOADABLE_DIFFERS;
    } else if (defining
        && old.traits().defined()
        && !(old.attributes().has("gnu_inline")
            && old.traits().linkage() == Function.Linkage.INLINE_ONLY)) {
      problem = DeclarationMessage.REDEFINITION;
    } else {
      return true;
    }
    FileState.noteAt(
        cx.report(at, problem, old.name(), overloadable ? "" : "not "),
        old,
        old.traits().defined()
            ? DeclarationMessage.PREVIOUS_DEFINITION
            : DeclarationMessage.PREVIOUS_DECLARATION);
    return false;
  }

  private Function.Traits traits(
      Specified specified, Attributes attributes, Function.@Nullable Traits old, boolean defining) {
    boolean inline = specified.inline() != null;
    boolean extern = specified.is(Specifier.Keyword.EXTERN);
    boolean kernel =
        specified.kernel()
            || (old != null && old.kernel())
            || (cx.openCl() && makesKernel(attributes));
    Function.Linkage linkage;
    if (specified.is(Specifier.Keyword.STATIC)
        || (old != null && old.linkage() == Function.Linkage.INTERNAL)) {
      linkage = Function.Linkage.INTERNAL;
    } else if (kernel) {
      linkage = Function.Linkage.EXTERNAL;
    } else if (attributes.has("gnu_inline")
        || cx.language.c() < 1999
        || cx.language.has("-fgnu89-inline")
        || (inline && cx.query.runtimeDoes("gnu89-inline"))) {
      // Before C99, it is "extern inline" that leaves the definition to another file.
      boolean only =
          inline
              ? extern
              : !defining && old != null && old.linkage() == Function.Linkage.INLINE_ONLY;
      linkage = only ? Function.Linkage.INLINE_ONLY : Function.Linkage.EXTERNAL;
    } else {
      boolean only =
          (cx.scopes.depth() > 0 ? old != null : inline && !extern)
              && (old == null || old.linkage() == Function.Linkage.INLINE_ONLY);
      linkage = only ? Function.Linkage.INLINE_ONLY : Function.Linkage.EXTERNAL;
    }
    return new Function.Traits(
        linkage,
        kernel,
        inline || (old != null && old.inline()),
        defining || (old != null && old.defined()));
  }

  private static boolean makesKernel(Attributes attributes) {
    return attributes.has("device_kernel")
        || attributes.has("amdgpu_kernel")
        || attributes.has("nvptx_kernel");
  }

  private void record(Function function, List<Function> others, @Nullable Function previous) {
    if (others.size() == (previous == null ? 0 : 1)) {
      cx.scopes.declareLinked(function);
    } else {
      List<Function> all = new ArrayList<>(others.size() + 1);
      all.addAll(others);
      if (previous != null) {
        all.remove(previous);
      }
      all.add(function);
      cx.scopes.declareLinked(new Symbol.Overloads(function.name(), function.declaredAt(), all));
    }
    cx.out.accept(function);
  }

  /** C89 3.3.2.2: a call to an unknown name declares {@code int name()}. */
  public Function declareImplicitly(Expression.Identifier name) {
    if (cx.scopes.linked(name.name()) instanceof Function known) {
      return known;
    }
    if (cx.language.c() >= 1999) {
      cx.report(name.at(), DeclarationMessage.IMPLICIT_FUNCTION, name.name());
    }
    Type type = Type.of(new Shape.Signature(Scalar.INT.type(), List.of(), false, false));
    Function function =
        new Function(
            name.name(),
            name.at(),
            type,
            new Function.Traits(Function.Linkage.EXTERNAL, false, false, false),
            Attributes.NONE,
            List.of(),
            null);
    record(function, List.of(), null);
    return function;
  }

  /** Another file has shown that nothing is wrong with this definition. */
  public Function define(Declaration.Heading written) {
    Declarator declarator = written.declarator();
    Specified specified = cx.specifiers.resolve(written.specifiers(), false);
    return declare(
        Objects.requireNonNull(declarator.name()),
        specified,
        new Declaration.Item(declarator, null, null, null),
        cx.declarators.resolve(specified.type(), declarator, false),
        true);
  }

  void define(Declaration.Definition written) {
    int errors = cx.diagnostics.errors();
    Declarator declarator = written.declarator();
    Specified specified = cx.specifiers.resolve(written.specifiers(), false);
    DeclaratorResolver.Declared declared =
        cx.declarators.resolve(specified.type(), declarator, false);
    Name name = declarator.name();
    if (name == null || !(declared.type().shape() instanceof Shape.Signature signature)) {
      if (errors == cx.diagnostics.errors()
          && !written.damaged()
          && !specified.type().isInvalid()) {
        cx.report(declarator.at(), DeclarationMessage.BODY_OF_NON_FUNCTION);
      }
      return;
    }
    ExtensionWarnings.definition(cx, declarator);
    if (!declarator.derivations().isEmpty()
        && declarator.derivations().getFirst() instanceof Declarator.Parameters list
        && !list.oldStyleNames().isEmpty()) {
      cx.report(declarator.at(), DeclarationMessage.OLD_STYLE_DEFINITION);
      declared =
          new DeclaratorResolver.Declared(
              declared.type(),
              oldStyleParameters(list.oldStyleNames(), written.oldStyleParameters()),
              List.of());
    }
    Function function =
        declare(
            name, specified, new Declaration.Item(declarator, null, null, null), declared, true);
    Type result = signature.result();
    if (!result.isVoid() && !result.isComplete()) {
      Tags.noteForward(
          cx.report(declarator.at(), DeclarationMessage.INCOMPLETE_RESULT_TYPE, result), result);
      result = Type.INVALID;
    }
    FunctionBody body = new FunctionBody(function, null, cx.scopes.depth() + 1, result);
    Stmt.Compound statements = body(body, function.parameters(), written.body());
    if (function.attributes().has("naked")) {
      for (Statement item : written.body().items()) {
        if (!(item instanceof Statement.Asm || item instanceof Statement.Empty)) {
          cx.report(item.at(), AttributeMessage.NOT_ASM_IN_NAKED);
          break;
        }
      }
    }
    boolean damaged = written.damaged() || errors < cx.diagnostics.errors();
    cx.out.accept(new Global.Definition(function, statements, body.targetCalls, damaged));
  }

  private List<Variable> oldStyleParameters(
      List<Expression.Identifier> names, List<Declaration.Group> groups) {
    cx.scopes.enter();
    for (Declaration.Group group : groups) {
      Specified specified = cx.specifiers.resolve(group.specifiers(), false);
      for (Declaration.Item item : group.items()) {
        Variable parameter = cx.declarators.parameter(specified, item.declarator(), false);
        if (item.initializer() != null) {
          cx.report(item.declarator().at(), DeclarationMessage.INITIALIZED_PARAMETER);
        }
        if (parameter != null
            && names.stream().noneMatch(name -> name.name() == parameter.name())) {
          cx.report(parameter.declaredAt(), DeclarationMessage.NOT_A_PARAMETER, parameter.name());
        }
      }
    }
    List<Variable> parameters = new ArrayList<>();
    for (Expression.Identifier name : names) {
      if (parameters.stream().anyMatch(earlier -> earlier.name() == name.name())) {
        cx.report(name.at(), TypeMessage.PARAMETER_REDEFINED, name.name());
        continue;
      }
      if (cx.scopes.local(name.name()) instanceof Variable declared) {
        parameters.add(declared);
        continue;
      }
      if (cx.language.c() >= 1999) {
        cx.report(name.at(), DeclarationMessage.UNTYPED_PARAMETER, name.name());
      }
      parameters.add(
          new Variable(
              name.name(),
              name.at(),
              Scalar.INT.type(),
              Variable.Storage.PARAMETER,
              Attributes.NONE,
              null));
    }
    cx.scopes.leave(null);
    return parameters;
  }

  /** Checks the body of a function or a block, with its parameters in scope. */
  Stmt.Compound body(FunctionBody body, List<Variable> parameters, Statement.Compound written) {
    FunctionBody outer = cx.body();
    int errors = cx.diagnostics.errors();
    cx.setBody(body);
    cx.scopes.enter();
    if (!parameters.isEmpty()) {
      cx.scopes.reopenPrototype();
    }
    for (Variable parameter : parameters) {
      if (!parameter.type().isComplete()) {
        Tags.noteForward(
            cx.report(
                parameter.declaredAt(), DeclarationMessage.INCOMPLETE_VARIABLE, parameter.type()),
            parameter.type());
      }
      if (parameter.attributes().has("pass_object_size") && !parameter.type().isConst()) {
        cx.report(
            parameter.declaredAt(),
            TypeMessage.WRONG_SUBJECT,
            "pass_object_size",
            "constant pointer arguments");
      }
      if (parameter.name().bytes().length > 0) {
        cx.scopes.declare(parameter);
      } else if (cx.language.c() < 2023 && !parameter.type().isInvalid()) {
        cx.report(parameter.declaredAt(), DeclarationMessage.UNNAMED_PARAMETER);
      }
    }
    Stmt.Compound statements = cx.statements.sequence(written.items());
    cx.scopes.leave(errors == cx.diagnostics.errors() ? cx.diagnostics : null);
    cx.warnings.bodies.check(body, statements, written);
    cx.setBody(outer);
    return statements;
  }
}
