package clavail.frontend.sema.warnings;

import clavail.base.diag.OptionalMessage;
import clavail.base.diag.SuspicionMessage;
import clavail.frontend.sema.FileState;
import clavail.frontend.sema.expressions.Constants;
import clavail.frontend.sema.expressions.Conversions;
import clavail.frontend.tree.Attributes;
import clavail.frontend.tree.Expr;
import clavail.frontend.tree.Function;
import clavail.target.types.Scalar;
import clavail.target.types.Shape;
import clavail.target.types.Type;
import java.util.List;

/** Warnings about the arguments of a call that is otherwise valid. */
public final class CallWarnings {
  private final FileState file;
  private final Constants constants;

  CallWarnings(FileState file, Constants constants) {
    this.file = file;
    this.constants = constants;
  }

  public void function(Function function, List<Expr> arguments) {
    for (Attributes.Entry attribute : function.attributes().entries()) {
      for (int i = 0; attribute.name().equals("nonnull") && i < arguments.size(); i++) {
        if (attribute.numbers().isEmpty() || attribute.numbers().contains(i + 1L)) {
          requireNonNull(arguments.get(i));
        }
      }
    }
    for (int i = 0; i < Math.min(arguments.size(), function.parameters().size()); i++) {
      if (function.parameters().get(i).attributes().has("nonnull")) {
        requireNonNull(arguments.get(i));
      }
    }
  }

  private void requireNonNull(Expr argument) {
    if (argument.type().isPointer() && constants.isNullPointer(Operands.uncast(argument))) {
      file.reportIfRun(argument.at(), SuspicionMessage.NULL_ARGUMENT);
    }
  }

  public void builtin(Expr.BuiltinCall call) {
    String name = call.builtin().name().toString();
    switch (name) {
      case "__builtin_assume" -> {
        if (Operands.mayHaveEffects(call.arguments().getFirst())) {
          file.report(call.arguments().getFirst().at(), SuspicionMessage.ASSUMPTION_HAS_EFFECTS);
        }
      }
      case "__builtin_return_address", "__builtin_frame_address" -> {
        if (Boolean.TRUE.equals(file.folder.truth(call.arguments().getFirst()))) {
          file.report(call.at(), OptionalMessage.FRAME_ADDRESS, name);
        }
      }
      case "__builtin_inf",
          "__builtin_inff",
          "__builtin_infl",
          "__builtin_isinf",
          "__builtin_isfinite" ->
          nonFinite(call, "infinity");
      case "__builtin_nan", "__builtin_nanf", "__builtin_isnan", "__builtin_isunordered" ->
          nonFinite(call, "NaN");
      default -> {
        if (file.diagnostics.werror() && isSuspect(name, call)) {
          file.mayWarn(call.at(), "this call to '" + name + "'");
        }
      }
    }
  }

  /** Clang has many warnings about the builtins from C's library. These calls may get one. */
  private boolean isSuspect(String name, Expr.BuiltinCall call) {
    if (name.matches("__builtin_(l*|f|c)abs[fl]?")) {
      Type given = Conversions.asWritten(call.arguments().getFirst()).type();
      Type taken = call.arguments().getFirst().type();
      return given.isInteger() != taken.isInteger()
          || (given.shape() instanceof Scalar type && type.isUnsigned())
          || file.layout.size(given) > file.layout.size(taken);
    } else if (name.matches("__builtin_mem(cpy|move|set)")) {
      return hasOddSize(call.arguments());
    } else if (name.startsWith("__atomic_") && !call.arguments().isEmpty()) {
      Type object = call.arguments().getFirst().type().pointee();
      return object != null
          && object.isComplete()
          && (file.layout.size(object) > 8
              || file.layout.size(object) > file.layout.alignment(object));
    }
    return name.matches("__builtin_(bzero|memcmp|st[rp].*(cpy|cat)|v?sn?printf|.*scanf|.*_chk)");
  }

  /** A size that is zero, a truth value, a pointer's own, or more than the target has room for. */
  private boolean hasOddSize(List<Expr> arguments) {
    Expr size = Conversions.asWritten(arguments.getLast());
    Long bytes = file.folder.integer(size);
    Expr target = Operands.uncast(arguments.getFirst());
    if (bytes == null) {
      return Operands.isBoolean(size);
    } else if (bytes == 0) {
      return true;
    } else if (target instanceof Expr.AddressOf || target.type().isArray()) {
      Expr object = target instanceof Expr.AddressOf address ? address.operand() : target;
      return !Operands.isSubscript(object)
          && object.type().isComplete()
          && bytes > file.layout.size(object.type());
    }
    return !Operands.isNumber(size)
        && target.type().shape() instanceof Shape.Pointer(Type element)
        && element.isComplete()
        && bytes == file.layout.size(target.type())
        && bytes != file.layout.size(element);
  }

  private void nonFinite(Expr call, String what) {
    if (file.language.assumesFinite()) {
      file.report(call.at(), SuspicionMessage.NON_FINITE, what);
    }
  }
}
