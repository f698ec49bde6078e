package clavail.frontend.sema.builtins;

import clavail.base.diag.BuiltinMessage;
import clavail.base.diag.Diagnostic;
import clavail.base.diag.ExpressionMessage;
import clavail.base.source.Name;
import clavail.database.Builtin;
import clavail.frontend.sema.Context;
import clavail.frontend.sema.FileState;
import clavail.frontend.syntax.Expression;
import clavail.frontend.tree.Attributes;
import clavail.frontend.tree.Constant;
import clavail.frontend.tree.Expr;
import clavail.frontend.tree.Function;
import clavail.frontend.tree.Symbol;
import clavail.target.Prototype;
import clavail.target.Releases;
import clavail.target.types.AddressSpace;
import clavail.target.types.Scalar;
import clavail.target.types.Shape;
import clavail.target.types.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Calls to the builtins of the database: by their type string, or else by rules of their own. */
public final class BuiltinCalls {
  private static final String PREFIX = "__builtin_";

  /** Each hint searches every builtin's name, so hints stop after this many diagnostics. */
  private static final int MOST_HINTS = 50;

  private final Context cx;

  public BuiltinCalls(Context cx) {
    this.cx = cx;
  }

  /** The builtin that an undeclared name stands for in this language. */
  public static @Nullable Builtin find(FileState file, Name name) {
    Builtin builtin = file.query.builtin(name);
    return builtin != null && needsHeader(file, builtin) ? null : builtin;
  }

  /** Whether its type involves one that only a header declares: FILE, jmp_buf or ucontext_t. */
  private static boolean needsHeader(FileState file, Builtin builtin) {
    String letters = builtin.typeString();
    if (letters.indexOf('P') >= 0) {
      file.effects.reachesFar = true;
      return !(file.scopes.lookup(Name.of("FILE")) instanceof Symbol.Typedef);
    }
    return letters.isEmpty() || letters.indexOf('J') >= 0 || letters.indexOf('K') >= 0;
  }

  /** Reports a call to an undeclared name. Returns false instead if C declares it implicitly. */
  public boolean reportUnknown(Expression.Identifier name) {
    if (cx.openCl()) {
      cx.identifiers.unknown(name);
    } else if (name.name().toString().startsWith(PREFIX)) {
      cx.report(name.at(), ExpressionMessage.UNKNOWN_BUILTIN, name.name());
    } else {
      return false;
    }
    List<Diagnostic> all = cx.diagnostics.all();
    if (cx.diagnostics.errors() < MOST_HINTS
        && !cx.diagnostics.stopped()
        && all.getLast().notes().isEmpty()) {
      String hint = BuiltinHints.of(name.name(), cx.target, cx.library);
      if (!hint.isEmpty()) {
        all.getLast().note(name.at(), BuiltinMessage.NAME_HINT, hint);
      }
    }
    return true;
  }

  /** Checks the format string of a call to a variadic function, whose arguments are converted. */
  public void checkFormat(Function function, Expression.Call written, List<Expr> arguments) {
    Attributes.Entry format = function.attributes().get("format");
    if (format == null) {
      // printf and its kin are checked even when declared without the format attribute.
      Builtin known = cx.query.builtin(function.name());
      int fixed = function.signature().parameters().size();
      if (known != null && known.has('f') && known.has('p')) {
        checkFormat(arguments, fixed - 1L, fixed);
      }
    } else if (format.numbers().size() == 2
        && !format.texts().isEmpty()
        && format.texts().getFirst().replace("_", "").equals("printf")) {
      checkFormat(arguments, format.numbers().getFirst() - 1, format.numbers().getLast() - 1);
    }
  }

  private void checkFormat(List<Expr> arguments, long format, long data) {
    if (format >= 0 && data > format && data <= arguments.size()) {
      BuiltinFormats.check(
          cx.target,
          cx.diagnostics,
          arguments.get((int) format),
          arguments.subList((int) data, arguments.size()));
    }
  }

  /** Checks a call, whose arguments are not yet loaded. They are converted in place. */
  public Expr check(Builtin builtin, Expression.Call written, List<Expr> arguments) {
    BuiltinSite call = new BuiltinSite(cx, builtin, written, arguments);
    try {
      if (!builtin.has('t')) {
        return call.result(prototyped(call, arguments));
      }
      for (Expr argument : arguments) {
        if (argument.type().isInvalid()) {
          return new Expr.Invalid(call.at(), arguments);
        }
      }
      return builtin.targetSpecific() ? call.result(targetTyped(call)) : custom(call);
    } catch (BuiltinSite.Refused _) {
      return new Expr.Invalid(call.at(), arguments);
    }
  }

  private Type prototyped(BuiltinSite call, List<Expr> arguments) {
    Builtin builtin = call.builtin();
    Prototype prototype = BuiltinTargets.form(call).prototype();
    Shape.Signature signature =
        adoptSpaces(BuiltinMemory.bindLists(call, prototype.signature()), arguments);
    if (builtin.has('f')) {
      cx.report(
              call.at(),
              BuiltinMessage.UNDECLARED_LIBRARY_FUNCTION,
              call.name(),
              Type.of(signature))
          .note(call.at(), BuiltinMessage.INCLUDE_HEADER, builtin.header(), call.name());
    }
    call.passAll(signature);
    checkConstants(call, prototype);
    if (builtin.targetSpecific()) {
      BuiltinTargets.checkOptional(call, signature);
      return signature.result();
    }
    if (call.name().equals("__builtin_verbose_trap")) {
      checkTrapTexts(call);
    }
    if (builtin.has('p') && signature.variadic()) {
      checkFormat(arguments, signature.parameters().size() - 1L, signature.parameters().size());
    }
    return BuiltinMemory.checkPrototyped(call, signature.result());
  }

  /** The texts are joined into a name, with dollar signs between them. */
  private static void checkTrapTexts(BuiltinSite call) {
    for (int i = 0; i < call.count(); i++) {
      if (!(call.fold(i) instanceof Constant.Address address
              && address.base() instanceof Expr.StringConstant text)
          || text.units().contains("$")) {
        throw call.refuse(i, BuiltinMessage.BAD_TRAP_TEXT);
      }
    }
  }

  private Type targetTyped(BuiltinSite call) {
    Prototype prototype = BuiltinTargets.form(call).prototype();
    checkConstants(call, prototype);
    Type result = BuiltinTargets.custom(call, prototype.signature());
    checkConstants(call, prototype);
    return result;
  }

  private static void checkConstants(BuiltinSite call, Prototype prototype) {
    for (int i = 0; i < call.count(); i++) {
      if (prototype.isConstant(i)) {
        call.constant(i);
      }
    }
  }

  /** A pointer parameter that names no address space takes that of its argument. */
  private static Shape.Signature adoptSpaces(Shape.Signature signature, List<Expr> arguments) {
    List<Type> parameters = new ArrayList<>(signature.parameters());
    for (int i = 0; i < parameters.size() && i < arguments.size(); i++) {
      Type wanted = parameters.get(i).pointee();
      Type given = arguments.get(i).type();
      Type pointee = given.isArray() ? given : given.pointee();
      if (wanted != null && pointee != null && wanted.space() == AddressSpace.NONE) {
        parameters.set(i, wanted.in(pointee.space()).pointer());
      }
    }
    return new Shape.Signature(signature.result(), parameters, signature.variadic(), true);
  }

  private Expr custom(BuiltinSite call) {
    if (!call.name().startsWith(PREFIX)) {
      Type type =
          call.name().startsWith("__") ? BuiltinAtomics.check(call) : BuiltinOpenCl.check(call);
      return call.result(type != null ? type : typed(call, call.name()));
    }
    String name = call.name().substring(PREFIX.length());
    return switch (name) {
      case "constant_p" ->
          // The call stays in the tree, with an argument only if that is constant.
          new Expr.BuiltinCall(
              call.at(),
              Scalar.INT.type(),
              call.builtin(),
              isConstant(call) ? List.of(integer(call, 1)) : List.of());
      case "classify_type" -> {
        call.expect(1);
        yield integer(call, BuiltinNumbers.typeClass(call.argument(0).type()));
      }
      case "assume_aligned" -> assumeAligned(call);
      case "addressof" -> BuiltinMemory.addressOf(call);
      default -> call.result(typed(call, name));
    };
  }

  /**
   * From release 16, Clang forgets to type the call if its pointer names an address space, and it
   * is left a bool. A cast still finds the pointer in it.
   */
  private Expr assumeAligned(BuiltinSite call) {
    Type result = BuiltinMemory.assumeAligned(call);
    Type given = call.argument(0).type();
    return Objects.requireNonNull(given.pointee()).space() != AddressSpace.NONE
            && cx.query.ask(device -> Releases.of(device) >= 16)
        ? new Expr.Convert(
            call.at(), Scalar.BOOL.type(), Expr.Conversion.FROM_POINTER, call.result(given), false)
        : call.result(result);
  }

  private Type typed(BuiltinSite call, String name) {
    if (name.startsWith("elementwise_")) {
      return BuiltinVectors.elementwise(call, name.substring(name.indexOf('_') + 1));
    }
    if (name.startsWith("reduce_")) {
      return BuiltinVectors.reduce(call, name.substring(name.indexOf('_') + 1));
    }
    return switch (name) {
      case "shufflevector" -> BuiltinVectors.shuffle(call);
      case "isnan",
          "isinf",
          "isinf_sign",
          "isfinite",
          "isnormal",
          "issubnormal",
          "iszero",
          "issignaling",
          "signbit",
          "signbitf",
          "signbitl" ->
          BuiltinNumbers.classify(call, 0);
      case "fpclassify" -> BuiltinNumbers.classify(call, 5);
      case "isfpclass" -> BuiltinNumbers.testClass(call);
      case "isless", "islessequal", "isgreater", "isgreaterequal", "islessgreater", "isunordered" ->
          BuiltinNumbers.compare(call);
      case "add_overflow", "sub_overflow", "mul_overflow" -> BuiltinNumbers.overflow(call);
      case "clzg", "ctzg" -> BuiltinNumbers.countBits(call, 2);
      case "popcountg" -> BuiltinNumbers.countBits(call, 1);
      case "bswapg" -> BuiltinNumbers.swapBytes(call);
      case "complex" -> BuiltinNumbers.complex(call);
      case "__arithmetic_fence" -> BuiltinNumbers.fence(call);
      case "nondeterministic_value" -> BuiltinNumbers.nondeterministic(call);
      case "annotation" -> BuiltinNumbers.annotation(call);
      case "nontemporal_load", "nontemporal_store" -> {
        boolean store = name.endsWith("store");
        call.expect(store ? 2 : 1);
        yield BuiltinMemory.nontemporal(call, store ? 1 : 0, store);
      }
      case "align_up", "align_down" -> BuiltinMemory.align(call, false);
      case "is_aligned" -> BuiltinMemory.align(call, true);
      case "launder" -> BuiltinMemory.launder(call);
      case "va_start", "stdarg_start", "ms_va_start" ->
          BuiltinMemory.vaStart(call, cx.language.c() >= 2023);
      case "c23_va_start" -> BuiltinMemory.vaStart(call, true);
      default -> throw call.refuse(BuiltinMessage.BUILTIN_UNCHECKED, call.name());
    };
  }

  /** Answers __builtin_constant_p from what folds now. Clang's optimizer may find more later. */
  private static boolean isConstant(BuiltinSite call) {
    call.expect(1);
    Constant value = call.fold(0);
    if (value instanceof Constant.Address address) {
      return address.base() == null
          || (address.base() instanceof Expr.StringConstant && address.offset() == 0);
    }
    return value != null && !(value instanceof Constant.Lanes);
  }

  private static Expr integer(BuiltinSite call, int value) {
    return new Expr.IntegerConstant(call.at(), Scalar.INT.type(), value);
  }
}
