package clavail.frontend.parse;

import static clavail.frontend.parse.CGrammar.AMP;
import static clavail.frontend.parse.CGrammar.MINUS;
import static clavail.frontend.parse.CGrammar.MINUS_MINUS;
import static clavail.frontend.parse.CGrammar.PLUS;
import static clavail.frontend.parse.CGrammar.PLUS_PLUS;
import static clavail.frontend.parse.CGrammar.STAR;
import static clavail.frontend.parse.CGrammar.TILDE;

import clavail.base.source.Location;
import clavail.base.source.Name;
import clavail.frontend.preprocess.lex.Token;
import clavail.frontend.preprocess.lex.TokenKind;
import clavail.frontend.syntax.Attribute;
import clavail.frontend.syntax.Declaration;
import clavail.frontend.syntax.Declarator;
import clavail.frontend.syntax.Expression;
import clavail.frontend.syntax.Specifier;
import clavail.frontend.syntax.Specifiers;
import clavail.frontend.syntax.Statement;
import clavail.frontend.syntax.TypeName;
import clavail.target.types.Operator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds the nodes that take more than a constructor call in the grammar. */
final class Nodes {
  private Nodes() {}

  static Expression prefix(Token token, Expression operand) {
    return switch (token.kind()) {
      case PLUS_PLUS -> new Expression.Step(token, true, true, operand);
      case MINUS_MINUS -> new Expression.Step(token, false, true, operand);
      case AMP -> new Expression.Unary(token, Operator.ADDRESS, operand);
      case STAR -> new Expression.Unary(token, Operator.DEREFERENCE, operand);
      case PLUS -> new Expression.Unary(token, Operator.PLUS, operand);
      case MINUS -> new Expression.Unary(token, Operator.NEGATE, operand);
      case TILDE -> new Expression.Unary(token, Operator.COMPLEMENT, operand);
      default -> new Expression.Unary(token, Operator.NOT, operand);
    };
  }

  static Declarator.Indirection indirection(Token token, List<Specifier> qualifiers) {
    return new Declarator.Indirection(token, token.kind() == TokenKind.CARET, qualifiers);
  }

  static Statement declare(Location at, @Nullable Declaration declaration) {
    return declaration == null ? new Statement.Invalid(at) : new Statement.Declare(at, declaration);
  }

  /** GNU's attributes after the colon are the label's. */
  static Statement labeled(Token label, Statement body) {
    return body instanceof Statement.Attributed marked
            && marked.at() instanceof Token word
            && word.spelling().toString().startsWith("__attribute")
        ? new Statement.Labeled(label, label.spelling(), marked.attributes(), marked.body())
        : new Statement.Labeled(label, label.spelling(), List.of(), body);
  }

  /** Attributes of any kind before a label are the label's. */
  static Statement attributed(Token first, List<Attribute> attributes, Statement body) {
    if (body instanceof Statement.Labeled label) {
      attributes.addAll(label.attributes());
      return new Statement.Labeled(label.at(), label.label(), attributes, label.body());
    }
    return new Statement.Attributed(first, attributes, body);
  }

  static void add(List<Declaration> list, @Nullable Declaration declaration) {
    if (declaration != null) {
      list.add(declaration);
    }
  }

  static void addGroup(List<Declaration.Group> list, @Nullable Declaration declaration) {
    if (declaration instanceof Declaration.Group group) {
      list.add(group);
    }
  }

  /** Attributes that directly follow the body of a struct or enum belong to that type. */
  static List<? super Attribute> attributeHome(List<Specifier> specifiers) {
    Specifier last = specifiers.isEmpty() ? null : specifiers.getLast();
    if (last instanceof Specifier.StructSpecifier struct && struct.members() != null) {
      return struct.attributes();
    }
    if (last instanceof Specifier.EnumSpecifier enumeration && enumeration.constants() != null) {
      return enumeration.attributes();
    }
    return specifiers;
  }

  static String attributeName(Name word) {
    String name = word.toString();
    if (!name.startsWith("__")) {
      return name;
    }
    return name.length() > 4 && name.endsWith("__") ? name.substring(2, name.length() - 2) : name;
  }

  static TypeName typeName(Specifiers specifiers) {
    return new TypeName(specifiers, new Declarator(specifiers.at(), null, List.of(), List.of()));
  }

  /** The parameter list, if the declarator declares a function. */
  static Declarator.@Nullable Parameters parameters(Declarator declarator) {
    List<Declarator.Derivation> steps = declarator.derivations();
    return !steps.isEmpty() && steps.getFirst() instanceof Declarator.Parameters list ? list : null;
  }

  /** The result type in a block literal's signature, unless it has only attributes. */
  static @Nullable TypeName result(TypeName signature) {
    Declarator whole = signature.declarator();
    List<Declarator.Derivation> steps = whole.derivations();
    List<Declarator.Derivation> rest =
        steps.subList(parameters(whole) == null ? 0 : 1, steps.size());
    for (Specifier specifier : signature.specifiers().list()) {
      if (!(specifier instanceof Attribute)) {
        return new TypeName(
            signature.specifiers(), new Declarator(whole.at(), null, rest, whole.attributes()));
      }
    }
    return null;
  }
}
