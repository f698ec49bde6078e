package clavail.typed;

import org.jspecify.annotations.Nullable;

/** Folds calls to the builtins that Clang evaluates when compiling. */
final class BuiltinFolder {
  private BuiltinFolder() {}

  static @Nullable Constant fold(Expr.BuiltinCall call, Folder folder) {
    return switch (call.builtin().name().toString()) {
      case "__builtin_inf", "__builtin_inff", "__builtin_huge_val", "__builtin_huge_valf" ->
          new Constant.Real(Double.POSITIVE_INFINITY);
      case "__builtin_nan", "__builtin_nanf" -> new Constant.Real(Double.NaN);
      case "__builtin_expect" -> folder.fold(call.arguments().getFirst());
      default -> null;
    };
  }
}
