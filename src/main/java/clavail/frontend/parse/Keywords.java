package clavail.frontend.parse;

import clavail.base.source.Name;
import clavail.base.source.NameMap;
import clavail.frontend.syntax.Specifier.Keyword;
import clavail.target.types.Language;
import org.jspecify.annotations.Nullable;

/** The reserved words of each dialect, which are those that Clang reserves. */
final class Keywords {
  /** The table of the language that was last asked for, as most runs have only one. */
  private static volatile @Nullable Keywords latest;

  private final Language language;
  private final NameMap<Meaning> words = new NameMap<>();

  private Keywords(Language language) {
    this.language = language;
    addStatements();
    addOperators();
    addSpecifiers();
    addDialect();
    if (language.isOpenCl()) {
      addOpenCl();
    } else {
      qualifier(Keyword.ATOMIC, "_Atomic");
    }
  }

  /** A new table, which the caller may add to. */
  static NameMap<Meaning> of(Language language) {
    Keywords table = latest;
    if (table == null || !table.language.equals(language)) {
      table = new Keywords(language);
      latest = table;
    }
    return table.words.copy();
  }

  private void addStatements() {
    add(CGrammar.ASM, "__asm", "__asm__");
    add(CGrammar.BREAK, "break");
    add(CGrammar.CASE, "case");
    add(CGrammar.CONTINUE, "continue");
    add(CGrammar.DEFAULT, "default");
    add(CGrammar.DO, "do");
    add(CGrammar.ELSE, "else");
    add(CGrammar.FOR, "for");
    add(CGrammar.GOTO, "goto");
    add(CGrammar.IF, "if");
    add(CGrammar.LOCAL_LABEL, "__label__");
    add(CGrammar.RETURN, "return");
    add(CGrammar.STATIC_ASSERT, "_Static_assert");
    add(CGrammar.SWITCH, "switch");
    add(CGrammar.WHILE, "while");
  }

  private void addOperators() {
    add(CGrammar.ALIGNOF, "_Alignof", "__alignof", "__alignof__");
    add(CGrammar.BIT_CAST, "__builtin_bit_cast");
    add(CGrammar.CHOOSE, "__builtin_choose_expr");
    add(CGrammar.CONVERT_VECTOR, "__builtin_convertvector");
    add(CGrammar.COUNTOF, "_Countof");
    add(CGrammar.EXTENSION, "__extension__");
    add(CGrammar.GENERIC, "_Generic");
    add(CGrammar.IMAG, "__imag", "__imag__");
    add(CGrammar.OFFSETOF, "__builtin_offsetof");
    add(CGrammar.REAL, "__real", "__real__");
    add(CGrammar.SIZEOF, "sizeof");
    add(
        CGrammar.SOURCE_PLACE,
        "__builtin_LINE",
        "__builtin_COLUMN",
        "__builtin_FUNCTION",
        "__builtin_FILE",
        "__builtin_FILE_NAME");
    add(CGrammar.TYPES_COMPATIBLE, "__builtin_types_compatible_p");
    add(CGrammar.VA_ARG, "__builtin_va_arg");
    add(CGrammar.VECTOR_ELEMENTS, "__builtin_vectorelements");
  }

  private void addSpecifiers() {
    type(Keyword.AUTO_TYPE, "__auto_type");
    type(Keyword.BFLOAT16, "__bf16");
    type(Keyword.BOOL, "_Bool");
    type(Keyword.CHAR, "char");
    type(Keyword.COMPLEX, "_Complex", "__complex", "__complex__");
    type(Keyword.DOUBLE, "double");
    type(Keyword.FLOAT, "float");
    type(Keyword.FLOAT128, "__float128");
    type(Keyword.FLOAT16, "_Float16");
    type(Keyword.HALF, "__fp16");
    type(Keyword.INT, "int");
    type(Keyword.INT128, "__int128");
    type(Keyword.LONG, "long");
    type(Keyword.SHORT, "short");
    type(Keyword.SIGNED, "signed", "__signed", "__signed__");
    type(Keyword.UNSIGNED, "unsigned");
    type(Keyword.VOID, "void");

    qualifier(Keyword.CONST, "const", "__const", "__const__");
    qualifier(Keyword.RESTRICT, "__restrict", "__restrict__");
    qualifier(Keyword.VOLATILE, "volatile", "__volatile", "__volatile__");
    storage(Keyword.AUTO, "auto");
    storage(Keyword.EXTERN, "extern", "__private_extern__");
    storage(Keyword.INLINE, "__inline", "__inline__");
    storage(Keyword.NORETURN, "_Noreturn");
    storage(Keyword.REGISTER, "register");
    storage(Keyword.THREAD_LOCAL, "_Thread_local", "__thread");
    storage(Keyword.TYPEDEF, "typedef");
    add(new Meaning(CGrammar.STATIC, Keyword.STATIC), "static");
    add(CGrammar.ALIGNAS, "_Alignas");
    add(CGrammar.ATTRIBUTE, "__attribute", "__attribute__");
    add(CGrammar.ENUM, "enum");
    add(CGrammar.STRUCT, "struct");
    add(CGrammar.TYPEOF, "__typeof", "__typeof__");
    add(CGrammar.TYPEOF_UNQUAL, "__typeof_unqual", "__typeof_unqual__");
    add(CGrammar.UNION, "union");
    add(CGrammar.ATTRIBUTE_WORD, "__cdecl", "__fastcall", "__regcall", "__stdcall", "__vectorcall");
    add(CGrammar.ATTRIBUTE_WORD, "_Nonnull", "_Nullable", "_Null_unspecified");
    add(CGrammar.UNSUPPORTED_TYPE, "_BitInt", "_ExtInt", "_Imaginary");
    add(
        CGrammar.UNSUPPORTED_TYPE,
        "_Decimal32",
        "_Decimal64",
        "_Decimal128",
        "__ibm128",
        "__funcref",
        "__objc_yes",
        "__objc_no",
        "__builtin_available");
  }

  private void addDialect() {
    boolean c23 = language.c() >= 2023;
    if (language.c() >= 1999) {
      qualifier(Keyword.RESTRICT, "restrict");
    }
    if (language.c() >= 1999 || language.gnu()) {
      storage(Keyword.INLINE, "inline");
    }
    if (language.gnu() || language.has("-fgnu-keywords") || language.has("-fasm")) {
      add(CGrammar.ASM, "asm");
      add(CGrammar.TYPEOF, "typeof");
    }
    if (c23 || language.isOpenCl()) {
      type(Keyword.BOOL, "bool");
      add(CGrammar.FALSE, "false");
      add(CGrammar.TRUE, "true");
    }
    if (c23) {
      add(CGrammar.ALIGNAS, "alignas");
      add(CGrammar.ALIGNOF, "alignof");
      add(CGrammar.STATIC_ASSERT, "static_assert");
      add(CGrammar.TYPEOF, "typeof");
      add(CGrammar.TYPEOF_UNQUAL, "typeof_unqual");
      storage(Keyword.THREAD_LOCAL, "thread_local");
    }
  }

  private void addOpenCl() {
    type(Keyword.HALF, "half");
    add(new Meaning(CGrammar.KERNEL, Keyword.KERNEL), "kernel", "__kernel");
    qualifier(Keyword.CONSTANT, "constant", "__constant");
    qualifier(Keyword.GENERIC, "generic", "__generic");
    qualifier(Keyword.GLOBAL, "global", "__global");
    qualifier(Keyword.LOCAL, "local", "__local");
    qualifier(Keyword.PRIVATE, "private", "__private");
    qualifier(Keyword.READ_ONLY, "read_only", "__read_only");
    qualifier(Keyword.READ_WRITE, "read_write", "__read_write");
    qualifier(Keyword.WRITE_ONLY, "write_only", "__write_only");
    if (language.openCl() >= 200) {
      qualifier(Keyword.PIPE, "pipe");
    }
    add(CGrammar.AS_TYPE, "__builtin_astype");
    add(CGrammar.VEC_STEP, "vec_step");
    add(CGrammar.IMAGE_TYPE, "image1d_t", "image1d_array_t", "image1d_buffer_t", "image3d_t");
    add(
        CGrammar.IMAGE_TYPE,
        "image2d_t",
        "image2d_depth_t",
        "image2d_msaa_t",
        "image2d_msaa_depth_t");
    add(
        CGrammar.IMAGE_TYPE,
        "image2d_array_t",
        "image2d_array_depth_t",
        "image2d_array_msaa_t",
        "image2d_array_msaa_depth_t");
  }

  private void type(Keyword keyword, String... spellings) {
    add(new Meaning(CGrammar.TYPE_WORD, keyword), spellings);
  }

  private void qualifier(Keyword keyword, String... spellings) {
    add(new Meaning(CGrammar.QUALIFIER, keyword), spellings);
  }

  private void storage(Keyword keyword, String... spellings) {
    add(new Meaning(CGrammar.STORAGE, keyword), spellings);
  }

  private void add(int type, String... spellings) {
    add(new Meaning(type, null), spellings);
  }

  private void add(Meaning meaning, String... spellings) {
    for (String spelling : spellings) {
      words.put(Name.of(spelling), meaning);
    }
  }
}
