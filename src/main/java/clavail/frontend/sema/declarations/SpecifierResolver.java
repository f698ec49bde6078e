package clavail.frontend.sema.declarations;

import clavail.base.diag.AttributeMessage;
import clavail.base.diag.Diagnostic;
import clavail.base.diag.ExpressionMessage;
import clavail.base.diag.OpenClMessage;
import clavail.base.diag.SuspicionMessage;
import clavail.base.diag.TypeMessage;
import clavail.base.source.Location;
import clavail.frontend.sema.Context;
import clavail.frontend.sema.FileState;
import clavail.frontend.sema.attributes.AttributeValues;
import clavail.frontend.sema.expressions.Conversions;
import clavail.frontend.sema.expressions.WrittenForm;
import clavail.frontend.sema.opencl.OpenClVariables;
import clavail.frontend.syntax.Attribute;
import clavail.frontend.syntax.Expression;
import clavail.frontend.syntax.Specifier;
import clavail.frontend.syntax.Specifiers;
import clavail.frontend.tree.Expr;
import clavail.frontend.tree.Symbol;
import clavail.target.types.AddressSpace;
import clavail.target.types.Scalar;
import clavail.target.types.Shape;
import clavail.target.types.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** C99 6.7.1 to 6.7.4: declaration specifiers to a base type and a storage class. */
public final class SpecifierResolver {
  private final Context cx;

  public SpecifierResolver(Context cx) {
    this.cx = cx;
  }

  /** The words seen so far in one list. */
  private static final class Seen {
    @Nullable Specifier base;
    @Nullable Type named;
    Specifier.@Nullable Word sign;
    Specifier.@Nullable Word width;
    Specifier.@Nullable Word storage;
    Specifier.@Nullable Word inline;
    Specifier.@Nullable Word access;
    Specifier.@Nullable Word otherAccess;
    Specifier.@Nullable Word pipe;
    int longs;
    boolean complex;
    boolean unused;
    Specifier.@Nullable Word kernel;
    List<Attribute> attributes = List.of();
  }

  /** {@code alone} means that no declarator follows: {@code struct s;} declares a new tag. */
  Specified resolve(Specifiers written, boolean alone) {
    return resolve(written, alone, alone);
  }

  /** Where nothing is declared, the type is {@code unused}, and the target need not have it. */
  Specified resolve(Specifiers written, boolean alone, boolean unused) {
    Seen seen = new Seen();
    seen.unused = unused;
    for (Specifier specifier : written.list()) {
      if (specifier instanceof Specifier.Word word) {
        word(seen, word);
      } else if (specifier instanceof Attribute attribute) {
        addAttribute(seen, attribute);
      } else if (specifier instanceof Specifier.AlignAs align) {
        Expression amount =
            align.operand() != null
                ? align.operand()
                : new Expression.Measure(
                    align.at(), Expression.Measurement.ALIGNOF, align.type(), null);
        addAttribute(seen, new Attribute(align.at(), "_Alignas", List.of(amount), null));
      } else if (setBase(seen, specifier)) {
        seen.named = named(specifier, alone);
      }
    }
    Type type =
        cx.typeAttributes.apply(
            withAccess(seen, base(seen, written)), alone ? List.of() : seen.attributes);
    if (!unused) {
      checkImagesExist(written.at(), type);
    }

    if (seen.pipe != null && seen.access != null) {
      addAttribute(
          seen,
          new Attribute(
              seen.access.at(),
              seen.access.keyword().name().toLowerCase(Locale.ROOT),
              List.of(),
              null));
    }
    boolean deduced =
        seen.base instanceof Specifier.Word word && word.keyword() == Specifier.Keyword.AUTO_TYPE;
    type = qualify(type, alone ? withoutSpaces(written.list()) : written.list(), true);
    if (seen.pipe != null && type.shape() instanceof Shape.Pipe(Type packet, Shape.Access access)) {
      // In "const pipe int", it is the packets that are const.
      type = Type.of(new Shape.Pipe(packet.plus(type.qualifiers()), access)).with(0, type.space());
    }
    return new Specified(
        written.at(), type, seen.storage, seen.inline, seen.kernel, deduced, seen.attributes);
  }

  /** Address spaces are ignored where nothing is declared. The word generic must still exist. */
  private static List<Specifier> withoutSpaces(List<Specifier> written) {
    return written.stream()
        .filter(
            specifier ->
                !(specifier instanceof Specifier.Word word
                    && Set.of(
                            Specifier.Keyword.GLOBAL,
                            Specifier.Keyword.LOCAL,
                            Specifier.Keyword.CONSTANT,
                            Specifier.Keyword.PRIVATE)
                        .contains(word.keyword())))
        .toList();
  }

  /** OpenCL 3.0 makes images optional. A device's profile has its own message about that. */
  private void checkImagesExist(Location at, Type type) {
    if ((type.shape() instanceof Shape.Image || OpenClVariables.isSampler(type))
        && !cx.dialect.before(300)
        && !cx.target.hasProfiles()
        && !cx.query.supports("__opencl_c_images")) {
      cx.report(at, OpenClMessage.NEEDS_EXTENSION, type, "__opencl_c_images");
    }
  }

  /** _Nonnull and its kin must agree. */
  private void checkNullability(List<Specifier> written) {
    String earlier = null;
    for (int i = 0; i < written.size(); i++) {
      if (written.get(i) instanceof Attribute word && AttributeValues.isNullability(word.name())) {
        if (earlier != null && !earlier.equals(word.name())) {
          cx.report(word.at(), AttributeMessage.NULLABILITY_CONFLICT, word.name(), earlier);
        }
        earlier = word.name();
      }
    }
  }

  private static void addAttribute(Seen seen, Attribute attribute) {
    seen.attributes = seen.attributes.isEmpty() ? new ArrayList<>() : seen.attributes;
    seen.attributes.add(attribute);
  }

  private void word(Seen seen, Specifier.Word word) {
    switch (word.keyword()) {
      case SIGNED, UNSIGNED -> seen.sign = single(seen.sign, word);
      case SHORT -> seen.width = single(seen.width, word);
      case LONG -> {
        if (seen.width != null && (seen.longs == 0 || seen.longs == 2)) {
          cx.report(word.at(), TypeMessage.CANNOT_COMBINE, seen.longs == 0 ? "short" : "long long");
        } else {
          seen.width = word;
          seen.longs++;
        }
      }
      case COMPLEX -> seen.complex = true;
      case TYPEDEF, EXTERN, STATIC, AUTO, REGISTER ->
          seen.storage = isSupported(word) ? single(seen.storage, word) : seen.storage;
      case THREAD_LOCAL ->
          addAttribute(seen, new Attribute(word.at(), "thread_local", List.of(), null));
      case INLINE -> seen.inline = single(seen.inline, word);
      case NORETURN -> addAttribute(seen, new Attribute(word.at(), "_Noreturn", List.of(), null));
      case KERNEL -> seen.kernel = word;
      case READ_ONLY, WRITE_ONLY, READ_WRITE -> {
        if (seen.access != null && seen.access.keyword() != word.keyword()) {
          seen.otherAccess = word;
        } else {
          if (seen.access != null) {
            cx.report(word.at(), TypeMessage.DUPLICATE_SPECIFIER, spelling(word));
          }
          seen.access = word;
        }
      }
      case PIPE -> {
        if (!cx.dialect.has("__opencl_c_pipes")) {
          cx.report(
              word.at(),
              OpenClMessage.UNSUPPORTED_SPECIFIER,
              cx.dialect.versionText(),
              "pipe",
              "type qualifier");
        } else if (seen.base != null) {
          cx.report(word.at(), TypeMessage.CANNOT_COMBINE, spelling(seen.base));
        } else {
          seen.pipe = word;
        }
      }
      case CONST, VOLATILE, RESTRICT, ATOMIC, GLOBAL, LOCAL, CONSTANT, PRIVATE, GENERIC -> {}
      default -> setBase(seen, word);
    }
  }

  private Specifier.Word single(Specifier.@Nullable Word earlier, Specifier.Word word) {
    if (earlier == null) {
      return word;
    }
    cx.report(
        word.at(),
        earlier.keyword() == word.keyword()
                && (word.keyword() != Specifier.Keyword.EXTERN
                    || WrittenForm.firstByte(earlier.at()) == WrittenForm.firstByte(word.at()))
            ? TypeMessage.DUPLICATE_SPECIFIER
            : TypeMessage.CANNOT_COMBINE,
        spelling(earlier));
    return earlier;
  }

  /** Reports a storage class that this version of OpenCL forbids (OpenCL C 6.8). */
  private boolean isSupported(Specifier.Word storage) {
    boolean barred =
        switch (storage.keyword()) {
          case EXTERN, STATIC -> cx.dialect.before(120);
          case AUTO, REGISTER -> true;
          default -> false;
        };
    if (barred && cx.dialect.lacks("cl_clang_storage_class_specifiers")) {
      cx.report(
          storage.at(),
          OpenClMessage.UNSUPPORTED_SPECIFIER,
          cx.dialect.versionText(),
          spelling(storage),
          "storage class specifier");
      return false;
    }
    return true;
  }

  private boolean setBase(Seen seen, Specifier specifier) {
    if (seen.base == null || specifier instanceof Specifier.Invalid) {
      seen.base = specifier;
      return true;
    }
    if (!(seen.base instanceof Specifier.Invalid)) {
      cx.report(specifier.at(), TypeMessage.CANNOT_COMBINE, spelling(seen.base));
    }
    return false;
  }

  static String spelling(Specifier specifier) {
    return switch (specifier) {
      case Specifier.Word word -> {
        boolean underscores =
            (word.keyword().compareTo(Specifier.Keyword.GLOBAL) >= 0
                    || word.keyword() == Specifier.Keyword.KERNEL)
                && WrittenForm.firstByte(word.at()) == '_';
        yield (underscores ? "__" : "") + word.keyword().name().toLowerCase(Locale.ROOT);
      }
      case Specifier.StructSpecifier struct -> struct.union() ? "union" : "struct";
      case Specifier.EnumSpecifier _ -> "enum";
      case Specifier.ImageName image -> image.name().toString();
      default -> "type-name";
    };
  }

  private Type named(Specifier specifier, boolean alone) {
    return switch (specifier) {
      case Specifier.TypedefName name -> cx.identifiers.typedef(name.name(), name.at());
      case Specifier.StructSpecifier struct -> cx.tags.struct(struct, alone);
      case Specifier.EnumSpecifier enumeration -> cx.tags.enumeration(enumeration, alone);
      case Specifier.ImageName image ->
          image.name().toString().contains("msaa") && !cx.query.supports("cl_khr_gl_msaa_sharing")
              ? cx.failType(
                  image.at(),
                  OpenClMessage.NEEDS_EXTENSION,
                  "'" + image.name() + "'",
                  "cl_khr_gl_msaa_sharing")
              : Type.of(new Shape.Image(image.name().toString(), Shape.Access.READ_ONLY));
      case Specifier.TypeOf of -> {
        Type type =
            of.type() != null
                ? cx.declarators.typeName(of.type())
                : typeOf(cx.expressions.unevaluated(Objects.requireNonNull(of.operand())));
        yield of.unqualified() ? type.unqualified() : type;
      }
      case Specifier.AtomicOf atomic -> atomic(atomic.at(), cx.declarators.typeName(atomic.type()));
      default -> Type.INVALID;
    };
  }

  private Type typeOf(Expr operand) {
    return Conversions.bitField(operand) == null
        ? operand.type()
        : cx.failType(operand.at(), ExpressionMessage.MEASURES_BIT_FIELD, "typeof");
  }

  private Type atomic(Location at, Type value) {
    String obstacle =
        !value.isComplete()
            ? "incomplete"
            : value.isArray()
                ? "array"
                : value.isFunction()
                    ? "function"
                    : value.shape() instanceof Shape.Atomic
                        ? "atomic"
                        : value.qualifiers() != 0 ? "qualified" : null;
    if (obstacle != null) {
      return cx.failType(at, TypeMessage.BAD_ATOMIC, obstacle, value);
    }
    return value.isInvalid() ? value : Type.of(new Shape.Atomic(value));
  }

  private Type base(Seen seen, Specifiers written) {
    Specifier base = seen.base;
    boolean modified = seen.sign != null || seen.width != null || seen.complex;
    if (seen.named != null && (!modified || seen.named.isInvalid())) {
      return seen.named;
    }
    if (base == null && !modified && seen.pipe != null) {
      return cx.failType(written.at(), OpenClMessage.PIPE_WITHOUT_TYPE);
    }
    if (base == null && !modified && cx.language.c() >= 1999) {
      cx.report(written.at(), TypeMessage.IMPLICIT_INT);
    }
    boolean plainComplex = base == null && seen.complex && seen.sign == null && seen.width == null;
    if (plainComplex) {
      cx.report(written.at(), SuspicionMessage.PLAIN_COMPLEX);
    }
    Scalar scalar =
        base instanceof Specifier.Word word
            ? scalar(word.keyword())
            : base != null ? Scalar.VOID : plainComplex ? Scalar.DOUBLE : Scalar.INT;
    if (base != null
        && seen.sign != null
        && scalar != Scalar.INT
        && scalar != Scalar.CHAR
        && scalar != Scalar.INT128) {
      return cx.failType(seen.sign.at(), TypeMessage.BAD_SIGN, spelling(base));
    }
    if (base != null
        && seen.width != null
        && scalar != Scalar.INT
        && !(scalar == Scalar.DOUBLE && seen.longs == 1)) {
      return cx.failType(
          seen.width.at(),
          TypeMessage.BAD_WIDTH,
          seen.longs == 0 ? "short" : seen.longs == 1 ? "long" : "long long",
          spelling(base));
    }
    if (seen.width != null) {
      scalar =
          scalar == Scalar.DOUBLE
              ? Scalar.LONG_DOUBLE
              : seen.longs == 0 ? Scalar.SHORT : seen.longs == 1 ? Scalar.LONG : Scalar.LONG_LONG;
    }
    if (seen.sign != null) {
      scalar =
          seen.sign.keyword() == Specifier.Keyword.UNSIGNED
              ? scalar.toUnsigned()
              : scalar == Scalar.CHAR ? Scalar.SCHAR : scalar;
    }
    if (!seen.unused) {
      checkSupported(base == null ? written.at() : base.at(), scalar);
    }
    if (seen.complex && (scalar == Scalar.VOID || scalar == Scalar.BOOL)) {
      return cx.failType(
          written.at(), TypeMessage.BAD_WIDTH, "_Complex", base == null ? "" : spelling(base));
    }
    return seen.complex ? Type.of(new Shape.Complex(scalar)) : scalar.type();
  }

  private void checkSupported(Location at, Scalar scalar) {
    if ((scalar == Scalar.DOUBLE || scalar == Scalar.LONG_DOUBLE) && !cx.dialect.hasDouble()) {
      cx.report(
          at,
          OpenClMessage.NEEDS_EXTENSION,
          scalar.type(),
          cx.dialect.before(300) ? "cl_khr_fp64" : "cl_khr_fp64 and __opencl_c_fp64");
    } else if ((scalar == Scalar.LONG || scalar == Scalar.ULONG) && !cx.dialect.hasLong()) {
      cx.report(at, OpenClMessage.NEEDS_EXTENSION, scalar.type(), "cles_khr_int64");
    } else if (scalar == Scalar.DOUBLE && !cx.dialect.computesInDouble()) {
      cx.report(at, OpenClMessage.DOUBLE_WITHOUT_PRAGMA);
    } else if (scalar.compareTo(Scalar.INT128) >= 0
        && scalar != Scalar.HALF
        && scalar != Scalar.FLOAT
        && scalar != Scalar.DOUBLE
        && !cx.target.hasType(scalar)
        && !(scalar.isInteger() && cx.query.runtimeDoes("int128"))) {
      cx.report(at, TypeMessage.UNSUPPORTED_TYPE, scalar.spelling());
    }
  }

  private static Scalar scalar(Specifier.Keyword keyword) {
    return switch (keyword) {
      case VOID -> Scalar.VOID;
      case BOOL -> Scalar.BOOL;
      case CHAR -> Scalar.CHAR;
      case INT128 -> Scalar.INT128;
      case HALF -> Scalar.HALF;
      case FLOAT16 -> Scalar.FLOAT16;
      case BFLOAT16 -> Scalar.BFLOAT16;
      case FLOAT -> Scalar.FLOAT;
      case DOUBLE -> Scalar.DOUBLE;
      case FLOAT128 -> Scalar.FLOAT128;
      default -> Scalar.INT;
    };
  }

  /** OpenCL C 6.6: images and pipes are read-only unless they say otherwise. */
  private Type withAccess(Seen seen, Type type) {
    Specifier.Word word = seen.access;
    // A pipe that is read_write gets its own error below.
    if (seen.otherAccess != null
        && (seen.pipe == null || word == null || word.keyword() != Specifier.Keyword.READ_WRITE)) {
      cx.report(seen.otherAccess.at(), OpenClMessage.MULTIPLE_ACCESS);
    }
    if ((word == null && seen.pipe == null) || type.isInvalid() || seen.unused) {
      return type;
    }
    Shape.Access access =
        word == null ? Shape.Access.READ_ONLY : Shape.Access.valueOf(word.keyword().name());
    Location at = word == null ? Objects.requireNonNull(seen.pipe).at() : word.at();
    Shape.Access earlier =
        type.shape() instanceof Shape.Image image
            ? image.access()
            : type.shape() instanceof Shape.Pipe pipe ? pipe.access() : null;
    if (seen.pipe == null && earlier == null) {
      cx.report(at, OpenClMessage.MISPLACED_ACCESS);
      return type;
    }
    if (seen.pipe == null && type.alias() != null) {
      Diagnostic repeat =
          access == earlier
              ? cx.report(
                  at, TypeMessage.DUPLICATE_SPECIFIER, spelling(Objects.requireNonNull(word)))
              : cx.report(at, OpenClMessage.MULTIPLE_ACCESS);
      if (cx.scopes.lookup(type.alias().name()) instanceof Symbol.Typedef typedef) {
        FileState.noteAt(
            repeat,
            typedef,
            OpenClMessage.PREVIOUS_ACCESS,
            Objects.requireNonNull(earlier).name().toLowerCase(Locale.ROOT));
      }
      return type;
    }
    Type result =
        Type.of(
            seen.pipe != null
                ? new Shape.Pipe(type, access)
                : new Shape.Image(((Shape.Image) type.shape()).name(), access));
    if (access == Shape.Access.READ_WRITE
        && cx.provenance.inParameters
        && (seen.pipe != null || !cx.dialect.has("__opencl_c_read_write_images"))) {
      cx.report(
          at,
          OpenClMessage.BAD_READ_WRITE,
          spelling(Objects.requireNonNull(word)),
          seen.pipe != null ? Type.of(new Shape.Pipe(type, Shape.Access.READ_ONLY)) : result,
          seen.pipe != null
              ? ""
              : "prior to OpenCL C version 2.0 or in version 3.0 and without __opencl_c_read_write_images feature");
    } else if (result.shape() instanceof Shape.Image && !cx.dialect.hasImages()) {
      cx.report(at, OpenClMessage.NEEDS_EXTENSION, result, "image");
    } else if (access == Shape.Access.WRITE_ONLY
        && result.shape() instanceof Shape.Image image
        && image.name().equals("image3d_t")
        && !cx.query.supports("cl_khr_3d_image_writes")
        && (cx.dialect.before(300) || cx.query.supports("__opencl_c_images"))) {
      cx.report(
          at,
          OpenClMessage.NEEDS_EXTENSION,
          result,
          cx.dialect.before(300)
              ? "cl_khr_3d_image_writes"
              : "cl_khr_3d_image_writes and __opencl_c_3d_image_writes");
    }
    return result;
  }

  /** Applies the qualifiers and address spaces in a list, and passes over its other words. */
  Type qualify(Type base, List<Specifier> written) {
    return qualify(base, written, false);
  }

  private Type qualify(Type base, List<Specifier> written, boolean leading) {
    checkNullability(written);
    Type type = base;
    int qualifiers = 0;
    for (Specifier specifier : written) {
      if (!(specifier instanceof Specifier.Word word) || type.isInvalid()) {
        continue;
      }
      int bit = 0;
      switch (word.keyword()) {
        case CONST -> bit = Type.CONST;
        case VOLATILE -> bit = Type.VOLATILE;
        case RESTRICT -> bit = restrict(word.at(), type);
        case ATOMIC ->
            type =
                type.shape() instanceof Shape.Atomic
                    ? type
                    : atomic(word.at(), type.unqualified()).with(type.qualifiers(), type.space());
        case GLOBAL -> type = cx.typeAttributes.inSpace(type, AddressSpace.GLOBAL, word.at());
        case LOCAL -> type = cx.typeAttributes.inSpace(type, AddressSpace.LOCAL, word.at());
        case CONSTANT -> type = cx.typeAttributes.inSpace(type, AddressSpace.CONSTANT, word.at());
        case PRIVATE -> type = cx.typeAttributes.inSpace(type, AddressSpace.PRIVATE, word.at());
        case GENERIC -> type = generic(word, type, leading);
        default -> {}
      }
      if ((qualifiers & bit) != 0) {
        cx.report(word.at(), TypeMessage.DUPLICATE_SPECIFIER, spelling(word));
      }
      qualifiers |= bit;
    }
    return type.isInvalid() || type.isFunction() ? type : type.plus(qualifiers);
  }

  private int restrict(Location at, Type type) {
    if (type.baseElement().isPointer()) {
      return Type.RESTRICT;
    }
    cx.report(at, TypeMessage.RESTRICT_NEEDS_POINTER, type.unqualified());
    return 0;
  }

  /** Clang asks whether the language has the word only where it leads a declaration. */
  private Type generic(Specifier.Word word, Type type, boolean leading) {
    if (leading && cx.dialect.defaultPointee() != AddressSpace.GENERIC) {
      cx.report(
          word.at(),
          OpenClMessage.UNSUPPORTED_SPECIFIER,
          cx.dialect.versionText(),
          spelling(word),
          "type qualifier");
      return type;
    }
    return cx.typeAttributes.inSpace(type, AddressSpace.GENERIC, word.at());
  }
}
