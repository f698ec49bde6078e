package clavail.frontend.sema.declarations;

import clavail.base.diag.DeclarationMessage;
import clavail.base.source.Location;
import clavail.base.source.Name;
import clavail.database.Builtin;
import clavail.frontend.sema.FileState;
import clavail.frontend.sema.builtins.BuiltinCalls;
import clavail.frontend.sema.expressions.Calls;
import clavail.frontend.tree.Attributes;
import clavail.frontend.tree.Function;
import clavail.target.types.Shape;
import clavail.target.types.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Declarations that take the name of a builtin. One that is allowed leaves it a builtin, unless it
 * is static.
 */
final class BuiltinNames {
  private BuiltinNames() {}

  /** The builtin of this name, unless it stands for a function of the C library. */
  static @Nullable Builtin find(FileState file, Name name) {
    // Most files call no builtin, and asking about every name would load them all.
    String word = name.toString();
    boolean likely =
        word.startsWith("__")
            || word.startsWith("to_")
            || word.contains("_pipe")
            || word.startsWith("get_kernel_")
            || word.equals("enqueue_kernel");
    Builtin builtin = likely ? BuiltinCalls.find(file, name) : null;
    return builtin == null || builtin.has('f') ? null : builtin;
  }

  static void refuseOtherKind(FileState file, Name name, Location at) {
    if (find(file, name) != null) {
      file.report(at, DeclarationMessage.DIFFERENT_KIND, name);
    }
  }

  /** Stands for the builtin among the overloads that a file gives its name. */
  static Function asOverload(FileState file, Builtin builtin) {
    return new Function(
        builtin.name(),
        null,
        Type.of(file.target.prototype(builtin).signature()),
        new Function.Traits(Function.Linkage.EXTERNAL, false, false, false),
        new Attributes(
            List.of(new Attributes.Entry(Calls.BUILTIN_OVERLOAD, null, List.of(), List.of()))),
        List.of(),
        null);
  }

  /**
   * A function may hide one of the library, but with the same parameters it must have the same
   * result.
   */
  static void checkLibraryResult(FileState file, Name name, Type type, Location at) {
    for (Function known : file.library.overloads(name)) {
      if (known.signature().parameters().equals(((Shape.Signature) type.shape()).parameters())
          && !Compatibility.compatibleShapes(known.type(), type)) {
        file.report(at, DeclarationMessage.CONFLICTING_TYPES, name);
        return;
      }
    }
  }

  static void checkFunction(FileState file, Builtin builtin, Function function, Location at) {
    if (builtin.has('t')
        || builtin.typeString().contains("&")
        || builtin.typeString().contains("A")) {
      file.report(at, DeclarationMessage.BUILTIN_REDECLARED, function.name());
    } else if (!Compatibility.compatibleShapes(
        function.type(), Type.of(file.target.prototype(builtin).signature()))) {
      file.report(at, DeclarationMessage.CONFLICTING_TYPES, function.name());
    } else if (function.traits().defined()) {
      file.report(at, DeclarationMessage.BUILTIN_DEFINED, function.name());
    }
  }
}
