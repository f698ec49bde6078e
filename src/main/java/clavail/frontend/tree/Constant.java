package clavail.frontend.tree;

import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The value of an expression that is known when compiling. */
public sealed interface Constant {
  /** An integer of up to 64 bits, sign- or zero-extended as its type says. */
  record Int(long value) implements Constant {}

  /** An integer whose type is wider than 64 bits, such as OpenCL's long long. */
  record Wide(BigInteger value) implements Constant {}

  record Real(double value) implements Constant {}

  record Lanes(List<Constant> values) implements Constant {}

  /**
   * Bytes past the start of a variable, function, string or compound literal, as the base says.
   * With no base, bytes past the null pointer.
   */
  record Address(@Nullable Expr base, long offset) implements Constant {
    /** A weak symbol may turn out to be null, or another symbol. */
    boolean isWeak() {
      return base instanceof Expr.VariableRef ref
          ? ref.variable().attributes().has("weak")
          : base instanceof Expr.FunctionRef named && named.function().attributes().has("weak");
    }
  }
}
