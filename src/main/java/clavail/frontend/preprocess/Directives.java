package clavail.frontend.preprocess;

import clavail.base.diag.PreprocessorMessage;
import clavail.base.source.Name;
import clavail.frontend.preprocess.lex.SplicedText;
import clavail.frontend.preprocess.lex.Token;
import clavail.frontend.preprocess.lex.TokenKind;
import clavail.frontend.preprocess.macros.Macro;
import clavail.frontend.preprocess.macros.MacroParser;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a directive's name and hands its line to the part that acts on it (C99 6.10). */
public final class Directives {
  private final Preprocessor pp;
  private final IfGroups conditionals;
  private boolean inLine;

  Directives(Preprocessor pp) {
    this.pp = pp;
    conditionals = new IfGroups(pp);
  }

  /** Runs a directive. {@code invocation} is the macro among whose arguments it stands, if any. */
  public void run(Token hash, @Nullable Token invocation) {
    inLine = true;
    Token word = pp.input.next();
    DirectiveName directive =
        word.kind() == TokenKind.IDENTIFIER ? DirectiveName.named(word.spelling()) : null;
    if (invocation != null
        && directive != null
        && (directive.namesFile() || directive == DirectiveName.PRAGMA)) {
      pp.report(word, PreprocessorMessage.EMBEDDED_INCLUDE, directive)
          .note(invocation, PreprocessorMessage.EXPANSION_REQUESTED, invocation.spelling());
    } else {
      if (invocation != null) {
        pp.report(word, PreprocessorMessage.EMBEDDED_DIRECTIVE);
      }
      dispatch(hash, word, directive);
    }
    discardLine();
  }

  private void dispatch(Token hash, Token word, @Nullable DirectiveName directive) {
    if (directive == DirectiveName.DEFINE || directive == DirectiveName.UNDEF) {
      pp.passages.changingMacro();
    } else if (directive == null || !(directive.isConditional() || isLoopHint(directive))) {
      pp.passages.abandon();
    }
    if (directive == null) {
      if (word.kind() == TokenKind.NUMBER) {
        new LineControl(pp, true).marker(word);
      } else if (CommandLineDirectives.includesMacros(word)) {
        pp.includes.runForMacros(word);
      } else if (word.kind() != TokenKind.END) {
        pp.report(word, PreprocessorMessage.INVALID_DIRECTIVE);
      }
      return;
    }
    switch (directive) {
      case DEFINE -> define();
      case UNDEF -> undefine();
      case INCLUDE, INCLUDE_NEXT, IMPORT -> pp.includes.run(word, directive);
      case EMBED -> new Embed(pp).run(word);
      case LINE -> new LineControl(pp, false).line();
      case ERROR, WARNING -> message(word, directive);
      case PRAGMA -> pp.pragmas.directive(hash);
      case IDENT, SCCS -> ident(word);
      default -> conditionals.run(word, directive);
    }
  }

  /** The one kind of pragma that has no effect beyond its statement. */
  private boolean isLoopHint(DirectiveName directive) {
    Reading reading = pp.input.reading();
    return directive == DirectiveName.PRAGMA
        && List.of("unroll", "nounroll").contains(reading.file.spelling(reading.index).toString());
  }

  private void define() {
    Reading reading = pp.input.reading();
    int nameIndex = reading.index;
    if (macroName(true) != null) {
      discardLine();
      Macro macro = new MacroParser(pp, reading.file, reading.origin, nameIndex).parse();
      if (macro != null) {
        pp.macros.define(macro);
      }
    }
  }

  private void undefine() {
    Token name = macroName(true);
    if (name != null) {
      endLine(DirectiveName.UNDEF, false);
      pp.macros.undefine(name);
    }
  }

  /** Reads a macro's name; null after an error. {@code changing} is for #define and #undef. */
  @Nullable Token macroName(boolean changing) {
    Token name = pp.input.next();
    return isMacroName(name, changing) ? name : null;
  }

  boolean isMacroName(Token name, boolean changing) {
    if (name.kind() != TokenKind.IDENTIFIER) {
      pp.report(
          name,
          name.kind() == TokenKind.END
              ? PreprocessorMessage.MISSING_MACRO_NAME
              : PreprocessorMessage.MACRO_NAME_NOT_IDENTIFIER);
      return false;
    }
    if (changing && name.spelling() == CommonNames.DEFINED) {
      pp.report(name, PreprocessorMessage.DEFINED_AS_MACRO_NAME);
      return false;
    }
    if (changing
        && pp.wantsOptional()
        && isReserved(name.spelling())
        && !name.origin().file().isBuiltIn()) {
      pp.report(name, PreprocessorMessage.RESERVED_MACRO_NAME);
    }
    return true;
  }

  /** C99 7.1.3, less the names that users are meant to define to ask a library for features. */
  private static boolean isReserved(Name name) {
    byte[] text = name.bytes();
    if (text.length < 2 || text[0] != '_' || (text[1] != '_' && !Character.isUpperCase(text[1]))) {
      return false;
    }
    String word = name.toString();
    return !word.endsWith("_SOURCE") && !word.startsWith("__STDC_");
  }

  /** Reports #error or #warning. The rest of the line is plain text, even comments and quotes. */
  private void message(Token word, DirectiveName directive) {
    Reading reading = pp.input.reading();
    reading.index = reading.file.endOfLine(reading.index);
    reading.lastAttended = reading.index;
    byte[] line =
        Arrays.copyOfRange(
            reading.file.source.bytes(), word.offset(), reading.file.offset(reading.index));
    SplicedText spliced = new SplicedText(line, pp.dialect.trigraphs());
    String text = new String(spliced.text, 0, spliced.length, StandardCharsets.UTF_8);
    text = text.substring(Math.min(text.length(), word.spelling().bytes().length)).stripLeading();
    if (directive == DirectiveName.WARNING && !pp.dialect.c23()) {
      pp.report(word, PreprocessorMessage.WARNING_DIRECTIVE);
    }
    pp.dependsOn(word);
    pp.report(
        word,
        directive == DirectiveName.ERROR
            ? PreprocessorMessage.HASH_ERROR
            : PreprocessorMessage.HASH_WARNING,
        text.lines().findFirst().orElse(""));
  }

  private void ident(Token word) {
    pp.report(word, PreprocessorMessage.IDENT_DIRECTIVE);
    Token text = pp.expander.next();
    if (text.kind() != TokenKind.STRING) {
      pp.report(text, PreprocessorMessage.MALFORMED_IDENT);
      return;
    }
    endLine(DirectiveName.IDENT, false);
    pp.observer.passed(word, "#ident " + text.spelling());
  }

  /** Ends a line that should have nothing left on it. */
  void endLine(DirectiveName directive, boolean expand) {
    Token extra = expand ? pp.expander.next() : pp.expander.nextUnexpanded();
    if (extra.kind() != TokenKind.END) {
      pp.report(extra, PreprocessorMessage.EXTRA_TOKENS, directive);
    }
    discardLine();
  }

  /** Ends the line, unless that has been done. */
  void discardLine() {
    if (inLine) {
      inLine = false;
      pp.expander.dropFrames();
      pp.input.endLine();
    }
  }

  /** Goes on with the directive that ends a skipped group, and returns its name. */
  Token resumeAt(int hash) {
    inLine = true;
    Reading reading = pp.input.reading();
    reading.index = hash + 2;
    return reading.file.token(hash + 1, reading.origin);
  }

  public boolean inLine() {
    return inLine;
  }
}
