package clavail.frontend.sema.opencl;

import clavail.base.diag.DeclarationMessage;
import clavail.base.diag.OpenClMessage;
import clavail.base.source.Location;
import clavail.frontend.sema.FileState;
import clavail.frontend.sema.expressions.Constants;
import clavail.frontend.tree.Attributes;
import clavail.frontend.tree.Expr;
import clavail.frontend.tree.Variable;
import clavail.target.types.AddressSpace;
import clavail.target.types.Shape;
import clavail.target.types.Type;
import java.math.BigInteger;

/** OpenCL C 6.5, 6.8 and 6.9: which objects may be declared where. */
public final class OpenClVariables {
  private OpenClVariables() {}

  public static boolean isSampler(Type type) {
    return type.shape() instanceof Shape.Opaque opaque && opaque.equals(Shape.Opaque.SAMPLER);
  }

  /** Reports the first rule that a variable breaks. */
  public static void check(
      FileState file,
      Location at,
      Type type,
      Variable.Storage storage,
      Attributes attributes,
      boolean initialized) {
    int errors = file.diagnostics.errors();
    if (storage == Variable.Storage.STATIC_LOCAL
        && file.language.openCl() == 120
        && file.dialect.lacks("cl_clang_storage_class_specifiers")) {
      file.report(at, OpenClMessage.STATIC_IN_FUNCTION);
    } else if (attributes.has("blocks")) {
      file.report(at, OpenClMessage.BLOCK_STORAGE);
    } else {
      checkType(file, at, type, storage, initialized);
    }
    if (errors == file.diagnostics.errors()) {
      checkSpace(file, at, type, storage);
    }
    if (errors < file.diagnostics.errors() || !initialized) {
      return;
    }
    if (type.space() == AddressSpace.LOCAL) {
      file.report(at, OpenClMessage.LOCAL_INITIALIZED);
    } else if (type.shape() instanceof Shape.Atomic && type.space() != AddressSpace.GLOBAL) {
      file.report(at, OpenClMessage.ATOMIC_INIT, "initialized");
    }
  }

  private static void checkType(
      FileState file, Location at, Type type, Variable.Storage storage, boolean initialized) {
    Shape shape = type.shape();
    if (shape instanceof Shape.Image || shape instanceof Shape.Pipe) {
      file.report(at, OpenClMessage.ONLY_A_PARAMETER, type);
    } else if (leadsToFunction(type) && file.dialect.lacks("__cl_clang_function_pointers")) {
      file.report(at, OpenClMessage.FUNCTION_POINTER);
    } else if (file.dialect.forbidsValue(type.baseElement())) {
      file.report(at, OpenClMessage.HALF_VARIABLE, type);
    } else if (shape instanceof Shape.Block) {
      if (storage == Variable.Storage.DECLARED) {
        file.report(at, OpenClMessage.EXTERN_BLOCK);
      } else if (!initialized) {
        file.report(at, OpenClMessage.BLOCK_NOT_INITIALIZED);
      } else if (!type.isConst()) {
        file.report(at, OpenClMessage.BLOCK_NOT_CONST);
      }
    } else if (isSampler(type)) {
      if (type.space() == AddressSpace.LOCAL || type.space() == AddressSpace.GLOBAL) {
        file.report(at, OpenClMessage.SAMPLER_ADDRESS_SPACE);
      }
      if (storage.compareTo(Variable.Storage.INTERNAL) >= 0
          && type.space() != AddressSpace.CONSTANT
          && !type.isConst()) {
        file.report(at, OpenClMessage.MUTABLE_GLOBAL_SAMPLER);
      }
    } else if (shape instanceof Shape.Opaque opaque) {
      boolean event = opaque.equals(Shape.Opaque.EVENT);
      if ((storage.compareTo(Variable.Storage.INTERNAL) >= 0
              || type.space() == AddressSpace.CONSTANT)
          && (event
              || opaque.equals(Shape.Opaque.CLK_EVENT)
              || opaque.equals(Shape.Opaque.RESERVE_ID))) {
        file.report(at, OpenClMessage.BAD_GLOBAL_TYPE, type);
      } else if (event && type.space() != AddressSpace.PRIVATE) {
        file.report(at, OpenClMessage.EVENT_ADDRESS_SPACE);
      }
    }
  }

  private static boolean leadsToFunction(Type type) {
    return type.shape() instanceof Shape.Pointer(Type pointee)
        && (pointee.isFunction() || leadsToFunction(pointee));
  }

  private static void checkSpace(FileState file, Location at, Type type, Variable.Storage storage) {
    AddressSpace space = type.space();
    if (storage.compareTo(Variable.Storage.STATIC_LOCAL) >= 0) {
      if (space != AddressSpace.CONSTANT
          && !isSampler(type)
          && !(space == AddressSpace.GLOBAL && file.dialect.hasGlobalVariables())) {
        String kind =
            storage == Variable.Storage.STATIC_LOCAL
                ? "static local"
                : storage == Variable.Storage.DECLARED ? "extern" : "program scope";
        file.report(
            at,
            OpenClMessage.WRONG_GLOBAL_SPACE,
            kind,
            file.dialect.hasGlobalVariables() ? "global or constant" : "constant");
      }
    } else if (space == AddressSpace.GLOBAL) {
      file.report(at, OpenClMessage.WRONG_LOCAL_SPACE, "function scope", "global");
    } else if (space == AddressSpace.CONSTANT || space == AddressSpace.LOCAL) {
      String word = space == AddressSpace.LOCAL ? "local" : "constant";
      if (file.body() == null || !file.body().function.traits().kernel()) {
        file.report(at, OpenClMessage.WRONG_LOCAL_SPACE, "non-kernel function", word);
      } else if (file.scopes.depth() != file.body().depth) {
        file.report(at, OpenClMessage.NOT_OUTERMOST, word);
      }
    } else if (space != AddressSpace.PRIVATE && space != AddressSpace.NONE) {
      file.report(at, DeclarationMessage.AUTOMATIC_WITH_ADDRESS_SPACE, "an invalid");
    }
  }

  /** Checks the mode bits of a sampler's initializer, as SPIR 1.2 lays them out (2.1.3). */
  public static void checkSampler(FileState file, Constants constants, Expr initializer) {
    if (!(initializer instanceof Expr.Convert made) || made.kind() != Expr.Conversion.TO_SAMPLER) {
      return;
    }
    // Clang looks only at a true constant expression, and not at all that folds.
    BigInteger exact = constants.strictInteger(made.operand());
    if (exact == null) {
      return;
    }
    long bits = exact.longValue();
    if (file.layout.size(made.operand().type()) != 4) {
      file.report(made.at(), OpenClMessage.SAMPLER_NOT_32_BITS, made.operand().type());
      return;
    }
    if (Long.bitCount(bits & 0x30) != 1) {
      file.report(made.at(), OpenClMessage.BAD_SAMPLER_BITS, "Filter Mode");
    }
    if ((bits & 0x0E) > 8) {
      file.report(made.at(), OpenClMessage.BAD_SAMPLER_BITS, "Addressing Mode");
    }
  }
}
