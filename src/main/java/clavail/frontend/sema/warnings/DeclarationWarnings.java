package clavail.frontend.sema.warnings;

import clavail.base.diag.OptionalMessage;
import clavail.base.diag.SuspicionMessage;
import clavail.base.source.Location;
import clavail.frontend.sema.FileState;
import clavail.frontend.sema.declarations.Specified;
import clavail.frontend.syntax.Attribute;
import clavail.frontend.tree.Function;
import clavail.frontend.tree.Variable;
import clavail.target.types.Shape;
import clavail.target.types.Struct;
import clavail.target.types.Type;
import java.util.Locale;

/** Warnings about how functions and their parameters are declared. */
public final class DeclarationWarnings {
  private final FileState file;

  DeclarationWarnings(FileState file) {
    this.file = file;
  }

  public void missingPrototype(Function function, Location at, Specified specified) {
    if (!function.name().toString().equals("main")) {
      file.report(at, SuspicionMessage.MISSING_PROTOTYPE, function.name())
          .note(specified.at(), SuspicionMessage.DECLARE_STATIC);
    }
  }

  /** Looks at a function's return type. Qualifiers that come with a typedef pass. */
  public void result(Type result, Location at) {
    Type.Alias alias = result.alias();
    int qualifiers = result.qualifiers() & ~(alias == null ? 0 : alias.named().qualifiers());
    if (qualifiers != 0) {
      String words =
          ((qualifiers & Type.CONST) != 0 ? " const" : "")
              + ((qualifiers & Type.VOLATILE) != 0 ? " volatile" : "")
              + ((qualifiers & Type.RESTRICT) != 0 ? " restrict" : "");
      file.report(
          at,
          OptionalMessage.QUALIFIED_RESULT,
          words.strip(),
          Integer.bitCount(qualifiers) == 1
              ? "qualifier on return type has"
              : "qualifiers on return type have");
    }
  }

  /** Warns of array parameters whose bounds differ from those of an earlier declaration. */
  public void redeclared(Function previous, Function function) {
    int count = Math.min(previous.parameters().size(), function.parameters().size());
    for (int i = 0; file.diagnostics.wantsOptional() && i < count; i++) {
      Variable old = previous.parameters().get(i);
      Variable parameter = function.parameters().get(i);
      Type before = old.writtenArray();
      Type now = parameter.writtenArray();
      if (before != null && now != null && bound(before) != bound(now)) {
        file.report(parameter.declaredAt(), OptionalMessage.MISMATCHED_BOUND, parameter.name(), now)
            .note(old.declaredAt(), OptionalMessage.EARLIER_BOUND, before);
      }
    }
  }

  /** Negative for any bound that is not a constant. */
  private static long bound(Type array) {
    return Math.max(((Shape.Array) array.shape()).length(), -1);
  }

  /** Where only a tag is declared, what stands before it has nothing to apply to. */
  public void tagAlone(Specified specified) {
    Type type = specified.type();
    if (type.isInvalid()) {
      return;
    }
    if (specified.storage() != null || type.isConst() || type.isVolatile()) {
      String word =
          specified.storage() != null
              ? specified.storage().keyword().name().toLowerCase(Locale.ROOT)
              : type.isConst() ? "const" : "volatile";
      file.report(specified.at(), SuspicionMessage.SPECIFIER_IGNORED, word);
    }
    String keyword =
        type.shape() instanceof Struct struct ? struct.isUnion() ? "union" : "struct" : "enum";
    for (Attribute attribute : specified.attributes()) {
      file.report(attribute.at(), SuspicionMessage.ATTRIBUTE_BEFORE_TAG, attribute.name(), keyword);
    }
  }

  /** Looks at a local variable that has no initializer. */
  public void uninitialized(Variable variable) {
    Type type = variable.type();
    if (type.isConst()) {
      file.report(variable.declaredAt(), SuspicionMessage.UNINITIALIZED_CONST, type);
    } else if (type.shape() instanceof Struct struct
        && !struct.isUnion()
        && struct.fields().stream().anyMatch(field -> field.type().isConst())) {
      file.report(variable.declaredAt(), SuspicionMessage.UNINITIALIZED_CONST_MEMBER, type);
    }
  }

  /** A tag that a parameter list declares ends with that list. */
  public void tagInParameters(Type type, Location at) {
    file.report(at, SuspicionMessage.TAG_IN_PARAMETERS, type);
  }
}
