package clavail.frontend.sema.warnings;

import clavail.base.diag.SuspicionMessage;
import clavail.base.diag.TypeMessage;
import clavail.base.source.Location;
import clavail.frontend.sema.FileState;
import clavail.frontend.tree.Attributes;
import clavail.target.types.KnownAttributes.Place;
import clavail.target.types.Shape;
import clavail.target.types.Type;
import java.util.List;
import java.util.Objects;

/** Warnings about attributes that are valid, and that Clang ignores where they stand. */
public final class AttributeWarnings {
  private AttributeWarnings() {}

  public static void declared(FileState file, Attributes all, Place place, Type type) {
    boolean givesNothing = type.shape() instanceof Shape.Signature call && call.result().isVoid();
    for (Attributes.Entry entry : all.entries()) {
      String name = entry.name();
      Location at = Objects.requireNonNull(entry.at());
      if (name.equals("packed")
          && place != Place.FIELD
          && place != Place.STRUCT
          && place != Place.ENUM) {
        file.report(at, TypeMessage.IGNORED_ATTRIBUTE, name);
      } else if (givesNothing && (name.equals("const") || name.equals("pure"))) {
        file.report(at, SuspicionMessage.PURE_WITHOUT_RESULT, name);
      } else if (!isOrdinary(entry, all, place, givesNothing)) {
        file.mayWarn(at, "this '" + name + "' attribute");
      }
    }
  }

  /** Whether all that Clang can say of this attribute, and of what has it, is looked for. */
  private static boolean isOrdinary(
      Attributes.Entry entry, Attributes all, Place place, boolean givesNothing) {
    return switch (entry.name()) {
      case "aligned",
          "annotate",
          "cold",
          "const",
          "convergent",
          "error",
          "flatten",
          "hot",
          "may_alias",
          "nodebug",
          "noduplicate",
          "noinline",
          "nosvm",
          "nothrow",
          "optnone",
          "overloadable",
          "packed",
          "target",
          "unavailable",
          "unused",
          "vec_type_hint",
          "warning",
          "weak",
          "intel_reqd_sub_group_size",
          "reqd_work_group_size",
          "work_group_size_hint" ->
          true;
      case "always_inline" -> !all.has("optnone");
      case "pure" -> !all.has("const");
      case "noreturn", "used" -> place == Place.FUNCTION;
      case "deprecated" -> place == Place.FUNCTION || place == Place.GLOBAL;
      case "warn_unused_result" -> place == Place.FUNCTION && !givesNothing;
      case "no_sanitize" ->
          List.of("address", "memory", "thread", "undefined").containsAll(entry.texts());
      case "visibility" ->
          place != Place.TYPEDEF
              && List.of("default", "hidden", "protected").containsAll(entry.texts());
      default -> entry.name().startsWith("amdgpu_") || entry.name().startsWith("opencl_");
    };
  }
}
