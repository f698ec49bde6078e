package clavail.frontend.sema.declarations;

import clavail.base.diag.DeclarationMessage;
import clavail.base.diag.SuspicionMessage;
import clavail.base.diag.TypeMessage;
import clavail.base.source.Location;
import clavail.base.source.Name;
import clavail.frontend.sema.Context;
import clavail.frontend.sema.FileState;
import clavail.frontend.sema.expressions.WrittenForm;
import clavail.frontend.sema.warnings.LocalNames;
import clavail.frontend.syntax.Attribute;
import clavail.frontend.syntax.Declaration;
import clavail.frontend.syntax.Declarator;
import clavail.frontend.syntax.Specifier;
import clavail.frontend.syntax.Specifiers;
import clavail.frontend.tree.Attributes;
import clavail.frontend.tree.Expr;
import clavail.frontend.tree.Global;
import clavail.frontend.tree.Stmt;
import clavail.frontend.tree.Symbol;
import clavail.frontend.tree.Variable;
import clavail.target.types.Enumeration;
import clavail.target.types.KnownAttributes;
import clavail.target.types.Struct;
import clavail.target.types.Type;
import java.util.ArrayList;
import java.util.List;

/** Sends each kind of declaration to the class that checks it, and checks typedefs. */
public final class Declarations {
  private final Context cx;

  public Declarations(Context cx) {
    this.cx = cx;
  }

  /** Gives the statements that a declaration in a block stands for. */
  public List<Stmt> check(Declaration declaration) {
    switch (declaration) {
      case Declaration.Group group -> {
        return group(group);
      }
      case Declaration.Definition definition -> cx.functions.define(definition);
      case Declaration.Heading heading -> cx.functions.define(heading);
      case Declaration.StaticAssert assertion -> staticAssert(assertion);
      case Declaration.FileAsm asm ->
          cx.out.accept(
              new Global.Assembly(asm.at(), cx.literalTypes.text(asm.text()), asm.text().pieces()));
      case Declaration.ExtensionPragma pragma -> cx.dialect.apply(pragma);
      case Declaration.AttributePragma pragma -> cx.pragmaStacks.apply(pragma);
      case Declaration.VisibilityPragma pragma -> cx.pragmaStacks.apply(pragma);
      case Declaration.UnusedPragma pragma -> LocalNames.excuse(cx, pragma);
      case Declaration.PackPragma pragma ->
          cx.pragmaStacks.apply(
              pragma,
              pragma.alignment() == null
                  ? null
                  : cx.expressions.integerConstant(pragma.alignment()));
    }
    return List.of();
  }

  private List<Stmt> group(Declaration.Group group) {
    if (group.items().isEmpty()
        && group.specifiers().list().stream().allMatch(Attribute.class::isInstance)) {
      cx.attributes.check(
          group.specifiers().list().stream().map(Attribute.class::cast).toList(),
          KnownAttributes.Place.LABEL,
          Type.INVALID);
      return List.of();
    }
    Specified specified = cx.specifiers.resolve(group.specifiers(), group.items().isEmpty());
    if (group.items().isEmpty()) {
      checkEmpty(specified, group.specifiers(), false);
    }
    List<Stmt> statements = new ArrayList<>(group.items().size());
    for (Declaration.Item item : group.items()) {
      Name name = item.declarator().name();
      DeclaratorResolver.Declared declared =
          cx.declarators.resolve(specified.type(), item.declarator(), false);
      if (name == null) {
        continue;
      }
      boolean typedef = specified.is(Specifier.Keyword.TYPEDEF);
      if (!typedef && !declared.type().isFunction()) {
        statements.add(cx.variables.declare(name, specified, item, declared));
        continue;
      }
      if (typedef) {
        typedef(name, specified, item.declarator(), declared.type());
      } else {
        if (!item.declarator().derivations().isEmpty()
            && item.declarator().derivations().getFirst() instanceof Declarator.Parameters list
            && !list.oldStyleNames().isEmpty()) {
          cx.report(list.oldStyleNames().getFirst().at(), DeclarationMessage.UNTYPED_PARAMETERS);
        }
        cx.functions.declare(name, specified, item, declared, false);
      }
      if (item.initializer() != null) {
        cx.report(item.declarator().at(), DeclarationMessage.ILLEGAL_INITIALIZER);
      }
    }
    if (specified.deduced()) {
      checkDeductions(statements);
    }
    return statements;
  }

  /** In one declaration, __auto_type stands for one type. */
  private void checkDeductions(List<Stmt> declared) {
    Variable first = null;
    for (Stmt each : declared) {
      if (each instanceof Stmt.Declare(Variable next, _) && !next.type().isInvalid()) {
        first = first == null ? next : first;
        if (!first.type().sameShape(next.type())) {
          cx.report(
              next.declaredAt(),
              DeclarationMessage.DEDUCTIONS_DIFFER,
              first.type().unqualified(),
              first.name(),
              next.type().unqualified(),
              next.name());
        }
      }
    }
  }

  /** Checks a declaration with no declarator, such as {@code struct s;} or {@code int;}. */
  void checkEmpty(Specified specified, Specifiers written, boolean member) {
    boolean declares = specified.type().isInvalid();
    for (Specifier specifier : written.list()) {
      declares |=
          specifier instanceof Specifier.EnumSpecifier
              || (specifier instanceof Specifier.StructSpecifier struct
                  && struct.tag() != null
                  && !member);
    }
    cx.attributes.checkUnattached(
        specified, new Declarator(specified.at(), null, List.of(), List.of()), false);
    if (specified.inline() != null) {
      cx.report(specified.inline().at(), DeclarationMessage.INLINE_ON_NON_FUNCTION);
    }
    if (specified.is(Specifier.Keyword.TYPEDEF) && !specified.type().isInvalid()) {
      cx.report(specified.at(), DeclarationMessage.TYPEDEF_WITHOUT_NAME);
    } else if (!declares) {
      cx.report(specified.at(), DeclarationMessage.DECLARES_NOTHING);
    } else {
      cx.warnings.declarations.tagAlone(specified);
    }
  }

  /** Reports inline and kernel on something that is not a function. */
  void refuseFunctionSpecifiers(Specified specified) {
    if (specified.inline() != null) {
      cx.report(specified.inline().at(), DeclarationMessage.INLINE_ON_NON_FUNCTION);
    }
    Specifier.Word kernel = specified.kernelWord();
    if (kernel != null) {
      cx.report(
          kernel.at(), TypeMessage.WRONG_SUBJECT, SpecifierResolver.spelling(kernel), "functions");
    }
  }

  private void typedef(Name name, Specified specified, Declarator declarator, Type type) {
    Location at = declarator.at();
    refuseFunctionSpecifiers(specified);
    Attributes attributes =
        cx.attributes.check(specified, declarator, KnownAttributes.Place.TYPEDEF, type);
    refuseDeduced(specified, "typedef");
    cx.unavailable.mark(at, attributes);
    Symbol earlier = cx.identifiers.inCurrentScope(name);
    if (earlier instanceof Symbol.Typedef old) {
      if (!old.type().equals(type) && !old.type().isInvalid() && !type.isInvalid()) {
        Type.Alias alias = old.type().alias();
        FileState.noteAt(
            cx.report(
                at,
                DeclarationMessage.TYPEDEF_DIFFERS,
                type,
                alias == null ? old.type() : alias.named()),
            old,
            DeclarationMessage.PREVIOUS_DEFINITION);
        return;
      }
      if (old.declaredAt() != null && cx.language.c() < 2011) {
        FileState.noteAt(
            cx.report(at, DeclarationMessage.TYPEDEF_REPEATED, name),
            old,
            DeclarationMessage.PREVIOUS_DEFINITION);
      }
    } else if (earlier != null) {
      clash(at, earlier);
      return;
    } else if (cx.scopes.depth() == 0 && cx.library.isDeclaredByHeader(name)) {
      clash(at, cx.library.overloads(name).getFirst());
    }
    if (DeclaratorResolver.isVariableLength(type) && cx.body() == null) {
      cx.report(at, DeclarationMessage.VARIABLE_LENGTH_GLOBAL);
    }
    if (type.shape() instanceof Struct union
        && union.isUnion()
        && attributes.has("transparent_union")) {
      cx.tags.willChange(union);
      union.makeTransparent();
    }
    if (cx.effects.types.contains(type.shape())) {
      if (type.shape() instanceof Struct struct && struct.linkageName() == null) {
        struct.nameByTypedef(name);
      } else if (type.shape() instanceof Enumeration enumeration
          && enumeration.linkageName() == null) {
        enumeration.nameByTypedef(name);
      }
    }
    cx.scopes.declare(
        new Symbol.Typedef(
            name, at, type.isInvalid() ? type : type.named(name, attributes.alignment())));
  }

  void clash(Location at, Symbol earlier) {
    FileState.noteAt(
        cx.report(at, DeclarationMessage.DIFFERENT_KIND, earlier.name()),
        earlier,
        DeclarationMessage.PREVIOUS_DEFINITION);
  }

  private void staticAssert(Declaration.StaticAssert assertion) {
    Expr value = cx.expressions.value(assertion.condition());
    Location at = WrittenForm.begin(assertion.condition());
    Boolean holds = cx.folder.truth(value);
    if (assertion.message() == null && cx.language.c() < 2023) {
      cx.report(at, SuspicionMessage.ASSERTION_WITHOUT_MESSAGE);
    }
    if (holds == null && !value.type().isInvalid()) {
      cx.report(at, DeclarationMessage.ASSERTION_NOT_CONSTANT);
    } else if (holds != null && !holds) {
      cx.report(
          at,
          DeclarationMessage.ASSERTION_FAILED,
          assertion.message() == null ? "" : ": " + cx.literalTypes.text(assertion.message()));
    }
  }

  /** Reports __auto_type where no initializer can give it a meaning. */
  void refuseDeduced(Specified specified, String where) {
    if (specified.deduced()) {
      cx.report(specified.at(), DeclarationMessage.AUTO_TYPE_MISPLACED, where);
    }
  }
}
