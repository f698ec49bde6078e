package clavail.frontend.sema.attributes;

import clavail.base.diag.AttributeMessage;
import clavail.base.diag.OpenClMessage;
import clavail.base.diag.TypeMessage;
import clavail.base.source.Location;
import clavail.base.source.Name;
import clavail.database.Architecture;
import clavail.frontend.sema.FileState;
import clavail.frontend.sema.declarations.Compatibility;
import clavail.frontend.tree.Attributes;
import clavail.frontend.tree.Function;
import clavail.target.types.Scalar;
import clavail.target.types.Shape;
import clavail.target.types.Type;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** What one attribute asks of its arguments' values, and of the type that is declared. */
public final class AttributeValues {
  private static final int LARGEST_ALIGNMENT = 1 << 30;

  private final FileState file;
  private final Location at;
  private final String name;
  private final List<Long> numbers;
  private final List<String> texts;
  private final Type type;

  private AttributeValues(FileState file, Attributes.Entry entry, Type type) {
    this.file = file;
    this.at = Objects.requireNonNull(entry.at());
    this.name = entry.name();
    this.numbers = entry.numbers();
    this.texts = entry.texts();
    this.type = type;
  }

  /** Reports what is wrong, and says whether nothing was. */
  public static boolean check(FileState file, Attributes.Entry entry, Type type) {
    int errors = file.diagnostics.errors();
    new AttributeValues(file, entry, type).check();
    return errors == file.diagnostics.errors();
  }

  /** Whether an attribute about pointers is ignored, because the declaration has none. */
  public static boolean lacksPointer(String name, Type type) {
    return switch (name) {
      case "alloc_size", "alloc_align", "assume_aligned" ->
          !(type.shape() instanceof Shape.Signature signature && signature.result().isPointer());
      case "align_value" -> !type.isPointer();
      default -> false;
    };
  }

  public static boolean isNullability(String name) {
    return name.equals("_Nonnull") || name.startsWith("_Null");
  }

  private void check() {
    if (isNullability(name)
        && !type.isInvalid()
        && !(type.isFunction() && type.alias() == null)
        && !type.baseElement().isPointer()
        && !(type.shape() instanceof Shape.Block)) {
      file.report(at, AttributeMessage.NULLABILITY_NEEDS_POINTER, name, type.unqualified());
    }
    switch (name) {
      case "aligned", "align_value", "assume_aligned" -> alignment(numbers.getFirst());
      case "reqd_work_group_size",
          "work_group_size_hint",
          "intel_reqd_sub_group_size",
          "amdgpu_max_num_work_groups" ->
          positive();
      case "amdgpu_flat_work_group_size", "amdgpu_waves_per_eu" -> range();
      case "enable_if", "diagnose_if" -> file.report(at, TypeMessage.UNCHECKED_ATTRIBUTE, name);
      case "nosvm" ->
          file.report(
              at,
              file.dialect.before(200)
                  ? OpenClMessage.ATTRIBUTE_NEEDS_VERSION
                  : OpenClMessage.DEPRECATED_ATTRIBUTE,
              name,
              file.dialect.versionText());
      case "callback",
          "cpu_dispatch",
          "cpu_specific",
          "function_return",
          "ifunc",
          "ownership_holds",
          "ownership_returns",
          "ownership_takes",
          "patchable_function_entry",
          "target_version" -> {
        if (file.openCl()) {
          file.report(at, AttributeMessage.UNCHECKED_CODE, "the '" + name + "' attribute");
        }
      }
      case "noreturn" -> {
        if (file.openCl()
            && (type.shape() instanceof Shape.Block
                || (type.shape() instanceof Shape.Pointer(Type pointee) && pointee.isFunction()))) {
          file.report(
              at, AttributeMessage.UNCHECKED_CODE, "'noreturn' as part of a pointer's type");
        }
      }
      case "pass_object_size" -> {
        within(3);
        if (!type.isPointer()) {
          file.report(at, TypeMessage.WRONG_SUBJECT, name, "constant pointer arguments");
        }
      }
      case "sentinel" -> {
        if (!numbers.isEmpty()
            && (numbers.getFirst() < 0 || (numbers.size() == 2 && numbers.getLast() >>> 1 != 0))) {
          outOfBounds(numbers.getFirst() < 0 ? 1 : 2);
        }
      }
      case "regparm" -> {
        if (file.target.database().architecture() != Architecture.X86_64) {
          file.report(at, AttributeMessage.ATTRIBUTE_NOT_ON_PLATFORM, name);
        }
      }
      case "counted_by", "sized_by" -> {
        if (!type.isPointer()
            && !(name.equals("counted_by") && type.isArray() && !type.isComplete())) {
          file.report(
              at, TypeMessage.WRONG_SUBJECT, name, "pointers or C99 flexible array members");
        }
      }
      case "cleanup" -> cleanup();
      case "target", "target_clones" -> {
        if (texts.isEmpty() || texts.getFirst().equals("default")) {
          checkVersioning(file, at);
        }
      }

      default -> {
        if (type.shape() instanceof Shape.Signature signature) {
          parameters(signature);
        }
      }
    }
  }

  /** For a function that is to have a version for each of several processors. */
  static void checkVersioning(FileState file, Location at) {
    if (file.openCl() && file.target.database().architecture() != Architecture.X86_64) {
      file.report(at, AttributeMessage.NO_MULTIVERSIONING);
    }
  }

  private void alignment(long bytes) {
    if (Long.bitCount(bytes) != 1) {
      file.report(at, TypeMessage.BAD_ALIGNMENT, "is not a power of 2");
    } else if (bytes > LARGEST_ALIGNMENT) {
      file.report(
          at, TypeMessage.BAD_ALIGNMENT, "must be " + LARGEST_ALIGNMENT + " bytes or smaller");
    }
  }

  private void positive() {
    if (name.equals("intel_reqd_sub_group_size")) {
      file.dialect.checkSubGroupSize(at, numbers.getFirst());
    }
    if (!name.startsWith("intel") && numbers.stream().anyMatch(number -> number < 0)) {
      file.report(
          at,
          TypeMessage.ATTRIBUTE_NEEDS,
          name,
          "a non-negative integral compile time constant expression");
    } else if (numbers.contains(0L)
        && !numbers.equals(name.contains("work_group_size") ? List.of(0L, 0L, 0L) : List.of())) {
      file.report(at, TypeMessage.ATTRIBUTE_ARITY, name, "must be greater than 0");
    }
  }

  /** A minimum and a maximum, read as unsigned. For waves, a maximum of zero means none. */
  private void range() {
    long min = numbers.getFirst() & 0xffffffffL;
    long max = numbers.getLast() & 0xffffffffL;
    if ((min == 0 && max != 0) || (min > max && !(max == 0 && name.contains("waves")))) {
      file.report(
          at,
          TypeMessage.BAD_ATTRIBUTE_RANGE,
          name,
          min == 0 ? "max must be 0 since min is 0" : "min must not be greater than max");
    }
  }

  private void within(long most) {
    if (!numbers.isEmpty() && (numbers.getFirst() < 0 || numbers.getFirst() > most)) {
      file.report(
          at,
          TypeMessage.ATTRIBUTE_NEEDS,
          name,
          "integer constant between 0 and " + most + " inclusive");
    }
  }

  private void cleanup() {
    if (texts.isEmpty()
        || !(file.scopes.lookup(Name.of(texts.getFirst())) instanceof Function function)
        || function.signature().parameters().size() != 1
        || !(function.signature().parameters().getFirst().shape()
            instanceof Shape.Pointer(Type wanted))
        || !(wanted.isVoid() || Compatibility.compatibleShapes(wanted, type))) {
      file.report(at, AttributeMessage.CLEANUP_NOT_FUNCTION, String.join("", texts));
    }
  }

  /** The attributes whose numbers count a function's parameters, from 1. */
  private void parameters(Shape.Signature signature) {
    switch (name) {
      case "alloc_size", "alloc_align", "nonnull" -> {
        for (int i = 0; i < numbers.size(); i++) {
          Type parameter = parameter(signature, i, i + 1);
          if (!name.equals("nonnull") && !parameter.isInvalid() && !parameter.isInteger()) {
            file.report(at, AttributeMessage.ATTRIBUTE_NEEDS_INTEGER_PARAMETER, name);
          }
        }
      }
      case "format" -> format(signature);
      case "format_arg" -> {
        if (!isString(parameter(signature, 0, 1))) {
          file.report(at, AttributeMessage.FORMAT_NOT_STRING);
        } else if (!isString(signature.result())) {
          file.report(at, AttributeMessage.FORMAT_RESULT_NOT_STRING);
        }
      }
      default -> {}
    }
  }

  private void format(Shape.Signature signature) {
    if (!Set.of("printf", "scanf", "strftime", "strfmon")
        .contains(texts.getFirst().replace("__", ""))) {
      return;
    }
    long first = numbers.getLast();
    if (!isString(parameter(signature, 0, 2))) {
      file.report(at, AttributeMessage.FORMAT_NOT_STRING);
    } else if (first != 0
        && (signature.variadic()
            ? first != signature.parameters().size() + 1
            : first <= numbers.getFirst())) {
      outOfBounds(3);
    }
  }

  /** The type of the parameter that a number counts; invalid if there is none. */
  private Type parameter(Shape.Signature signature, int index, int position) {
    long number = numbers.get(index);
    if (number >= 1 && number <= signature.parameters().size()) {
      return signature.parameters().get((int) number - 1);
    }
    if (number < 1 || !signature.variadic() || !name.equals("nonnull")) {
      outOfBounds(position);
    }
    return Type.INVALID;
  }

  private static boolean isString(Type type) {
    return type.isInvalid()
        || (type.shape() instanceof Shape.Pointer(Type unit)
            && unit.shape() instanceof Scalar scalar
            && scalar.toUnsigned() == Scalar.UCHAR);
  }

  private void outOfBounds(int position) {
    file.report(at, AttributeMessage.ATTRIBUTE_OUT_OF_BOUNDS, name, position);
  }
}
