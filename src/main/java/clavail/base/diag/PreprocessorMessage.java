package clavail.base.diag;

/** What lexing and preprocessing have to say, in Clang's words. */
public enum PreprocessorMessage implements Message {
  // Characters and tokens.
  BACKSLASH_SPACE(
      Level.WARNING, "backslash-newline-escape", "backslash and newline separated by space"),
  TRIGRAPH_CONVERTED(Level.WARNING, "trigraphs", "trigraph converted to '%0' character"),
  TRIGRAPH_IGNORED(Level.WARNING, "trigraphs", "trigraph ignored"),
  TRIGRAPH_ENDS_COMMENT(Level.WARNING, "trigraphs", "trigraph ends block comment"),
  TRIGRAPH_WOULD_END_COMMENT(
      Level.WARNING, "trigraphs", "ignored trigraph would end block comment"),
  SPLICE_IN_COMMENT_END(
      Level.WARNING, "comment", "escaped newline between */ characters at block comment end"),
  NESTED_COMMENT(Level.WARNING, "comment", "'/*' within block comment"),
  LINE_COMMENT(Level.PEDANTIC, "comment", "// comments are not allowed in this language"),
  MULTI_LINE_COMMENT(Level.PEDANTIC, "comment", "multi-line // comment"),
  UNTERMINATED_COMMENT(Level.ERROR, "", "unterminated /* comment"),
  UNTERMINATED_LITERAL(Level.EXTENSION, "invalid-pp-token", "missing terminating %0 character"),
  EMPTY_CHARACTER(Level.EXTENSION, "invalid-pp-token", "empty character constant"),
  NULL_IN_FILE(Level.WARNING, "null-character", "null character ignored"),
  NULL_IN_LITERAL(Level.WARNING, "null-character", "null character(s) preserved in %0 literal"),
  DOLLAR_IN_IDENTIFIER(Level.PEDANTIC, "dollar-in-identifier-extension", "'$' in identifier"),
  NO_NEWLINE_AT_END(Level.OFF, "newline-eof", "no newline at end of file"),
  CONFLICT_MARKER(Level.ERROR, "", "version control conflict marker in file"),
  INVALID_UTF8(Level.ERROR, "", "source file is not valid UTF-8"),
  UNSUPPORTED_ENCODING(
      Level.FATAL, "", "%0 byte order mark detected in '%1', but encoding is not supported"),
  UNEXPECTED_CHARACTER(Level.ERROR, "", "unexpected character <U+%0>"),
  NOT_IDENTIFIER_CHARACTER(Level.ERROR, "", "character <U+%0> not allowed %1 an identifier"),
  UNICODE_WHITESPACE(
      Level.EXTENSION, "unicode-whitespace", "treating Unicode character as whitespace"),
  UNICODE_HOMOGLYPH(
      Level.WARNING,
      "unicode-homoglyph",
      "treating Unicode character <U+%0> as an identifier character rather than as '%1' symbol"),
  UNICODE_ZERO_WIDTH(
      Level.WARNING,
      "unicode-zero-width",
      "identifier contains Unicode character <U+%0> that is invisible in some environments"),
  UCN_WITHOUT_DIGITS(
      Level.WARNING,
      "unicode",
      "\\%0 used with no following hex digits; treating as '\\' followed by identifier"),
  UCN_CUT_SHORT(
      Level.WARNING,
      "unicode",
      "incomplete universal character name; treating as '\\' followed by identifier"),
  UCN_FOUR_DIGITS(Level.NOTE, "", "did you mean to use '\\u'?"),
  UCN_IN_C89(
      Level.WARNING,
      "unicode",
      "universal character names are only valid in C99 or C++; treating as '\\' followed by identifier"),
  UCN_CONTROL(Level.ERROR, "", "universal character name refers to a control character"),
  UCN_BASIC(Level.ERROR, "", "character '%0' cannot be specified by a universal character name"),
  UCN_INCOMPLETE(Level.ERROR, "", "incomplete universal character name"),
  UCN_INVALID(Level.ERROR, "", "invalid universal character"),

  // Literals.
  INVALID_DIGIT(Level.ERROR, "", "invalid digit '%0' in %1 constant"),
  INVALID_SUFFIX(Level.ERROR, "", "invalid suffix '%0' on %1 constant"),
  EMPTY_EXPONENT(Level.ERROR, "", "exponent has no digits"),
  INCOMPLETE_HEX_FLOAT(Level.ERROR, "", "hexadecimal floating constant requires %0"),
  BINARY_LITERAL(Level.PEDANTIC, "c23-extensions", "binary integer literals are a C23 extension"),
  ESCAPE_TOO_LARGE(Level.ERROR, "", "%0 escape sequence out of range"),
  ESCAPE_WITHOUT_DIGITS(Level.ERROR, "", "\\%0 used with no following hex digits"),
  ESCAPE_WITHOUT_BRACE(Level.ERROR, "", "expected '{' after '\\%0' escape sequence"),
  EMPTY_DELIMITED_ESCAPE(Level.ERROR, "", "delimited escape sequence cannot be empty"),
  INVALID_ESCAPE_DIGIT(Level.ERROR, "", "invalid digit '%0' in escape sequence"),
  UNKNOWN_CHARACTER_NAME(Level.ERROR, "", "'%0' is not a valid Unicode character name"),
  NONSTANDARD_ESCAPE(Level.PEDANTIC, "pedantic", "use of non-standard escape character '\\%0'"),
  UNKNOWN_ESCAPE(Level.EXTENSION, "unknown-escape-sequence", "unknown escape sequence '\\%0'"),
  ODD_ENCODING(
      Level.EXTENSION, "invalid-source-encoding", "illegal character encoding in %0 literal"),
  BAD_ENCODING(Level.ERROR, "", "illegal character encoding in %0 literal"),
  CHARACTER_TOO_LARGE(Level.ERROR, "", "character too large for enclosing character literal type"),
  MULTI_CHARACTER(Level.WARNING, "multichar", "multi-character character constant"),
  FOUR_CHARACTERS(Level.OFF, "four-char-constants", "multi-character character constant"),
  CHARACTER_TOO_LONG(Level.WARNING, "", "character constant too long for its type"),
  WIDE_MULTI_CHARACTER(
      Level.ERROR, "", "%0 character literals may not contain multiple characters"),

  // Directives.
  INVALID_DIRECTIVE(Level.ERROR, "", "invalid preprocessing directive"),
  SKIPPED_INVALID_DIRECTIVE(
      Level.WARNING, "unknown-directives", "invalid preprocessing directive%0"),
  EXTRA_TOKENS(Level.EXTENSION, "extra-tokens", "extra tokens at end of #%0 directive"),
  EMBEDDED_DIRECTIVE(
      Level.PEDANTIC,
      "embedded-directive",
      "embedding a directive within macro arguments has undefined behavior"),
  EMBEDDED_INCLUDE(
      Level.ERROR, "", "embedding a #%0 directive within macro arguments is not supported"),
  EXPANSION_REQUESTED(Level.NOTE, "", "expansion of macro '%0' requested here"),
  HASH_ERROR(Level.ERROR, "", "%0"),
  HASH_WARNING(Level.WARNING, "#warnings", "%0"),
  WARNING_DIRECTIVE(Level.PEDANTIC, "pedantic", "#warning is a C23 extension"),
  IDENT_DIRECTIVE(Level.PEDANTIC, "pedantic", "#ident is a language extension"),
  MALFORMED_IDENT(Level.ERROR, "", "invalid #ident directive"),
  LINE_NEEDS_INTEGER(Level.ERROR, "", "%0 directive requires a positive integer argument"),
  LINE_NEEDS_DIGITS(Level.ERROR, "", "%0 directive requires a simple digit sequence"),
  LINE_IS_DECIMAL(Level.WARNING, "", "%0 directive interprets number as decimal, not octal"),
  LINE_ZERO(
      Level.PEDANTIC,
      "gnu-zero-line-directive",
      "#line directive with zero argument is a GNU extension"),
  LINE_TOO_BIG(
      Level.PEDANTIC,
      "pedantic",
      "C requires #line number to be less than %0, allowed as extension"),
  LINE_INVALID_FILE(Level.ERROR, "", "invalid filename for %0 directive"),
  LINE_MARKER(Level.PEDANTIC, "gnu-line-marker", "this style of line directive is a GNU extension"),
  LINE_MARKER_FLAG(Level.ERROR, "", "invalid flag line marker directive"),
  LINE_MARKER_POP(Level.ERROR, "", "invalid line marker flag '2': cannot pop empty include stack"),

  // Conditionals.
  WITHOUT_IF(Level.ERROR, "", "#%0 without #if"),
  AFTER_ELSE(Level.ERROR, "", "#%0 after #else"),
  UNTERMINATED_CONDITIONAL(Level.ERROR, "", "unterminated conditional directive"),
  C23_DIRECTIVE(Level.EXTENSION, "c23-extensions", "use of a '#%0' directive is a C23 extension"),
  EXPECTED_VALUE(Level.ERROR, "", "expected value in expression"),
  EXPECTED_END_OF_LINE(Level.ERROR, "", "expected end of line in preprocessor expression"),
  EXPECTED_CLOSING_PAREN(Level.ERROR, "", "expected ')' in preprocessor expression"),
  EXPECTED_TOKEN(Level.ERROR, "", "expected %0"),
  MISSING_AFTER(Level.ERROR, "", "missing '%0' after %1"),
  TO_MATCH(Level.NOTE, "", "to match this '%0'"),
  INVALID_OPERAND(Level.ERROR, "", "invalid token at start of a preprocessor expression"),
  INVALID_OPERATOR(
      Level.ERROR, "", "token is not a valid binary operator in a preprocessor subexpression"),
  UNDEFINED_FUNCTION_MACRO(Level.ERROR, "", "function-like macro '%0' is not defined"),
  COLON_WITHOUT_QUESTION(Level.ERROR, "", "':' without preceding '?'"),
  FLOAT_IN_CONDITION(Level.ERROR, "", "floating point literal in preprocessor expression"),
  CONDITION_BY_ZERO(Level.ERROR, "", "%0 by zero in preprocessor expression"),
  CONDITION_OVERFLOW(Level.WARNING, "", "integer overflow in preprocessor expression"),
  CONDITION_LITERAL_TOO_LARGE(
      Level.ERROR, "", "integer literal is too large to be represented in any integer type"),
  CONDITION_LITERAL_UNSIGNED(
      Level.EXTENSION,
      "implicitly-unsigned-literal",
      "integer literal is too large to be represented in a signed integer type, interpreting as unsigned"),
  CONVERTED_TO_UNSIGNED(
      Level.WARNING, "", "%0 side of operator converted from negative value to unsigned: %1 to %2"),
  COMMA_IN_CONDITION(Level.PEDANTIC, "pedantic", "comma operator in operand of #if"),
  UNDEFINED_IN_CONDITION(Level.OFF, "undef", "'%0' is not defined, evaluates to 0"),
  UNDEFINED_TRUE(Level.WARNING, "undef-true", "'true' is not defined, evaluates to 0"),
  DEFINED_FROM_OBJECT_MACRO(
      Level.WARNING,
      "expansion-to-defined",
      "macro expansion producing 'defined' has undefined behavior"),
  DEFINED_FROM_FUNCTION_MACRO(
      Level.PEDANTIC,
      "expansion-to-defined",
      "macro expansion producing 'defined' has undefined behavior"),

  // Includes.
  EXPECTED_FILE_NAME(Level.ERROR, "", "expected \"FILENAME\" or <FILENAME>"),
  EMPTY_FILE_NAME(Level.ERROR, "", "empty filename"),
  FILE_NOT_FOUND(Level.FATAL, "", "'%0' file not found"),
  /** Told apart so that the driver can read the file again, with the library declared. */
  LIBRARY_HEADER_NOT_FOUND(Level.FATAL, "", "'opencl-c.h' file not found"),
  FILE_NEEDS_QUOTES(
      Level.ERROR, "", "'%0' file not found with <angled> include; use \"quotes\" instead"),
  FILE_MISSPELT(Level.ERROR, "", "'%0' file not found, did you mean '%1'?"),
  FILE_UNREADABLE(Level.FATAL, "", "cannot open file '%0': %1"),
  INCLUDE_NEXT(Level.PEDANTIC, "gnu-include-next", "#include_next is a language extension"),
  INCLUDE_NEXT_IN_MAIN(
      Level.WARNING,
      "include-next-outside-header",
      "#include_next in primary source file; will search from start of include path"),
  INCLUDE_NEXT_OFF_PATH(
      Level.WARNING,
      "include-next-absolute-path",
      "#include_next in file found relative to primary source file or found by absolute path; will search from start of include path"),
  IMPORT_DIRECTIVE(
      Level.PEDANTIC, "import-preprocessor-directive-pedantic", "#import is a language extension"),
  EMBED_DIRECTIVE(Level.EXTENSION, "c23-extensions", "#embed is a C23 extension"),
  UNKNOWN_EMBED_PARAMETER(Level.ERROR, "", "unknown embed preprocessor parameter '%0'"),
  REPEATED_EMBED_PARAMETER(
      Level.ERROR, "", "cannot specify parameter '%0' twice in the same '#embed' directive"),
  NEGATIVE_EMBED_LIMIT(Level.ERROR, "", "invalid value '%0'; must be positive"),
  HEADER_GUARD(
      Level.WARNING,
      "header-guard",
      "'%0' is used as a header guard here, followed by #define of a different macro"),
  HEADER_GUARD_DEFINED(Level.NOTE, "", "'%0' is defined here; did you mean '%1'?"),

  // Macro definitions.
  MISSING_MACRO_NAME(Level.ERROR, "", "macro name missing"),
  MACRO_NAME_NOT_IDENTIFIER(Level.ERROR, "", "macro name must be an identifier"),
  DEFINED_AS_MACRO_NAME(Level.ERROR, "", "'defined' cannot be used as a macro name"),
  SPACE_AFTER_MACRO_NAME(
      Level.EXTENSION, "c99-extensions", "ISO C99 requires whitespace after the macro name"),
  SPACE_REQUIRED_IN_C89(Level.EXTENSION, "", "whitespace required after macro name"),
  SPACE_RECOMMENDED_IN_C89(Level.WARNING, "", "whitespace recommended after macro name"),
  UNCLOSED_PARAMETERS(Level.ERROR, "", "missing ')' in macro parameter list"),
  EXPECTED_PARAMETER(Level.ERROR, "", "expected identifier in macro parameter list"),
  EXPECTED_PARAMETER_COMMA(Level.ERROR, "", "expected comma in macro parameter list"),
  INVALID_PARAMETER(Level.ERROR, "", "invalid token in macro parameter list"),
  DUPLICATE_PARAMETER(Level.ERROR, "", "duplicate macro parameter name '%0'"),
  NAMED_VARIADIC_MACRO(
      Level.PEDANTIC, "variadic-macros", "named variadic macros are a GNU extension"),
  VARIADIC_MACRO_IN_C89(Level.PEDANTIC, "variadic-macros", "variadic macros are a C99 feature"),
  VARIADIC_MACRO_IN_OPENCL(
      Level.PEDANTIC, "pedantic", "variadic macros are a Clang extension in OpenCL"),
  STRAY_VA_ARGS(
      Level.PEDANTIC,
      "pedantic",
      "__VA_ARGS__ can only appear in the expansion of a C99 variadic macro"),
  STRAY_VA_OPT(
      Level.EXTENSION,
      "variadic-macros",
      "__VA_OPT__ can only appear in the expansion of a variadic macro"),
  VA_OPT_WITHOUT_PAREN(Level.ERROR, "", "missing '(' following __VA_OPT__"),
  NESTED_VA_OPT(Level.ERROR, "", "__VA_OPT__ cannot be nested within its own replacement tokens"),
  PASTE_AT_EDGE(Level.ERROR, "", "'##' cannot appear at %0 of %1"),
  HASH_WITHOUT_PARAMETER(Level.ERROR, "", "'#' is not followed by a macro parameter"),
  MACRO_REDEFINED(Level.EXTENSION, "macro-redefined", "'%0' macro redefined"),
  PREVIOUS_MACRO(Level.NOTE, "", "previous definition is here"),
  BUILTIN_MACRO_CHANGED(Level.EXTENSION, "builtin-macro-redefined", "%0 builtin macro"),
  UNUSED_MACRO(Level.OFF, "unused-macros", "macro is not used"),
  RESERVED_MACRO_NAME(
      Level.OFF, "reserved-macro-identifier", "macro name is a reserved identifier"),
  KEYWORD_HIDDEN(Level.PEDANTIC, "keyword-macro", "keyword is hidden by macro definition"),

  // Macro expansion.
  UNTERMINATED_INVOCATION(Level.ERROR, "", "unterminated function-like macro invocation"),
  BRACES_NEED_PARENTHESES(
      Level.NOTE,
      "",
      "parentheses are required around macro argument containing braced initializer list"),
  BRACES_START_ARGUMENT(
      Level.NOTE, "", "cannot use initializer list at the beginning of a macro argument"),
  COUNTER_EXTENSION(Level.PEDANTIC, "c2y-extensions", "'__COUNTER__' is a C2y extension"),
  MACRO_ARGUMENT_COUNT(
      Level.ERROR, "", "too %0 arguments provided to function-like macro invocation"),
  MACRO_DEFINED_HERE(Level.NOTE, "", "macro '%0' defined here"),
  EMPTY_ARGUMENT_IN_C89(
      Level.PEDANTIC, "c99-extensions", "empty macro arguments are a C99 feature"),
  OMITTED_VARIADIC_ARGUMENT(
      Level.PEDANTIC,
      "variadic-macro-arguments-omitted",
      "passing no argument for the '...' parameter of a variadic macro is a C23 extension"),
  COMMA_PASTE(
      Level.PEDANTIC,
      "gnu-zero-variadic-macro-arguments",
      "token pasting of ',' and __VA_ARGS__ is a GNU extension"),
  INVALID_PASTE(Level.ERROR, "", "pasting formed '%0', an invalid preprocessing token"),
  FINAL_BACKSLASH(Level.WARNING, "", "invalid string literal, ignoring final '\\'"),
  NON_FINITE_MACRO(
      Level.WARNING,
      "nan-infinity-disabled",
      "use of %0 via a macro is undefined behavior due to the currently enabled floating-point options"),
  RECURSIVE_MACRO(Level.OFF, "disabled-macro-expansion", "disabled expansion of recursive macro"),
  DATE_OR_TIME(Level.OFF, "date-time", "expansion of date or time macro is not reproducible"),
  MALFORMED_FEATURE_CHECK(
      Level.ERROR, "", "builtin feature check macro requires a parenthesized identifier"),
  NESTED_PARENTHESES(Level.ERROR, "", "nested parentheses not permitted in '%0'"),
  ONLY_IN_DIRECTIVE(Level.ERROR, "", "'%0' must be used within a preprocessing directive"),
  EXPECTED_STRING(Level.ERROR, "", "expected string literal in %0"),
  MALFORMED_WARNING_CHECK(
      Level.EXTENSION,
      "malformed-warning-check",
      "__has_warning expected option name (e.g. \"-Wundef\")"),

  // Pragmas.
  MALFORMED_PRAGMA_OPERATOR(Level.ERROR, "", "_Pragma takes a parenthesized string literal"),
  PRAGMA_NEEDS_STRING(Level.ERROR, "", "pragma %0 requires a parenthesized string"),
  PRAGMA_EMPTY_STRING(Level.WARNING, "ignored-pragmas", "'#pragma %0' expected a non-empty string"),
  MESSAGE_NEEDS_STRING(Level.ERROR, "", "pragma %0 requires parenthesized string"),
  PRAGMA_MESSAGE(Level.WARNING, "#pragma-messages", "%0"),
  PRAGMA_ERROR(Level.ERROR, "", "%0"),
  ONCE_IN_MAIN(Level.WARNING, "pragma-once-outside-header", "#pragma once in main file"),
  SYSTEM_HEADER_IN_MAIN(
      Level.WARNING,
      "pragma-system-header-outside-header",
      "#pragma system_header ignored in main file"),
  POP_WITHOUT_PUSH(
      Level.WARNING,
      "ignored-pragmas",
      "pragma pop_macro could not pop '%0', no matching push_macro"),
  INVALID_POISON(Level.ERROR, "", "can only poison identifier tokens"),
  POISONED_MACRO(Level.WARNING, "", "poisoning existing macro"),
  POISONED_IDENTIFIER(Level.ERROR, "", "attempt to use a poisoned identifier"),
  DIAGNOSTIC_CANNOT_POP(
      Level.EXTENSION, "unknown-pragmas", "pragma diagnostic pop could not pop, no matching push"),
  DIAGNOSTIC_INVALID(
      Level.EXTENSION,
      "unknown-pragmas",
      "pragma diagnostic expected 'error', 'warning', 'ignored', 'fatal', 'push', or 'pop'"),
  DIAGNOSTIC_INVALID_OPTION(
      Level.EXTENSION,
      "unknown-pragmas",
      "pragma diagnostic expected option name (e.g. \"-Wundef\")"),
  DIAGNOSTIC_INVALID_TOKEN(
      Level.EXTENSION, "unknown-pragmas", "unexpected token in pragma diagnostic"),
  DIAGNOSTIC_UNKNOWN_GROUP(
      Level.EXTENSION, "unknown-warning-option", "unknown warning group '%0', ignored"),

  JOINED_MID_LINE(
      Level.WARNING,
      "joined-mid-line",
      "this line continues the last line of '%0', which has no newline"),

  // Limits.
  INCLUDE_TOO_DEEP(Level.ERROR, "", "#include nested too deeply"),
  LIMIT_EXCEEDED(Level.FATAL, "", "%0 (the limit is %1)"),
  LIMIT_EXCEEDED_ELSEWHERE(
      Level.UNSURE,
      "",
      "not read for these devices, as it passes a limit on others; fix that first"),
  UNSUPPORTED_PRAGMA(Level.FATAL, "", "%0 are not supported"),
  NOT_TEXT(Level.FATAL, "", "this file is not source text");

  private final Spec spec;

  PreprocessorMessage(Level level, String group, String text) {
    this.spec = new Spec(level, group, text);
  }

  @Override
  public Spec spec() {
    return spec;
  }

  @Override
  public boolean shownInSystemHeaders() {
    return this == HASH_WARNING || this == DATE_OR_TIME;
  }

  @Override
  public boolean survivesWerror() {
    return this == PRAGMA_MESSAGE;
  }
}
