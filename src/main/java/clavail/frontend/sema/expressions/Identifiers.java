package clavail.frontend.sema.expressions;

import clavail.base.diag.AttributeMessage;
import clavail.base.diag.DeclarationMessage;
import clavail.base.diag.Diagnostic;
import clavail.base.diag.ExpressionMessage;
import clavail.base.diag.OpenClMessage;
import clavail.base.diag.SuspicionMessage;
import clavail.base.diag.TypeMessage;
import clavail.base.source.Location;
import clavail.base.source.Name;
import clavail.base.source.Spelling;
import clavail.frontend.sema.FileState;
import clavail.frontend.sema.Scopes;
import clavail.frontend.sema.attributes.Unavailable;
import clavail.frontend.sema.builtins.BuiltinCalls;
import clavail.frontend.syntax.Expression;
import clavail.frontend.tree.Attributes;
import clavail.frontend.tree.Expr;
import clavail.frontend.tree.Function;
import clavail.frontend.tree.Symbol;
import clavail.frontend.tree.Variable;
import clavail.target.types.AddressSpace;
import clavail.target.types.Shape;
import clavail.target.types.Struct;
import clavail.target.types.Type;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Finds what a name refers to, and reports names that nothing declares. */
public final class Identifiers {
  public static final Name PRINTF = Name.of("printf");

  private final FileState file;
  private final LiteralTypes literalTypes;

  private final Unavailable unavailable;

  public Identifiers(FileState file, LiteralTypes literalTypes, Unavailable unavailable) {
    this.unavailable = unavailable;
    this.file = file;
    this.literalTypes = literalTypes;
  }

  /** The file's own declaration, or else the library's type or constant. */
  @Nullable Symbol lookup(Name name) {
    Symbol symbol = file.scopes.lookup(name);
    return symbol != null ? symbol : file.library.lookup(name);
  }

  public Type typedef(Name name, Location at) {
    Symbol symbol = lookup(name);
    Scopes.Binding<Symbol> binding = file.scopes.binding(name);
    if (binding != null) {
      binding.markUsed();
      unavailable.use(at, binding.value.declaredAt(), name);
    }
    // The parser takes a name for a type even where its typedef was refused as a redefinition.
    return symbol instanceof Symbol.Typedef typedef
        ? typedef.type()
        : file.failType(at, TypeMessage.NOT_A_TYPE, name);
  }

  /** What a new declaration in the current scope would clash with. */
  public @Nullable Symbol inCurrentScope(Name name) {
    Symbol symbol = file.scopes.local(name);
    if (symbol != null || file.scopes.depth() > 0) {
      return symbol;
    }
    return name == PRINTF ? printf() : file.library.lookup(name);
  }

  /** The library's one function that is declared before the file begins. */
  public @Nullable Function printf() {
    List<Function> declared = file.openCl() ? file.library.overloads(PRINTF) : List.of();
    return declared.isEmpty() ? null : declared.getFirst();
  }

  Expr reference(Expression.Identifier identifier) {
    Location at = identifier.at();
    Scopes.Binding<Symbol> binding = file.scopes.binding(identifier.name());
    if (binding != null && binding.value instanceof Variable variable) {
      binding.markUsed();
      return variable(at, variable, binding.depth);
    }
    return switch (binding != null ? binding.value : file.library.lookup(identifier.name())) {
      case Symbol.Enumerator constant -> {
        unavailable.use(at, constant.declaredAt(), constant.name());
        unavailable.use(at, constant.owner(), constant.name());
        yield file.provenance.enumerator(at, constant);
      }
      case Function _ when file.dialect.lacks("__cl_clang_function_pointers") ->
          file.fail(List.of(), at, OpenClMessage.FUNCTION_ADDRESS);
      case Function function -> {
        if (function.traits().kernel()) {
          file.report(at, AttributeMessage.UNCHECKED_CODE, "what is done with a kernel's address");
        }
        yield function(at, function);
      }
      case Symbol.Overloads set -> overloaded(at, set.functions());
      case Symbol.Typedef _ ->
          file.fail(List.of(), at, ExpressionMessage.TYPE_AS_EXPRESSION, identifier.name());
      case null, default -> undeclared(identifier);
    };
  }

  private Expr variable(Location at, Variable variable, int depth) {
    if (variable.type().isInvalid()) {
      return new Expr.Invalid(at, List.of());
    }
    checkUsable(at, variable, variable.attributes());
    file.internals.used(at, variable);
    if (variable.storage() == Variable.Storage.PARAMETER
        && file.body() != null
        && file.body().function.attributes().has("naked")) {
      file.report(at, AttributeMessage.PARAMETER_IN_NAKED);
    }
    if (file.body() != null && file.body().isBlock() && isCaptured(variable, depth)) {
      if (variable.type().isArray() && !file.openCl()) {
        file.report(at, ExpressionMessage.ARRAY_IN_BLOCK)
            .note(variable.declaredAt(), DeclarationMessage.DECLARED_HERE, variable.name());
        return new Expr.Invalid(at, List.of());
      }
      if (variable.type().shape() instanceof Struct struct
          && !struct.fields().isEmpty()
          && struct.fields().getLast().type().isArray()
          && !struct.fields().getLast().type().isComplete()) {
        return file.fail(List.of(), at, ExpressionMessage.FLEXIBLE_IN_BLOCK);
      }
      if (file.openCl() && variable.type().shape() instanceof Shape.Block) {
        return file.fail(List.of(), at, OpenClMessage.BLOCK_IN_BLOCK);
      }
      // The block holds a copy, which it may not change.
      return new Expr.VariableRef(at, variable.type().plus(Type.CONST), variable);
    }
    return new Expr.VariableRef(at, variable.type(), variable);
  }

  /** Whether the current block literal holds a copy of this variable. */
  boolean isCaptured(Variable variable) {
    Scopes.Binding<Symbol> binding =
        file.body() != null && file.body().isBlock() ? file.scopes.binding(variable.name()) : null;
    return binding != null && isCaptured(variable, binding.depth);
  }

  private boolean isCaptured(Variable variable, int depth) {
    return file.body() != null
        && depth < file.body().depth
        && (!variable.hasStaticAddress()
            || (variable.storage() == Variable.Storage.AUTOMATIC
                && variable.type().space() == AddressSpace.LOCAL
                && !variable.type().isArray()))
        && !variable.attributes().has("blocks");
  }

  Expr function(Location at, Function function) {
    checkUsable(at, function, function.attributes());
    file.internals.used(at, function);
    return function.type().isInvalid()
        ? new Expr.Invalid(at, List.of())
        : new Expr.FunctionRef(at, function.type(), function);
  }

  private void checkUsable(Location at, Symbol symbol, Attributes attributes) {
    if (attributes.isEmpty()) {
      return;
    }
    Attributes.Entry barred = attributes.get("unavailable");
    Attributes.Entry mark = barred != null ? barred : attributes.get("deprecated");
    if (mark == null
        || (file.body() != null && file.body().function.attributes().has(mark.name()))) {
      return;
    }
    Diagnostic use =
        file.report(
            at,
            barred != null ? ExpressionMessage.UNAVAILABLE : SuspicionMessage.DEPRECATED,
            symbol.name(),
            Unavailable.reason(mark));
    Location marked = barred != null ? symbol.declaredAt() : mark.at();
    if (marked != null) {
      use.note(marked, ExpressionMessage.MARKED_HERE, symbol.name(), mark.name());
    }
  }

  private Expr overloaded(Location at, List<Function> functions) {
    if (functions.size() == 1 || file.dialect.lacks("__cl_clang_function_pointers")) {
      return function(at, functions.getFirst());
    }
    return OverloadSets.of(at, functions);
  }

  private Expr undeclared(Expression.Identifier identifier) {
    Location at = identifier.at();
    String text = identifier.name().toString();
    if (text.equals("__func__")
        || text.equals("__FUNCTION__")
        || text.equals("__PRETTY_FUNCTION__")) {
      if (file.body() == null) {
        file.report(at, ExpressionMessage.FUNC_OUTSIDE_FUNCTION);
      }
      return literalTypes.function(at);
    }
    List<Function> overloads = file.library.overloads(identifier.name());
    if (!overloads.isEmpty()) {
      return overloaded(at, overloads);
    }
    if (BuiltinCalls.find(file, identifier.name()) != null) {
      return file.fail(List.of(), at, ExpressionMessage.BUILTIN_NOT_CALLED);
    }
    return unknown(identifier);
  }

  /** Reports a name that nothing declares, with the nearest one that is in scope. */
  public Expr unknown(Expression.Identifier identifier) {
    Map<String, Symbol> candidates = new TreeMap<>();
    // The search visits every name in scope, so a file that is full of errors goes without it.
    if (file.diagnostics.errors() < 50) {
      for (Symbol symbol : file.scopes.visible()) {
        if (!(symbol instanceof Symbol.Typedef)) {
          candidates.put(symbol.name().toString(), symbol);
        }
      }
    }
    String near =
        Spelling.nearest(
            identifier.name().toString(),
            candidates.keySet(),
            identifier.name().bytes().length / 3);
    Diagnostic error =
        file.report(
            identifier.at(),
            ExpressionMessage.UNDECLARED_IDENTIFIER,
            identifier.name(),
            near == null ? "" : "; did you mean '" + near + "'?");
    if (near != null) {
      FileState.noteAt(
          error,
          Objects.requireNonNull(candidates.get(near)),
          DeclarationMessage.DECLARED_HERE,
          near);
    }
    return new Expr.Invalid(identifier.at(), List.of());
  }
}
