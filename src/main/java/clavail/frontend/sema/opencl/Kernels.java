package clavail.frontend.sema.opencl;

import clavail.base.diag.AttributeMessage;
import clavail.base.diag.DeclarationMessage;
import clavail.base.diag.Diagnostic;
import clavail.base.diag.OpenClMessage;
import clavail.base.diag.TypeMessage;
import clavail.base.source.Location;
import clavail.frontend.sema.FileState;
import clavail.frontend.sema.declarations.Specified;
import clavail.frontend.syntax.Specifier;
import clavail.frontend.tree.Attributes;
import clavail.frontend.tree.Function;
import clavail.frontend.tree.Symbol;
import clavail.frontend.tree.Variable;
import clavail.target.types.AddressSpace;
import clavail.target.types.KnownAttributes;
import clavail.target.types.Scalar;
import clavail.target.types.Shape;
import clavail.target.types.Struct;
import clavail.target.types.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** OpenCL C 6.7 and 6.9: the restrictions on functions, and on kernels and their parameters. */
public final class Kernels {
  private static final Set<String> SIZE_DEPENDENT =
      Set.of("size_t", "intptr_t", "uintptr_t", "ptrdiff_t", "ndrange_t");

  /** OpenCL C 6.7.2. */
  private static final Set<String> ONLY_ON_KERNELS =
      Set.of(
          "reqd_work_group_size",
          "work_group_size_hint",
          "vec_type_hint",
          "intel_reqd_sub_group_size");

  private Kernels() {}

  /** A kernel has a calling convention of its own. If another comes first, Clang crashes. */
  public static void checkConvention(
      FileState file, Attributes attributes, Location at, boolean wasKernel) {
    for (Attributes.Entry entry : attributes.entries()) {
      String name = entry.name().replace("__", "");
      if (KnownAttributes.isConvention(name)) {
        file.report(
            at,
            wasKernel
                ? AttributeMessage.CONVENTION_ON_KERNEL
                : AttributeMessage.ATTRIBUTES_CONFLICT,
            name,
            "kernel");
      }
    }
  }

  public static void check(FileState file, Function function, Location at, Specified specified) {
    Type result = function.signature().result();
    boolean kernel = function.traits().kernel();
    if (function.name().toString().equals("main")) {
      file.report(at, OpenClMessage.NAMED_MAIN, kernel ? "kernel" : "function");
    }
    if (result.space() != AddressSpace.NONE) {
      file.report(at, OpenClMessage.RESULT_WITH_ADDRESS_SPACE);
    }
    if (!kernel) {
      return;
    }
    if (specified.is(Specifier.Keyword.STATIC) && !file.dialect.before(120)) {
      file.report(at, OpenClMessage.STATIC_KERNEL);
    }
    if (!result.isVoid() && !result.isInvalid()) {
      file.report(at, OpenClMessage.KERNEL_RESULT);
    }
    for (Variable parameter : function.parameters()) {
      checkParameter(file, parameter.declaredAt(), parameter.type());
    }
  }

  /** For a declaration that does not itself say kernel, even if an earlier one does. */
  public static void refuseKernelAttributes(FileState file, Attributes attributes, Location at) {
    for (Attributes.Entry entry : attributes.entries()) {
      String name = entry.name();
      KnownAttributes.Form form = KnownAttributes.form(name);
      if (ONLY_ON_KERNELS.contains(name)) {
        file.report(at, OpenClMessage.NEEDS_KERNEL, name);
        break;
      } else if (form != null
          && form.subject() == KnownAttributes.Subject.KERNEL
          && !name.equals("amdgpu_max_num_work_groups")) {
        file.report(at, TypeMessage.WRONG_SUBJECT, name, form.subject().plural());
        break;
      }
    }
  }

  private static void checkParameter(FileState file, Location at, Type type) {
    Type pointee = type.pointee();
    if (pointee != null) {
      if (!isVisibleToHost(pointee)) {
        file.report(at, OpenClMessage.KERNEL_POINTER_SPACE);
      } else if (pointee.isPointer()
          && file.dialect.before(200)
          && isVisibleToHost(Objects.requireNonNull(pointee.pointee()))) {
        file.report(at, OpenClMessage.KERNEL_POINTER_TO_POINTER);
      } else if (pointee.isPointer()) {
        checkParameter(file, at, pointee);
      }
    } else if (isBarred(file, type)) {
      Diagnostic error = file.report(at, OpenClMessage.BAD_KERNEL_PARAMETER, type);
      for (Type named = type; named.alias() != null; named = named.alias().named()) {
        if (file.scopes.lookup(named.alias().name()) instanceof Symbol.Typedef typedef) {
          FileState.noteAt(error, typedef, DeclarationMessage.TYPE_DECLARED_HERE, named);
        }
      }
    } else if (type.shape() instanceof Struct struct) {
      checkFields(file, at, type, struct);
    }
  }

  private static boolean leadsToHost(Type type) {
    Type pointee = type.pointee();
    return pointee == null || (isVisibleToHost(pointee) && leadsToHost(pointee));
  }

  private static boolean isVisibleToHost(Type pointee) {
    return pointee.space() != AddressSpace.PRIVATE
        && pointee.space() != AddressSpace.GENERIC
        && pointee.space() != AddressSpace.NONE;
  }

  private static boolean isBarred(FileState file, Type type) {
    for (Type.Alias alias = type.alias(); alias != null; alias = alias.named().alias()) {
      if (SIZE_DEPENDENT.contains(alias.name().toString())) {
        return true;
      }
    }
    Shape shape = type.shape();
    return shape == Scalar.BOOL
        || file.dialect.forbidsValue(type)
        || Shape.Opaque.EVENT.equals(shape)
        || Shape.Opaque.RESERVE_ID.equals(shape);
  }

  private static void checkFields(FileState file, Location at, Type type, Struct struct) {
    List<Struct.Field> path = new ArrayList<>();
    if (!findBarred(file, struct, path, new HashSet<>())) {
      return;
    }
    Struct.Field field = path.getLast();
    boolean pointer =
        field.type().baseElement().isPointer() || field.type().shape() instanceof Shape.Image;
    Diagnostic error =
        pointer
            ? file.report(
                at, OpenClMessage.KERNEL_STRUCT_WITH_POINTER, struct.isUnion() ? "union" : "struct")
            : file.report(at, OpenClMessage.BAD_KERNEL_PARAMETER, type);
    error.note(
        struct.at(), OpenClMessage.WITHIN_FIELD, "'" + Objects.toString(struct.tag(), "") + "'");
    for (Struct.Field outer : path.subList(0, path.size() - 1)) {
      error.note(outer.at(), OpenClMessage.WITHIN_FIELD, outer.type());
    }
    error.note(
        field.at(),
        OpenClMessage.ILLEGAL_FIELD,
        field.type().isPointer() ? "pointer type" : "type",
        field.type());
  }

  /** Whether a struct holds a field that no kernel may take. If so, {@code path} leads to it. */
  private static boolean findBarred(
      FileState file, Struct struct, List<Struct.Field> path, Set<Struct> seen) {
    if (!seen.add(struct)) {
      return false;
    }
    for (Struct.Field field : struct.fields()) {
      Type type = field.type().baseElement();
      path.add(field);
      if (type.shape() instanceof Struct inner
          ? isBarred(file, type) || findBarred(file, inner, path, seen)
          : type.isPointer()
              ? file.dialect.before(200) || !leadsToHost(type)
              : isBarred(file, type) || type.shape() instanceof Shape.Image) {
        return true;
      }
      path.removeLast();
    }
    return false;
  }
}
